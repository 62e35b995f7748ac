"""Our own sheets, as a player saved them."""
