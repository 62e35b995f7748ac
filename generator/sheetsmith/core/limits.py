"""How much input is too much. docs/limits.md lists these, and a test keeps the two alike."""

from .problems import SheetsmithError, refusal

MEGABYTE = 1024 * 1024

FILE_BYTES = 32 * MEGABYTE
PDF_BYTES = 256 * MEGABYTE
VALUES = 2_000_000
NESTING = 20
ALIASES = 20_000
CHARACTERS = 20_000
KEYS = 100
PROBLEMS = 10_000
NAME_LENGTH = 1_000
NOTES_LENGTH = 100_000
LIST_LENGTH = 200
HISTORY_LENGTH = 5_000
NUMBER = 1_000_000
DIE_SIDES = 1_000
PICTURE_BYTES = 32 * MEGABYTE
PICTURE_PIXELS = 64_000_000
SVG_ELEMENTS = 200_000
SVG_NESTING = 100
SVG_SECONDS = 20
SVG_MEMORY = 1024 * MEGABYTE
FONT_BYTES = 32 * MEGABYTE
UNPACKED_BYTES = 128 * MEGABYTE
COLUMNS = 16_384
WORKSHEETS = 1_000
BOOK_LETTERS = 4_000_000
BOOK_FILES = 2_000
MARKDOWN_NESTING = 64
TABLE_CELLS = 200_000
GAME_BYTES = 1 * MEGABYTE
GAME_PARTS = 200
TABLE_ROWS = 1_000
TRACK_BOXES = 60
DICE = 100
ODDS_CASES = 100_000
GAME_SECONDS = 10


def too_many_characters(file: object) -> SheetsmithError:
    """The error for a file past the limit on characters."""
    return refusal(file, f"This file holds over {CHARACTERS:,} characters. Split it.")


def too_many_problems(file: object) -> SheetsmithError:
    """The error that ends the reading of a file in which nearly everything is wrong."""
    return refusal(file, f"Reading stopped after {PROBLEMS:,} problems. Mend these first.")
