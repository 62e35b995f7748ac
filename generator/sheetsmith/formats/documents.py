"""Any input file as documents, one for each character."""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Iterator, Mapping, MutableMapping
from typing import TYPE_CHECKING, NamedTuple

from ..core import limits
from ..core.document import Document, Node
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.problems import NoCharactersError, Problem, SheetsmithError, refusal
from ..core.shape import is_empty, keys_of
from ..core.words import fold, quote
from ..system.reading import Input, read_bytes
from . import saved_page
from .character_file import reader as data_files

if TYPE_CHECKING:
    from .roster.column_map import ColumnMap

ROSTER_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
SUFFIXES = (*data_files.SUFFIXES, *ROSTER_SUFFIXES, ".pdf")
# The others are read as rosters when named, but not looked for in a folder. Excel saves tab-separated text as .txt.
ANY_ROSTER = (*ROSTER_SUFFIXES, ".txt", ".xlsm", ".xls", ".zip")
_HOUSE_KEYS = {"game", "format", "title", "rules", "text"}
_WRAPPERS = {"character", "characters", "party", "pregens"}


class RosterOptions(NamedTuple):
    """How rosters are read: through a map of `columns`, and whether a row with only a name is a character.

    With `any_game`, a row whose game is unknown is read as one of the likeliest, and its typed values keep its word.
    """

    columns: "ColumnMap | None" = None
    bare_names: bool = False
    any_game: bool = False
    latest: bool = False
    """Whether each person's rows are to be joined."""
    checked: MutableMapping[Hashable, Entry] | None = None
    """The characters of rows that need no second check, by `Document.row`. Each row that is read is set here.

    It is not for a file that is read through `columns`.
    """


PLAIN_ROSTERS = RosterOptions()


def read_documents(
    file: Input,
    games: Mapping[str, AnyGame],
    default: AnyGame | None,
    problems: list[Problem],
    encoding: str = "",
    rosters: RosterOptions = PLAIN_ROSTERS,
) -> Iterable[Document]:
    """The characters in a file. Problems that can be read past go into `problems`; the others are raised."""
    suffix = file.suffix.lower()
    if suffix in data_files.SUFFIXES:
        return _data_file(file, games, problems, encoding)
    if data_files.has_txt_added(file):
        read_bytes(file)
        message = f'The editor added .txt to this name. Rename it {file.stem}; in Notepad, save as type "All files".'
        raise refusal(file, message)
    if suffix in ANY_ROSTER:
        from .roster.reader import read_roster

        checked = () if rosters.checked is None else rosters.checked
        return read_roster(file, games, default, problems, encoding, rosters.columns, rosters.bare_names, checked)
    if suffix == ".pdf":
        from .saved_sheet.reader import read_saved_sheets

        return read_saved_sheets(file, games, problems)
    read_bytes(file)
    hint = f"Save it as one of {', '.join(SUFFIXES)}."
    raise refusal(file, "This is not a kind of file that holds characters.", NoCharactersError, hint=hint)


def _data_file(file: Input, games: Mapping[str, AnyGame], problems: list[Problem], encoding: str) -> Iterator[Document]:
    found: list[Problem] = []
    try:
        roots = data_files.read_nodes(file, found, encoding)
    except SheetsmithError:
        problems += found
        raise
    nodes = [node for root in roots for node in (root.value if isinstance(root.value, list) else [root])]
    if not any(_might_be_character(node, games) for node in nodes):
        keys = {fold(key) for node in nodes if isinstance(node.value, dict) for key in node.value}
        # A kit's settings name a game and rules too.
        if "game" in keys and keys & {"rules", "text"} and "parts" not in keys:
            raise refusal(
                file, "These are house rules, not a character.", NoCharactersError, hint="Give them with --rules."
            )
        for node in nodes:
            _refuse_wrapped(node, games)
        message = 'This file holds no character. Each is a set of lines such as "name: Wren".'
        raise refusal(nodes[0].place if nodes else file, message, NoCharactersError, hint="`sheetsmith new` makes one.")
    nodes = [node for node in nodes if not _is_blank(node, games)]
    if len(nodes) > limits.CHARACTERS:
        raise limits.too_many_characters(file)
    # A repeated key or a cut name belongs to the last character that starts before it.
    starts = [(node.place.line, node.place.column) for node in nodes]
    theirs: dict[int, list[Problem]] = {}
    problems += (problem for problem in found if not problem.place.line)
    for problem in (problem for problem in found if problem.place.line):
        index = max(0, bisect_right(starts, (problem.place.line, problem.place.column)) - 1)
        theirs.setdefault(index, []).append(problem)
    for index, node in enumerate(nodes):
        document = Document(node, problems=tuple(theirs.get(index, ())))
        yield saved_page.unpacked(document, file) if saved_page.is_from_a_page(node) else document


def _is_blank(node: Node, games: Mapping[str, AnyGame]) -> bool:
    """Nothing at all, or a form that nobody has filled in."""
    if not is_empty(node) or not isinstance(node.value, dict):
        return is_empty(node)
    known = {"game", "format", *(fold(key) for game in games.values() for key in keys_of(game.character_type))}
    return known.issuperset(map(fold, node.value))


def _refuse_wrapped(node: Node, games: Mapping[str, AnyGame]) -> None:
    for key, held in node.value.items() if isinstance(node.value, dict) else ():
        items = held.value if isinstance(held.value, list) else [held]
        if fold(key) in _WRAPPERS and any(_might_be_character(item, games) for item in items):
            message = f"Characters go at the top of a file, not under {quote(key)}. Leave only what is under this key."
            raise refusal(held.key_place or held.place, message)


def _might_be_character(node: Node, games: Mapping[str, AnyGame]) -> bool:
    """Whether a node has a key of some game's own, or names a game and a character."""
    if not isinstance(node.value, dict):
        return False
    keys = {fold(key) for key in node.value}
    if {"game", "name"} <= keys:
        return True
    if "rules" in keys and keys <= _HOUSE_KEYS:
        return False
    named = (games.get(it.value) for key, it in node.value.items() if fold(key) == "game" and isinstance(it.value, str))
    known = [*filter(None, named), *games.values()]
    return any(keys & {fold(key) for key in keys_of(game.character_type)} - {"name"} for game in known)
