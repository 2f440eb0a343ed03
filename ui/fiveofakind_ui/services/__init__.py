"""What every screen draws on: the record, the settings, background work and sound."""
