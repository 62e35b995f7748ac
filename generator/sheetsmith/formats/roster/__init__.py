"""Rosters: a row for each character, from CSV or from a workbook."""
