"""What every game and every stage shares. Nothing here reads or writes a file."""
