"""The choices that several workflows share, and the error for choices that make no sense."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..core.character import PARTY
from ..core.paper import Logo, PrintOptions
from ..core.problems import HintedError
from ..core.words import listed
from ..system.reading import Input

OUTPUT_FOLDER = Path("output")
MOST_ADVANCE = 1_000
_NOT_SHEETS = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx", ".ods", ".png")
_FOR_SCREENS = (".html", ".htm", ".md")


class OptionError(HintedError):
    """A mistake in the call, and not in the user's files. `option` names the choice at fault, if one alone is."""

    def __init__(self, message: str, option: str = "", hint: str = "") -> None:
        super().__init__(message, hint=hint)
        self.option = option


@dataclass(frozen=True)
class PregenOptions:
    """Which characters to deal. With no `seed` there is a new one, and with no `themes` all of them mix."""

    seed: int | str | None = None
    themes: tuple[str, ...] = ()
    words: tuple[Input, ...] = ()
    """A user's own tables, one file for each game. One that names no game is for those that have no other."""
    advance: int | None = None
    """The level-ups or XP to play out."""
    names: bool = True
    rerolls: tuple[int, ...] = ()
    """The seats to draw again, counted from 1."""
    party: int = PARTY


@dataclass(frozen=True)
class RunOptions:
    """How any workflow reads its inputs, treats problems and writes its files."""

    game: str | None = None
    """The game of files that name none: its id, or its folder."""
    rules: tuple[Input, ...] = ()
    """House rules, one file for each game."""
    encoding: str = ""
    """That of text files which are not Unicode."""
    strict: bool = False
    """Warnings are errors."""
    keep_going: bool = False
    """Characters with errors are left out, and the others are written."""
    force: bool = False
    """A file is replaced even if it holds someone's work."""
    parallel: bool = False
    """A long batch may fork workers. Only a front end, which owns its process, should ask for that."""
    on_progress: Callable[[int, int], None] | None = field(default=None, compare=False)
    """Called with the steps that are done, from 0, and their total."""
    columns: Input | None = None
    """A map of a sign-up form's columns, through which rosters are read."""
    latest: bool = False
    """Of one person's rows, only the last is read."""
    fill: PregenOptions | None = None
    """The seed, themes and words with which unfinished characters are completed."""
    draft: bool = False
    """Unfinished characters are printed with blanks."""
    within: Path | None = None
    """The folder outside which no portrait or game is read, if there is one."""
    folders: tuple[Path, ...] = ()
    """Those of games that are known without being looked for."""

    def __post_init__(self) -> None:
        if self.fill and self.draft:
            raise OptionError("Give --fill or --draft, not both.")


@dataclass(frozen=True)
class PrintChoices:
    """How to print a sheet that may have been made before. None means "not given"."""

    paper: str | None = None
    mono: bool | None = None
    fonts: tuple[Path, ...] = ()
    templates: Path | None = None
    usual_paper: str = "letter"
    """The paper when none is given or remembered."""
    title: str | None = None
    logo: Logo | None = None
    large_print: bool | None = None

    @classmethod
    def of(cls, printing: PrintOptions | None) -> "PrintChoices":
        return cls(**vars(printing)) if printing else cls()

    @property
    def files(self) -> list[Path]:
        """The fonts, the folder of templates and the logo."""
        return [it for it in (*self.fonts, self.templates, self.logo) if isinstance(it, Path)]

    def resolve(self, remembered: PrintOptions | None = None) -> PrintOptions:
        """These choices, with the remembered ones where none is given."""
        before = remembered or PrintOptions(self.usual_paper)
        mono = before.mono if self.mono is None else self.mono
        title = before.title if self.title is None else self.title
        logo = before.logo if self.logo is None else self.logo
        large_print = before.large_print if self.large_print is None else self.large_print
        fonts, templates = self.fonts or before.fonts, self.templates or before.templates
        return PrintOptions(self.paper or before.paper, mono, fonts, templates, title, logo, large_print)


@dataclass(frozen=True)
class SheetOptions:
    """How sheets are drawn. With `two_sided`, each character of a pack starts on a fresh leaf."""

    printing: PrintChoices = PrintChoices()
    flatten: bool = False
    two_sided: bool = False

    def check_output(self, output: Path) -> None:
        """Sheets go to one file, or to a folder whose name does not look like another kind of file."""
        if output.suffix.lower() in _NOT_SHEETS:
            raise OptionError(f"{output} must end in .pdf, .html or .md, or be a folder.", "output")
        for flag, given in (("--flatten", self.flatten), ("--two-sided", self.two_sided)):
            if given and is_for_screens(output):
                raise OptionError(f"{flag} is for PDFs, and {output} is not one. Leave it out, or use -o FILE.pdf.")
        if self.two_sided and not is_pdf(output):
            raise OptionError("--two-sided is for sheets in one file. Add -o FILE.pdf.")


def is_pdf(path: Path) -> bool:
    """Whether a path ends in .pdf, in any case."""
    return path.suffix.lower() == ".pdf"


def is_for_screens(path: Path) -> bool:
    """Whether a path names a web page or a Markdown file."""
    return path.suffix.lower() in _FOR_SCREENS


def require_suffix(path: Path, *suffixes: str, option: str = "output") -> None:
    """Raise unless a path ends in one of these."""
    if path.suffix.lower() not in suffixes:
        raise OptionError(f"{path} must end in {listed(suffixes, 'or')}.", option)


def require_range(option: str, value: int, low: int, high: int) -> None:
    """Raise unless a number is from `low` to `high`."""
    if not low <= value <= high:
        raise OptionError(f"{option} must be from {low:,} to {high:,}, not {value:,}", option)


def require_choice(option: str, value: str, choices: Sequence[str]) -> None:
    """Raise unless a value is one of these."""
    if value not in choices:
        raise OptionError(f"{option} must be {listed(choices, 'or')}, not {value!r}", option)
