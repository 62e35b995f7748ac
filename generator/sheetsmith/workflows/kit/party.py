"""A kit's roster, open for changes. Each row has an ID, and the record follows all that is done to them."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from ...core.character import FORMAT, Character
from ...core.document import to_node
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.moves import IllegalMove
from ...core.origin import Id, data_of, fingerprint
from ...core.problems import SheetsmithError
from ...core.shape import RENAMED, without_lost_keys
from ...core.typed import Values
from ...core.words import KeyPath, fold, label, listed, quote
from ...formats.documents import RosterOptions
from ...formats.roster.grid import Grid, row_of
from ...pages.kit.setup import ROSTER
from ...system.reading import FileData
from ..advancing import advance
from ..blank_roster import new_characters_columns
from ..catalog import Catalog
from ..identity import Candidates, from_data, names_of
from ..load import OUTSIDE, Report, check_inputs, find_games_of, picture_at, portrait_path, with_picture
from ..typing_in import as_typed, from_typed
from ..unfinished import is_broken
from ..versions import catch_up, changes, has_already
from .folder import KitFolder
from .pairing import pair
from .places import PORTRAITS
from .record import Known

_ALWAYS = [("player",), ("table",), ("away",)]


def read_roster(folder: KitFolder, data: bytes, catalog: Catalog) -> tuple[Grid, Report]:
    """A kit's roster as cells, and as characters. What is unfinished is still an error."""
    name, own = str(source := folder.path / ROSTER), folder.settings
    find_games_of(FileData(name, data), catalog, own.encoding)
    grid = Grid(data, name, list(catalog.values()), own.encoding)

    def with_portrait(entry: Entry) -> Entry:
        path = folder.named(typed := entry.character.portrait)
        if not folder.reaches(path):
            return with_picture(entry, OUTSIDE)
        held = folder.change.after.get(path)
        return with_picture(entry, picture_at(FileData(typed, held) if held else portrait_path(path, path.name), typed))

    if not any(any(row) for row in grid.rows[grid.header + 1 :]) and (grid.is_a_roster() or not data):
        return grid, Report()
    default, file = catalog.find(own.game) if own.game else None, FileData(name, data)
    with folder.checked.under(catalog) as checked:
        rosters = RosterOptions(bare_names=True, checked=checked)
        report = check_inputs(
            [file], catalog, default, encoding=own.encoding, rosters=rosters, keep_typed=True, portraits=with_portrait
        )
    # A roster may have columns of the user's own, and rows that are only begun.
    report.problems = [
        it
        for it in report.problems
        if not (it.severity == "warning" and not it.unread and row_of(it.place) == grid.header)
        and (it.place.cell or it.place.line or report.entries or not grid.is_a_roster())
    ]
    report.entries = [replace(entry, source=source) for entry in report.entries]
    return grid, report


class Party:
    """`rows` are by their IDs, in the roster's order, with their typed values. `report` is of the file as read."""

    def __init__(self, folder: KitFolder, data: bytes | None, name: str = ROSTER) -> None:
        """With no `data`, the roster is written again from the record."""
        self.folder, self.record, self.catalog = folder, folder.record, folder.catalog()
        self.rows: dict[str, Entry] = {}
        self.is_as_read = False
        """Whether closing changed no more than versions in IDs, so that `report` holds for the roster that it gave."""
        self.open(data, name)

    def open(self, data: bytes | None, name: str) -> None:
        """Take a file as the roster. An old one gains what it lacks."""
        self._stamp()
        self._data, self._name, record = data or b"", name, self.record
        self.grid, self.report = read_roster(self.folder, self._data, self.catalog)
        ids = list(map(Id.parse, self.grid.under(("sheetsmith_id",))))
        edition = -1 if data is None else max((it.edition for it in ids), default=record.edition)
        edition = record.edition if self.folder.old and data else edition
        self._edition = record.edition = max(record.edition, edition)
        self._read = dict(zip(self._keys(self.report.entries), self.report.entries, strict=True))
        self.rows, self._deleted = {}, list[Entry]()
        for key, entry in self._read.items():
            self._take_row(key, entry, edition)
        unread = {it.character for it in ids} - {Id.of(entry).character for entry in self.report.entries}
        lacked = [key for key, it in record.characters.items() if not (it.deleted or key in self.rows or key in unread)]
        # A file that is no roster at all has had its error, and deletes nobody.
        for key in lacked if self.report.entries or self.report.ok else ():
            self.rows.update({key: last} if (last := self.last(key)) else {})
            if record.characters[key].added <= edition or not last:
                self.remove(key)
        if back := [self.rows[key] for key in lacked if key in self.rows]:
            self.folder.say(
                self.folder.path / ROSTER,
                f"The roster is older than the rows of {names_of(back)}, so they are put back.",
                "note",
            )

    def _keys(self, entries: Sequence[Entry]) -> list[str]:
        """Each row's own ID, or else that of the character that it surely is, or else a new one."""
        keys: dict[int, str] = {}
        claims: dict[str, list[int]] = {}
        for at, entry in enumerate(entries):
            if (claimed := Id.of(entry).character) and not self._is_typed_over(claimed, entry, entries):
                claims.setdefault(claimed, []).append(at)
        for claimed, claimants in claims.items():
            last = self.last(claimed) if len(claimants) > 1 else None
            found = pair([entries[at] for at in claimants], {claimed: last}, is_the_roster=True) if last else {}
            keys[claimants[next(iter(found), 0)]] = claimed
        left = [at for at in range(len(entries)) if at not in keys]
        lacked = (key for key, it in self.record.characters.items() if left and not (it.deleted or key in claims))
        known = {key: last for key in lacked if (last := self.last(key))}
        keys |= {left[at]: key for at, key in pair([entries[at] for at in left], known, is_the_roster=True).items()}
        for at in (at for at in left if at not in keys):
            keys[at] = self._new_key(entries[at], claims)
            self.record.characters[keys[at]].seen[f"{ROSTER} "] = data_of(entries[at])
        return [keys[at] for at in range(len(entries))]

    def _is_typed_over(self, key: str, row: Entry, rows: Sequence[Entry]) -> bool:
        """Whether a row now holds another player's character, as it does if the rows are sorted without their IDs."""
        data = self.record.characters.get(key, Known()).data
        if data.get("game", row.game.id) != row.game.id:
            return True
        then, now = _signed(data), _signed(vars(row.character))
        if not all(old and new and old != new for old, new in zip(then, now, strict=True)):
            return False
        is_elsewhere = any(_signed(vars(other.character)) == then for other in rows)
        return is_elsewhere or not Candidates([from_data(row.game, data)]).match(row).likely

    def _take_row(self, key: str, row: Entry, edition: int) -> None:
        known, own = self._known(key), Id.of(row)
        if known.deleted > edition:
            message = f"{quote(row.name)} was deleted since this roster was opened, so the row is taken out again."
            self.folder.say(row.place(), f"{message} To bring it back, clear its Sheetsmith ID.")
            self._deleted.append(row)
            return
        if known.deleted:
            known.deleted, known.added = 0, self._next_edition()
        self.rows[key] = row
        data, lost = data_of(row), list[tuple[KeyPath, str]]()
        if data != known.data:
            without_lost_keys(row.game.character_type, to_node(known.data, row.place()), lost)
        if lost:
            values = listed(f"{label(path)} {quote(text)}" for path, text in lost)
            message = f"{quote(row.name)} had {values}, which {row.game.title} no longer has and no page prints."
            self.folder.say(row.place(), f"{message} Any cells for that stay in the roster. {RENAMED}")
        if is_broken(row) or not (own.character == key or known.added > edition):
            return
        version = own.version if own.character == key else ""
        base = known.seen.get(f"{self._name} {version}") or known.versions.get(version)
        # A spreadsheet that stays open goes on from its own last save, which has nothing that the studio typed.
        if base and base != data and not (self.folder.is_typed_in and version == known.version):
            known.seen[f"{self._name} {version}"] = data
        if base and known.data and version != known.version:
            later, said = catch_up(row, from_data(row.game, base), from_data(row.game, known.data))
            self.folder.problems += said
            self.put(key, later.character)

    def _known(self, key: str) -> Known:
        if key not in self.record.characters:
            self.record.characters[key] = Known(added=self._next_edition())
        return self.record.characters[key]

    def _next_edition(self) -> int:
        self.record.edition = self._edition + 1
        return self.record.edition

    def _new_key(self, entry: Entry, also_taken: Mapping[str, object] = {}) -> str:
        """It follows from the character, so the same inputs give the same kit."""
        keys = (fingerprint(data_of(entry) | {"table": ""}, number) for number in count())
        self._known(key := next(it for it in keys if it not in self.record.characters and it not in also_taken))
        return key

    def last(self, key: str) -> Entry | None:
        """A character as the record last had it."""
        known = self.record.characters.get(key, Known())
        if not (game := self.catalog.get(str(known.data.get("game")))):
            return None
        character = replace(from_data(game, known.data).character, portrait=known.portrait)
        return from_typed(game, as_typed(game, character))

    def key_at(self, row: int) -> str:
        """The ID of the character in a row of the file as it was read, or ""."""
        return next((key for key, it in self._read.items() if row_of(it.place()) == row and key in self.rows), "")

    def add(self, entry: Entry) -> str:
        """Add a row with an entry's typed values. It keeps an ID from elsewhere, so that its sheets still find it."""
        key = Id.of(entry).character
        key = key if key and key not in self.record.characters else self._new_key(entry)
        self._known(key)
        self.rows[key] = replace(entry, past=None)
        return key

    def put(self, key: str, character: Character) -> None:
        """Give a row another version of its character."""
        self.retype(key, as_typed(self.rows[key].game, character, self.rows[key]))

    def put_moved(self, key: str, moved: Entry) -> Entry:
        """Give a row the organiser's moves, unless its player has just recorded the same. Gives the row."""
        row, known = self.rows[key], self.record.characters[key]
        data, known.before_return = known.before_return, {}
        with suppress(IllegalMove, SheetsmithError):
            before = then = from_data(row.game, data)
            for step in moved.character.history[len(row.character.history) :]:
                then = advance(then, step.move, *step.args, story=step.story)
            if has_already(row, before, then):
                message = f"What came back for {quote(row.name)} has this already: {changes(before, then)}"
                self.folder.say(row.place(), f"{message} It is not given twice. If it is meant to be, do this again.")
                return row
        self.put(key, moved.character)
        return moved

    def retype(self, key: str, values: Values) -> None:
        old = self.rows[key]
        self.rows[key] = replace(
            from_typed(old.game, values), picture=old.picture, places=old.places, source=old.source
        )

    def set(self, key: str, **values: Any) -> None:
        """Change values that no rule looks at, even in a row that has a mistake."""
        old = self.rows[key]
        typed = {name: value for name, value in ((old.typed or {}) | values).items() if value or name not in values}
        self.rows[key] = replace(old, character=replace(old.character, **values), typed=typed)

    def remove(self, key: str) -> None:
        self.record.characters[key].deleted = self._next_edition()
        self._deleted += [self.rows.pop(key)] if key in self.rows else []

    def store_portrait(self, entry: Entry) -> str:
        """Put a character's picture in the kit, and give its name there, or "" if it has none."""
        if not entry.picture:
            return ""
        change, place = self.folder.change, self.folder.path / PORTRAITS
        return self.folder.name(change.add(place, entry.name, ".jpg", entry.picture.jpeg, may_exist=True))

    def _stamp(self) -> None:
        """Record each character that has changed as a new version, and name that in its ID."""
        for key, row in self.rows.items():
            known, version = self.record.characters[key], Id.of(row).version if Id.of(row).character == key else ""
            if row.picture and not self.folder.named(row.character.portrait).is_relative_to(self.folder.path):
                self.set(key, portrait=self.store_portrait(row))
            if not is_broken(row):
                if (data := data_of(row)) != known.data:
                    numbers = [int(it) for it in (*known.versions, version) if it.isdecimal() and len(it) < 10]
                    known.versions[version if version and not known.versions else str(max(numbers, default=0) + 1)] = (
                        data
                    )
                version, known.portrait = known.version, self.rows[key].character.portrait
            own = str(Id(key, version, self.record.edition))
            if not (row.typed and row.typed.get("sheetsmith_id") == row.character.sheetsmith_id == own):
                self.set(key, sheetsmith_id=own)

    def close(self) -> bytes:
        """The roster with every change. Rows that were deleted are kept under returned/."""
        self._stamp()
        grid, before = self.grid, [list(row) for row in self.grid.rows]
        for key, read in self._read.items():
            if key in self.rows and read.typed != self.rows[key].typed:
                grid.retype(row_of(read.place()), read.game, read.typed or {}, self.rows[key].typed or {})
        for read in reversed([read for key, read in self._read.items() if key not in self.rows]):
            del grid.rows[row_of(read.place())]
        append(grid, [row for key, row in self.rows.items() if key not in self._read])
        if self.rows and grid.rows != before:
            grid.add_columns(next(iter(self.rows.values())).game, len(grid.rows) - 1, _ALWAYS)
        self.is_as_read = self._name == ROSTER and _differ_only_in_versions(before, grid.rows, self._read)
        if self._deleted:
            kept = self.folder.keep("deleted.csv", as_roster(self._deleted, list(self.catalog.values()), grid))
            message = (
                f"The roster no longer has {names_of(self._deleted)}. To bring one back, copy its row from {kept}."
            )
            self.folder.say(self.folder.path / ROSTER, message, "note")
        return self._data if self._data and grid.rows == before else grid.to_bytes()


def add_row(grid: Grid, game: AnyGame) -> int:
    """An empty row, under the columns that a new character needs."""
    return grid.add_row(game, (column.path for column in new_characters_columns(game)))


def append(grid: Grid, entries: Sequence[Entry]) -> None:
    for entry in entries:
        grid.retype(add_row(grid, entry.game), entry.game, {}, {"format": FORMAT, **(entry.typed or {})})


def as_roster(entries: Sequence[Entry], games: Sequence[AnyGame], like: Grid | None = None) -> bytes:
    """Some characters' typed values as a file. Under the headers of another roster, its rows can be pasted there."""
    grid = Grid(b"", ROSTER, games)
    grid.rows = [list(like.rows[like.header])] if like else grid.rows
    append(grid, entries)
    return grid.to_bytes()


def _differ_only_in_versions(old: list[list[str]], new: list[list[str]], keys: Container[str]) -> bool:
    """Whether two rosters have the same cells, but for the rest of the IDs of some characters."""
    changed = (pair for rows in zip(old, new, strict=False) if rows[0] != rows[1] for pair in zip(*rows, strict=False))
    return list(map(len, old)) == list(map(len, new)) and all(
        was == now or (Id.parse(was).character == (key := Id.parse(now).character) and key in keys)
        for was, now in changed
    )


def _signed(data: Mapping[str, Any]) -> tuple[str, str]:
    return fold(str(data.get("name", ""))), fold(str(data.get("player", "")))
