"""The routes of the workshop's page."""
