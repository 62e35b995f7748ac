"""Everything to print for an event: characters in, a folder out."""
