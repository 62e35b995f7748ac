"""A folder that a person works in, one small change at a time. Each is saved at once, and can be undone."""
