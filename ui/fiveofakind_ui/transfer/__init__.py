"""Looking after the record: import, export, backups and Removed Games."""
