"""The one Markdown reader, for templates, house rules and authors' rulebooks.

`syntax` parses, with the marks that `dialects` rewrites as HTML. `tree` makes one tree of the Markdown and the HTML.
`links` names the places that links lead to, and `reader` makes blocks of it all. Nothing here opens a file.
"""
