"""A game, or an author's Markdown, in; its rules out, as a booklet, a zine or a handout, in PDF, Markdown or HTML."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.game import AnyGame, Game
from ..core.paper import PrintOptions
from ..core.problems import Place, Problem
from ..pages.book.folding import DUPLEXES, LAYOUTS, MOST_BLEED
from ..system.bundled import bundled
from ..system.checksum import SUFFIXES
from ..system.files import write_file
from .options import OptionError, RunOptions, is_pdf, require_choice, require_suffix
from .run import Result, Run

if TYPE_CHECKING:
    from ..pages.book.books import Books

Subject = AnyGame | str | Sequence[Path]
"""A game, its name, or the files and folders of a rulebook."""

_POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0, "pt": 1.0}
_TO_FOLD_A_ZINE = (
    "Print at actual size on one side. Crease every line, fold it short edges together, and cut the solid line. "
    "Open it, fold it long edges together, push the ends in, and close it with the cover outside."
)


@dataclass(frozen=True)
class BookletOptions:
    """`duplex` is the edge on which the sheets of the layout "saddle" are flipped, and `bleed` is in points."""

    layout: str = "pages"
    duplex: str = "short-edge"
    bleed: float = 0.0

    def __post_init__(self) -> None:
        require_choice("layout", self.layout, LAYOUTS)
        require_choice("duplex", self.duplex, DUPLEXES)
        if not 0 <= self.bleed <= MOST_BLEED:
            raise OptionError(f"bleed must be 0 to {MOST_BLEED:g} points, not {self.bleed:g}", "bleed")

    @property
    def advice(self) -> str:
        """How to print and fold the PDF, or "" if it is not folded."""
        if self.layout != "saddle":
            return _TO_FOLD_A_ZINE if self.layout == "zine" else ""
        from ..formats.words_file import bundled_words

        words = bundled_words(bundled("templates") / "common")
        return f"Print at actual size. {words[f'first.{self.duplex}']}. {words['first.staple']}"


def bleed_in_points(length: str) -> float:
    """The points in a bleed such as "3mm"."""
    if length.strip() == "0":
        return 0.0
    found = re.fullmatch(r"\s*([0-9]*[.,]?[0-9]+)\s*(mm|cm|in|pt)\s*", length.lower())
    if not found:
        message = f'"{length}" is not a length. Give a number and its unit, such as 3mm, 0.125in or 9pt.'
        raise OptionError(message, "bleed")
    points = float(found[1].replace(",", ".")) * _POINTS[found[2]]
    if points > MOST_BLEED:
        raise OptionError(f"{length} is more than an inch. Print shops ask for about 3mm.", "bleed")
    return points


def make_booklet(
    game: Subject, output: Path, printing: PrintOptions, booklet: BookletOptions, options: RunOptions
) -> Result:
    """Write the booklet or the zine, as the kind of file that `output` names."""
    require_suffix(output, *SUFFIXES)
    if booklet.bleed and (booklet.layout != "pages" or not is_pdf(output)):
        raise OptionError("--bleed is for a print shop's PDF. Use it with --layout pages and a .pdf file.")
    if booklet.layout == "saddle" and not is_pdf(output):
        raise OptionError("--layout saddle arranges sheets of paper. Use it with a .pdf file.")
    with Run(options) as run:
        if booklet.duplex != "short-edge" and booklet.layout != "saddle":
            hint = "--duplex changes only sheets to fold. For those, add --layout saddle."
            run.add([Problem(Place(), "", "note", hint=hint)])
        layout, duplex, bleed = booklet.layout, booklet.duplex, booklet.bleed
        return _write(lambda books: books.booklet(layout, duplex, bleed, output.suffix), game, printing, output, run)


def make_handout(game: Subject, output: Path, printing: PrintOptions, options: RunOptions) -> Result:
    """Write the rules on one page, as the kind of file that `output` names."""
    require_suffix(output, *SUFFIXES)
    with Run(options) as run:
        return _write(lambda books: books.handout(output.suffix), game, printing, output, run)


def _write(make: "Callable[[Books], bytes]", game: Subject, printing: PrintOptions, output: Path, run: Run) -> Result:
    # `--help` imports this module, and must not load the libraries that typeset.
    from ..pages.book.books import Books
    from ..pages.styles import Styles

    if isinstance(game, str | Game):
        played = run.game(game)
    elif run.options.rules or printing.templates:
        raise OptionError("--rules and --templates are for a game. For a rulebook, put a style.yaml beside its text.")
    else:
        from ..pages.book.rulebook import rulebook

        played = rulebook(game)
    styles = Styles(printing)
    styles.pictures.output_folder = output.parent
    data = make(books := Books(played, styles, run.progress, run.options.encoding))
    run.inputs += [*printing.fonts, *styles.files]
    run.stop_on_errors(books.warnings)
    return run.result([write_file(output, data, run.options.force, run.inputs)])
