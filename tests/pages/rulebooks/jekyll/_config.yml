title: Hedgewardens SRD
description: Rules for keeping the boundary between the parish and the Overgrown
remote_theme: just-the-docs/just-the-docs
url: https://example.org
baseurl: /hedgewardens
logo: /assets/img/badge.svg
edition: "1.2"
search_enabled: true
heading_anchors: true
plugins:
  - jekyll-remote-theme
  - jekyll-relative-links
aux_links:
  Printable sheets: https://example.org/hedgewardens/sheets
callouts:
  note:
    title: Note
    color: green
  warning:
    title: Warning
    color: red
  example:
    color: blue
defaults:
  - scope:
      path: ""
    values:
      layout: default
