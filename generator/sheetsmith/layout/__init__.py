"""The one text engine: fonts, shaping, lines, flow, tables, Markdown and templates. It knows nothing of PDF."""
