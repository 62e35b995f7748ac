"""Bigfoot's pages and art."""
