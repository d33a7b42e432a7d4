"""Candidate steps, scripts and features: what bots know about playing Arena well."""
