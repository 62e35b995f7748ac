"""What any program needs from its machine: text from bytes, locks and temporary files. It imports only the core."""
