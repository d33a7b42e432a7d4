"""The SQLite database: its schema, reads, writes, backups and recovery."""
