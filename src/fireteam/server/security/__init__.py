"""Secrets, cookies, the owner's key, and the limits on each client."""
