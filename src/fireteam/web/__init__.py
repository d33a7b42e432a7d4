"""The browser modules and styles, served as written. They know no rule."""
