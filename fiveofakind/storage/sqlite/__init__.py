"""The SQLite file: its tables, its transactions, its checks and its backups."""
