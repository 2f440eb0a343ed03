"""The record: an SQLite file, with its backups and its recovery."""
