"""Our own character sheets."""
