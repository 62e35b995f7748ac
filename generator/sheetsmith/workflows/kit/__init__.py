"""A kit: everything to print for an event. kit.yaml and roster.csv are its truth, and its pages are built from them."""
