"""Files and folders in; checked characters and every problem out."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from unicodedata import normalize

from ..core import limits
from ..core.bullets import without_bullet
from ..core.character import Character
from ..core.checking import check_node, in_file_order
from ..core.cleaning import clean
from ..core.document import Document, Node, Picture, to_plain
from ..core.entry import Entry
from ..core.game import AnyGame, game_of_keys
from ..core.header import pop_game
from ..core.origin import origin_of
from ..core.problems import NoCharactersError, Place, Problem, SheetsmithError, has_errors, refusal
from ..core.shape import field_is_gone, without_lost_keys
from ..core.typed import typed_values
from ..core.words import KeyPath, counted, first_few, fold, label, listed, quote
from ..formats.documents import ANY_ROSTER, PLAIN_ROSTERS, RosterOptions, read_documents
from ..formats.roster.cell_places import CellPlaces
from ..system.files import Stamp, stamp_of
from ..system.reading import Input, read_bytes
from .catalog import Catalog
from .game_folders import GAME_FILE, fields_in, id_in, is_game_folder, with_other_ids
from .house_rules import under_house
from .identity import from_data
from .inputs import files_in, not_characters, refuse_mistaken_input
from .new_characters import as_new

_NAMES_SHOWN = 5
OUTSIDE = "is outside this folder, so it is not opened. Copy the picture into the folder, or choose it again."
_NO_FOLDER = "is not looked for, as this file came without its folder. Take the portrait out of the file."


@dataclass
class Report:
    """Every character that could be read, legal or not; every problem, theirs included; and the paths read."""

    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    stamps: dict[Path, Stamp] = field(default_factory=dict, repr=False, compare=False)
    """Those of the files of characters, from just before they were read."""
    twins: dict[Path, Path] = field(default_factory=dict, repr=False, compare=False)
    """Each PDF of a folder that has a data file of its name beside it, with that file."""
    joined: dict[Path, dict[int, Entry]] = field(default_factory=dict, repr=False, compare=False)
    """What those files hold besides their `entries`, as its twin stands for it, by its place in the file."""
    games: list[AnyGame] = field(default_factory=list, repr=False)
    """The games whose folders were given to be checked, and have no mistake."""

    @property
    def ok(self) -> bool:
        """Whether there are no errors."""
        return not has_errors(self.problems)


def check_inputs(
    inputs: Iterable[Input],
    catalog: Catalog,
    default: AnyGame | None = None,
    new: bool = False,
    others: Iterable[Input] = (),
    encoding: str = "",
    rosters: RosterOptions = PLAIN_ROSTERS,
    *,
    within: Path | None = None,
    keep_typed: bool = False,
    portraits: Callable[[Entry], Entry] | None = None,
) -> Report:
    """Read and check everything. `default` is the game of characters that name none.

    `others` are files that the run uses for something else, and that are passed over in a folder.

    A character that is read from FileData has no `source`, and its portrait is not looked for. Nor is one
    outside the folder `within`. With `keep_typed`, each entry has its `typed` values. `portraits` gives an entry the
    picture that it names, for a caller that has its own way to find those.
    """
    loader = _Loader(catalog, default, new, encoding, rosters)
    loader.within, loader.keep_typed, loader.portraits = within, keep_typed, portraits
    passed_over = {path.resolve() for path in others if isinstance(path, Path)}
    files = list(inputs)
    for number, file in enumerate(files, start=1):
        try:
            refuse_mistaken_input(file, catalog, may_be_output=1 < number == len(files))
            if isinstance(file, Path) and file.is_dir():
                loader.read_folder(file, passed_over)
            else:
                loader.read_file(file)
        except SheetsmithError as error:
            loader.report.problems += error.problems
        except OSError as error:
            loader.report.problems.append(Problem(Place(str(file)), f"This cannot be read ({error.strerror})."))
    return loader.report


def find_games_of(roster: Input, catalog: Catalog, encoding: str) -> None:
    """Headers mean nothing until their game is known, so have a catalog hold each one nearby that a roster names.

    A roster that names none may be for a game whose fields are among the headers that no other game knows.
    """
    if nearby := with_other_ids(catalog.folders_nearby, catalog.folders):
        from ..formats.roster.columns import is_header
        from ..formats.roster.reader import first_headers, games_named

        if not (names := list(games_named(roster, encoding))):
            models = tuple(game.character_type for game in catalog.values())
            unknown = {fold(text) for text in first_headers(roster, encoding) if not is_header(models, text)}
            names = [id_in(folder) for folder in nearby if len(unknown & fields_in(folder)) > 1]
        for name in names:
            catalog.get(name)


class _Loader:
    within: Path | None = None
    keep_typed = False
    portraits: Callable[[Entry], Entry] | None = None

    def __init__(
        self, catalog: Catalog, default: AnyGame | None, new: bool, encoding: str, rosters: RosterOptions
    ) -> None:
        self._rosters = rosters
        self.report = Report(problems=list(catalog.notes))
        self._given = self._catalog = catalog
        self._default, self._new, self._encoding = default, new, encoding
        self._values = 0
        self._pictures: dict[Path, Picture | str] = {}
        self._houses_by_text: dict[str, AnyGame] = {}
        self._houses_by_node: dict[tuple[AnyGame, int], tuple[Node, AnyGame]] = {}

    def read_folder(self, folder: Path, passed_over: set[Path]) -> None:
        skipped: list[Input] = []
        before = len(self.report.entries)
        paths = files_in(folder, self.report.twins, skipped)
        self._read_found((path for path in paths if path.resolve() not in passed_over), skipped)
        if len(self.report.entries) == before and self.report.ok:
            if is_game_folder(folder):
                raise not_characters(folder)
            raise refusal(folder, "This folder holds no characters. Folders inside it are not read, so name those.")

    def _read_found(self, files: Iterable[Input], skipped: list[Input]) -> None:
        for file in files:
            try:
                self.read_file(file)
            except NoCharactersError:
                skipped.append(file)
        if skipped:
            names = first_few(sorted(file.name for file in skipped), _NAMES_SHOWN)
            message = f"Skipped {counted(len(skipped), 'file')} with no character: {names}."
            place = Place(str(skipped[0].parent)) if isinstance(skipped[0], Path) else Place()
            self.report.problems.append(Problem(place, message, "note"))

    def read_file(self, file: Input) -> None:
        problems: list[Problem] = []
        self._values = 0
        self._houses_by_node.clear()
        source = file if isinstance(file, Path) else None
        if source:
            self.report.stamps[source] = stamp_of(source)
        self._catalog = self._given.near(file)
        try:
            for count, document in enumerate(self._documents(file, problems), start=1):
                if count > limits.CHARACTERS:
                    raise limits.too_many_characters(file)
                if self._values > limits.VALUES:
                    raise refusal(file, f"This file holds over {limits.VALUES:,} values. Split it.")
                if len(problems) > limits.PROBLEMS:
                    raise limits.too_many_problems(file)
                self._take(document, source, problems)
        except NoCharactersError:
            raise
        except SheetsmithError as error:
            problems += error.problems
        if source:
            self.report.files.append(source)
        # A game's mistakes are told once, however many files name it.
        told = set(self.report.problems) if any(it.place.file.endswith(GAME_FILE) for it in problems) else set()
        self.report.problems += sorted((it for it in dict.fromkeys(problems) if it not in told), key=in_file_order)

    def _documents(self, file: Input, problems: list[Problem]) -> Iterator[Document]:
        catalog, is_a_roster = self._catalog, file.suffix.lower() in ANY_ROSTER
        if is_a_roster:
            find_games_of(file, catalog, self._encoding)
        try:
            yield from read_documents(file, catalog, self._default, problems, self._encoding, self._rosters)
        except NoCharactersError as error:
            if not is_a_roster:
                raise
            from ..formats.roster.reader import games_named

            # Nothing but its game is known to be missing, as the file may be no roster at all.
            unknown = [it for it in games_named(file, self._encoding).items() if it[0] not in catalog]
            hints = [catalog.unknown(name, place) for name, place in unknown[:1]]
            raise NoCharactersError(hints or error.problems) from None

    def _take(self, document: Document, source: Path | None, problems: list[Problem]) -> None:
        checked = {} if self._rosters.checked is None else self._rosters.checked
        try:
            entry = checked[document.row] = checked.get(document.row) or self._check(document, source, problems)
        except SheetsmithError as error:
            problems += error.problems
            return
        # A sheet's portrait travels inside it; the path that it once had means nothing here.
        if entry.character.portrait and not entry.picture and self.portraits:
            entry = self.portraits(entry)
        elif entry.character.portrait and not entry.picture:
            entry = self._with_portrait(entry, source) if source else with_picture(entry, _NO_FOLDER)
        self.report.entries.append(entry)
        problems += entry.problems
        self._values += len(entry.places)

    def _check(self, document: Document, source: Path | None, problems: list[Problem]) -> Entry:
        found = list(document.problems)
        node, named = pop_game(document.node, found)
        unknown = {}
        if named and self._rosters.any_game and node.place.cell and named.value not in self._catalog:
            unknown = {"game": named.value}
        try:
            game = self._likeliest(node) if unknown else self._game(node, named)
            if document.house and game.id not in self._catalog.houses:
                game = self._under_sheets_rules(game, document.house)
        except SheetsmithError:
            problems += found
            raise
        node = as_new(game, node, found) if document.sent is not None else node
        if document.past and game.folder:
            # We wrote a sheet's keys and a phone's, so one that the game lacks is no slip of the player's.
            lost: list[tuple[KeyPath, str]] = []
            node = without_lost_keys(game.character_type, node, lost)
            found += (Problem(node.place, field_is_gone(game.title, it, label(at)), "warning") for at, it in lost)
        checked = check_node(game, node, self._new, found)
        places = CellPlaces.of(checked.places) if node.place.cell else checked.places
        own = _without_consequences(checked.problems, document)
        past = document.past
        if past and past.handed_out:
            past = past._replace(origin=origin_of(from_data(game, past.handed_out)))
        entry = Entry(
            game, checked.character, document.picture, source, places, own, past, document.identity, document.sent
        )
        if node.place.cell and (document.cancels or self._rosters.latest):
            entry = replace(entry, document=document)
        return replace(entry, typed=typed_values(game.character_type, node) | unknown) if self.keep_typed else entry

    def _game(self, node: Node, named: Node | None) -> AnyGame:
        if not isinstance(node.value, dict):
            raise refusal(node.place, 'This is not a character. Each is a set of lines such as "name: Wren".')
        if named:
            return self._catalog.find(str(named.value).strip(), named.place)
        if game := self._default or game_of_keys(node.value, self._catalog.values()):
            return game
        choices = listed((f'"game: {game_id}"' for game_id in self._catalog), "or")
        raise refusal(node.place, f"This character names no game. Add {choices}.", hint="Or use --game.")

    def _likeliest(self, row: Node) -> AnyGame:
        games = list(self._catalog.values())
        return game_of_keys(to_plain(row), games) or games[0]

    def _under_sheets_rules(self, game: AnyGame, house: Node) -> AnyGame:
        """One game for all the sheets that carry the same house rules. Those of a pack share one node."""
        if (game, id(house)) not in self._houses_by_node:
            text = json.dumps([game.id, to_plain(house)])
            if text not in self._houses_by_text:
                self._houses_by_text[text] = under_house(game, pop_game(house, [])[0], [])
            self._houses_by_node[game, id(house)] = house, self._houses_by_text[text]
        return self._houses_by_node[game, id(house)][1]

    def _with_portrait(self, entry: Entry, source: Path) -> Entry:
        if _leads_outside(source.parent, entry.character.portrait, self.within):
            return with_picture(entry, OUTSIDE)
        path = portrait_path(source, entry.character.portrait)
        if path not in self._pictures:
            self._pictures[path] = picture_at(path, entry.character.portrait)
            self.report.files.append(path)
        entry = with_picture(entry, self._pictures[path])
        if entry.picture and not path.resolve().is_relative_to(source.parent.resolve()):
            # A stranger's roster could name any picture on this machine, and have it sent back in a sheet.
            message = f"This portrait is {path.resolve()}, outside this file's folder. Check that it may be shared."
            entry = replace(entry, problems=(*entry.problems, Problem(entry.place(("portrait",)), message, "note")))
        return entry


def with_portrait(entry: Entry, folder: Path, within: Path | None = None) -> Entry:
    """A character that was made in memory, with the picture that it names, or else with an error."""
    typed = entry.character.portrait
    if typed and _leads_outside(folder, typed, within):
        return with_picture(entry, OUTSIDE)
    return with_picture(entry, picture_at(portrait_path(folder / "character", typed), typed)) if typed else entry


def with_portrait_among(came_with_it: Callable[[str], Input | None], entry: Entry) -> Entry:
    """What comes from a player may name only a picture that came with it. Any other is left out, with a warning."""
    typed = entry.character.portrait
    if picture := came_with_it(typed.replace("\\", "/")):
        return with_picture(entry, picture_at(picture, typed))
    message = f"The portrait {quote(typed)} did not come with this file, so it is left out."
    problems = (*entry.problems, Problem(entry.place(("portrait",)), message, "warning"))
    return replace(entry, character=replace(entry.character, portrait=""), problems=problems)


def _leads_outside(folder: Path, portrait: str, within: Path | None) -> bool:
    """The path is judged as text first, since on Windows even looking at a network path calls another machine."""
    if within is None:
        return False
    path = Path(os.path.normpath(folder / portrait.replace("\\", "/")))
    with suppress(OSError, ValueError, RuntimeError):
        if path.is_relative_to(within):
            return not portrait_path(folder / "character", portrait).resolve().is_relative_to(within)
    return True


def with_picture(entry: Entry, picture: Picture | str) -> Entry:
    """A character with its portrait, or with an error that ends in the reason why it has none."""
    if isinstance(picture, Picture):
        return replace(entry, picture=picture)
    problem = Problem(entry.place(("portrait",)), f"The portrait {quote(entry.character.portrait)} {picture}")
    return replace(entry, problems=(*entry.problems, problem))


def picture_at(path: Input, typed: str) -> Picture | str:
    """A picture, or the rest of a sentence that says why not."""
    from ..formats.pictures import read_picture

    if "://" in typed:
        return "is a web address, and nothing is downloaded. Save the picture beside this file, and give its name."
    try:
        return read_picture(read_bytes(path, limits.PICTURE_BYTES))
    except SheetsmithError as error:
        return f"cannot be used. {error.problems[0].message} It is looked for from the folder of this file."
    except ValueError as error:
        return str(error)


def _without_consequences(problems: tuple[Problem, ...], document: Document) -> tuple[Problem, ...]:
    """A cell that could not be read has had its error, and what it seemed to hold gets no more."""
    unread = {it.place for it in document.problems if it.place.cell and it.severity == "error"}
    return tuple(it for it in problems if it.place not in unread or it in document.problems) if unread else problems


def portrait_path(source: Path, portrait: str) -> Path:
    """Where a character's portrait is. A path typed on Windows works elsewhere too."""
    path = source.parent / portrait.replace("\\", "/")
    with suppress(OSError, ValueError):
        if not path.exists():
            # Reading drops invisible letters and bullets, and composes accents, but the file's own name may have them.
            alike = (it for it in sorted(path.parent.iterdir()) if _as_read(it.name) == _as_read(path.name))
            return next(alike, path)
    return path


def _as_read(name: str) -> str:
    return normalize("NFC", without_bullet(clean(name)))


def seen_from(output: Path, entry: Entry) -> Character:
    """An entry's character, with the path of its portrait as a file at `output` must give it."""
    character = entry.character
    if not character.portrait or not entry.source or Path(character.portrait).is_absolute():
        return character
    picture = portrait_path(entry.source, character.portrait)
    picture = picture.parent.resolve() / picture.name
    try:
        return replace(character, portrait=Path(os.path.relpath(picture, output.parent.resolve())).as_posix())
    except ValueError:
        # No relative path leads to another drive on Windows.
        return replace(character, portrait=picture.as_posix())
