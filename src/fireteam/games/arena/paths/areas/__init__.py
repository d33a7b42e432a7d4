"""Areas of the table as Shapely shapes. Not compiled, and never needed to play a game."""
