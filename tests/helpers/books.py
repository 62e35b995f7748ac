"""A game's books as bytes. Each function adds its warnings to a list, if it is given one."""

from sheetsmith.pages.book.books import Books
from sheetsmith.pages.styles import Styles
from sheetsmith.pdf.document import document_bytes


def _maker(make):
    def made(game, printing, warnings=None, **options):
        books = Books(game, Styles(printing))
        data = make(books, **options)
        if warnings is not None:
            warnings += [it for it in books.warnings if it not in warnings]
        return data

    return made


booklet_bytes, handout_bytes = _maker(Books.booklet), _maker(Books.handout)
house_rules_bytes = _maker(lambda books: document_bytes(books.house_rules_pages(), "", "en"))
