"""The words that every game's pages print. A game's own are in its templates and its print/ folder."""

from ..layout.style import Wording

ENGLISH = Wording(
    {
        "continued": "{title}, continued",
        "notes": "Notes",
        "page of pages": "Page {number} of {count}",
        "marks.ruling": "Our ruling",
        "marks.house": "House rule",
        # Sheets
        "sheet.continues": "Continues on page {number}",
        "sheet.tooltip": "{label}: {tip}",
        "sheet.title": "{name}: {game} character sheet",
        "sheet.blank title": "{game} character sheet",
        "sheet.pack title": ("{games}: {count} character", "{games}: {count:,} characters"),
        "sheet.subject": "Played by {player}",
        # Books
        "book.booklet title": "{name}: player’s reference",
        "book.zine title": "{name}: rules zine",
        "book.handout title": "{name}: rules handout",
        "book.house title": "{name}: house rules",
        "book.untitled": "Untitled",
        "book.folio": "{number} of {count}",
        "book.cut": "cut",
        "book.fold": "fold",
        "book.contents": "Contents",
        # A table's pages
        "kit.title": "Game night: everything to print",
        "kit.table title": "{table}: {game}",
        "kit.host’s page": "{host}’s page",
        "kit.players": ("{count} player", "{count:,} players"),
        "kit.tables": ("{count} table", "{count:,} tables"),
        "kit.house rules": "House rules",
        "kit.seat": "Seat {number}",
        "kit.played by": "Played by {player}",
        "kit.held by": "Held by {owner}",
        "kit.tents": "Name tents",
        "kit.cut tents": "Name tents: cut on the thin grey lines, and fold on the dashes.",
        "kit.cards": "Cards",
        "kit.cut cards": "Cards: cut on the thin grey lines.",
        "kit.blank cards": "Fill in the blank ones as you hand things out.",
        # A kit's first page
        "first.title": "What to print",
        "first.print": "Print at actual size on {paper} paper",
        "first.file": "File",
        "first.copies": "Copies",
        "first.sheets each": "Sheets each",
        "first.setting": "Printer setting",
        "first.this file": "This file: {count} pages, with all that the tables need",
        "first.booklet": "The {game} rules, to fold: one for each table",
        "first.one side": "One side",
        "first.long-edge": "Both sides, flip on long edge",
        "first.short-edge": "Both sides, flip on short edge",
        "first.blank pages": "**Blank pages** keep the backs of tents and cards clear, so do not skip them. "
        "If your printer does one side only, make the kit again with **--one-sided**.",
        "first.print shop": "**A print shop** wants single pages in reading order: give it {files}.",
        "first.sort": "Sort the pile by table",
        "first.table": "Table",
        "first.who plays": "Who plays",
        "first.pages": "Pages",
        "first.plays as": "**{player}** as {name}",
        "first.cut": "Cut and fold",
        "first.piles": "Each pile begins with its game master’s page, and ends with what to cut out.",
        "first.handouts": "The rules handout is on the back of each person’s page, or just after it.",
        "first.staple": "Keep each booklet’s sheets in order, fold the stack in half, and staple the fold.",
        "first.send": "Send out",
        "first.files": "Each player’s fillable sheet is in **{sheets}/**. "
        "Each table’s pile is also a file in **{tables}/**, for its game master or to print again.",
        "first.change": "Change your mind",
        "first.edit": "Edit **{roster}** in a spreadsheet, or put the sheets that players send back into "
        "**{sheets}/**. Then run this in the kit’s folder. No one’s edits are overwritten.",
    }
)
