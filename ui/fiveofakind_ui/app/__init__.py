"""Start-up, the main window and its menus, and which game is on the table."""
