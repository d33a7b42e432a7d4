"""Print-and-play: a pack as a PDF at true scale."""
