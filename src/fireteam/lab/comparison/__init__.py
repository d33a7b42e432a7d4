"""Comparing two packs: how their values differ, and what that does to the score."""
