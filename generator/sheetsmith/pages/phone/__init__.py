"""Characters as one web page that plays on a phone, or as Markdown."""
