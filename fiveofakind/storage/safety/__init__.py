"""Checking the record's files, keeping copies of them, and reading what is left of one."""
