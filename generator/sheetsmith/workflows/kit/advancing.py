"""Moves for a kit's characters. They change its roster, whole or not at all, and the kit is built again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from ...core.entry import Entry
from ...core.problems import Problem
from ...pages.kit.setup import INBOX, PHONES, SHEETS
from ...system.locks import locked
from ..advancing import AdvanceOptions, OpenCharacters, Targets, choose, open_characters
from ..options import RunOptions
from ..run import Result, Run
from ..unfinished import as_draft, is_unfinished
from .places import kit_around


def open_to_advance(
    source: Path, advancing: AdvanceOptions, options: RunOptions, lock: bool = True
) -> AbstractContextManager[OpenCharacters]:
    """A kit or its roster, unless there is an output; and otherwise files, as `open_characters` gives them."""
    if not advancing.output and (kit := kit_around(source)):
        from .intake import is_taken_in

        is_a_return = source.resolve() != kit.resolve() and {source.name, source.parent.name} & {INBOX, SHEETS, PHONES}
        if is_taken_in(kit, source) and not is_a_return:
            return _open_kit(kit, advancing, options, lock)
    return open_characters(source, advancing, options, lock)


@contextmanager
def _open_kit(path: Path, advancing: AdvanceOptions, options: RunOptions, lock: bool) -> Iterator[OpenCharacters]:
    """What waits in the inbox is taken in first, since it has the ticks of the game that is ending."""
    from .folder import KitFolder
    from .intake import take_in
    from .making import finish, opened

    with locked(path) if lock else nullcontext(), Run(options) as run:
        folder, printing = KitFolder(path), advancing.printing
        given = {"paper": printing.paper, "font": printing.fonts, "templates": printing.templates}
        given |= {name: getattr(options, name) for name in ("rules", "game", "encoding", "columns", "latest")}
        folder.give({name: value for name, value in given.items() if value})
        with opened(folder, run) as party:
            taken = take_in(party, run)
            rows = {key: as_draft(row) if is_unfinished(row) else row for key, row in party.rows.items()}
            chosen, keys = choose(list(rows.values()), advancing, path, run), {id(it): key for key, it in rows.items()}

        def save(moved: Sequence[Entry]) -> Result:
            moved = [party.put_moved(keys[id(old)], new) for old, new in zip(chosen, moved, strict=True)]
            with locked(path):
                return replace(finish(party, run, taken, is_to_print=False), entries=moved)

        yield _OpenKit(folder.roster, chosen, [], [], advancing, options, save)


@dataclass(frozen=True)
class _OpenKit(OpenCharacters):
    write: Callable[[Sequence[Entry]], Result]

    def targets(self) -> Targets:
        return {self.source: []}

    def save(self, moved: Sequence[Entry], targets: Targets, cautions: Sequence[Problem] = ()) -> Result:
        return self.write(moved)
