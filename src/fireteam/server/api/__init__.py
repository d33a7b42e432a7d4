"""The HTTP API: `routes` and `workshop` hold the routes, and the modules here what they share."""
