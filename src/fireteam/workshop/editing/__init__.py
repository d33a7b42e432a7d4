"""Editing a pack: its text, its values, and the schema that editors check them by."""
