"""Who can shoot whom, for how much, and how an exchange of fire would go."""
