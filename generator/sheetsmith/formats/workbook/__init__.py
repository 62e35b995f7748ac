"""XLSX and ODS files, as worksheets of text."""
