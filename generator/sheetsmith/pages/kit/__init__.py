"""The pages that only a kit has, and the binding of its print file."""
