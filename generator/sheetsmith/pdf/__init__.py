"""The one PDF writer: laid-out pages in, a file out."""
