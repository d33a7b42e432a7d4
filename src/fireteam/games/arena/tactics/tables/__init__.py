"""Rough answers about a map's terrain, remembered by roadmap node. They only rank candidates."""
