"""The SQLite database: its schema, queries, backups and repair."""
