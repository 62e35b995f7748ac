"""FSL's pages and art."""
