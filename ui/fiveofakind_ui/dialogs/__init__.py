"""Help, preferences, import and export, and About."""
