"""A module for each job: paths in, and files and problems out. Nothing here prints or exits."""
