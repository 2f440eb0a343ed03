"""Putting right a record that is damaged, lost or behind its backups."""
