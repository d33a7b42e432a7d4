"""Levels and loadouts (S43), and missions that are drawn by seed (S44)."""
