"""YAML and JSON files."""
