"""Simulation, statistics, reports and tuning."""
