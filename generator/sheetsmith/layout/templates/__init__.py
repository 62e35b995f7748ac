"""Jinja2 templates into Markdown."""
