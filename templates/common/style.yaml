# A style makes this game your own. Every key is optional: remove the # from those that you want.
# Files are relative to this one. To reword whole sentences, see words.yaml and the templates beside it.

# title: Space Goats
# tagline: One small hoof
# author: A. Publisher
# language: en
# accent: "#6a2c91"          # keep the quotes; it must be dark enough to read
# face: slab                 # of the titles: slab, classical or sans
# frame: rounded             # of the panels: corners, plain, rounded, double or bevelled
# logo: goat.png             # in place of the game's drawings and emblem
# cover: cover.jpg           # fills the front of the booklet
# fonts:
#   text: MyFont-Regular.otf
#   bold: MyFont-Bold.otf
#   italic: MyFont-Italic.otf
#   title: MyTitles.ttf
