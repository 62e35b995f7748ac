"""XLSX and ODS files, as grids of text."""
