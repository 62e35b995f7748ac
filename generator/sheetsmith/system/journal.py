"""Several files put in their places as one, even by a run that is killed halfway.

The last rename decides: before it, the next run takes every step back, and after it the work stands.
"""

import json
import os
import shutil
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

JOURNAL = ".sheetsmith-journal.json"
# On Windows, a virus scanner or OneDrive holds a new file for a moment. Elsewhere an open file is no obstacle.
_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5, 1.0) if os.name == "nt" else ()

Stamp = tuple[int, int] | None
"""A file's time and size, which any save changes; or None if there is no such file."""


def stamp_of(path: Path) -> Stamp:
    """What changes when a file is saved."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


class Step(NamedTuple):
    """The file `temporary`, which has the stamp `new`, takes the place of `path`. With no stamp, `path` is deleted."""

    path: Path
    temporary: Path
    backup: Path | None
    new: Stamp

    def take(self) -> None:
        if self.new:
            if self.backup:
                _back_up(self.path, self.backup)
            _rename(self.temporary, self.path)
        elif self.backup:
            _rename(self.path, self.backup)

    def is_taken(self) -> bool:
        return not os.path.lexists(self.temporary if self.new else self.path)

    def is_saved_over(self) -> bool:
        """Whether it replaced a file, and someone has saved that since. Taking it back would have used its backup."""
        return bool(self.backup and self.backup.exists() and self.is_taken()) and stamp_of(self.path) != self.new

    def take_back(self) -> None:
        """A file that someone has saved since is left as it is."""
        if stamp_of(self.path) == self.new:
            _rename(self.backup, self.path) if self.backup else self.path.unlink()


def _rename(source: Path, target: Path) -> None:
    """Put a file in the place of another, and if either is held, try again for a moment."""
    seen = stamp_of(target)
    for pause in _PAUSES:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
            if stamp_of(target) != seen:
                # Whatever held it was saving it, and that work must stand.
                raise
    source.replace(target)


def _back_up(path: Path, backup: Path) -> None:
    """Give a file a second name, or else a copy. Windows could not delete the second name of a file that is open."""
    if os.name == "posix":
        with suppress(OSError, NotImplementedError):
            os.link(path, backup, follow_symlinks=False)
            return
    shutil.copy2(path, backup, follow_symlinks=False)


def write_journal(folder: Path, steps: Sequence[Step]) -> None:
    """Say what is about to be done, before any of it is."""
    lines = [(_name(step.path, folder), step.temporary.name, bool(step.backup), step.new) for step in steps]
    with (folder / JOURNAL).open("w", encoding="ascii") as file:
        json.dump(lines, file)
        file.flush()
        os.fsync(file.fileno())


def _name(path: Path, folder: Path) -> str:
    # No relative path leads to another drive on Windows.
    with suppress(ValueError):
        return os.path.relpath(path.parent.resolve() / path.name, folder.resolve())
    return str(path.absolute())


def backup_of(temporary: Path) -> Path:
    """The name of a backup that only its journal clears."""
    return temporary.with_suffix(".kept")


def finish(steps: Sequence[Step], stands: bool, folder: Path | None) -> None:
    """Clear up after some steps, and take them back first unless the work `stands`."""
    for step in () if stands else reversed(steps):
        with suppress(OSError):
            step.take_back()
    delete(step.backup for step in steps if step.backup)
    delete([folder / JOURNAL] if folder else [])
    delete(step.temporary for step in steps if step.new and not stands)


def recover(folder: Path) -> list[Path]:
    """Finish with what a killed run left in a folder. The caller holds its lock.

    Gives the files that keep a change which the others lose, because someone has saved them since.
    """
    if not os.path.lexists(folder / JOURNAL):
        return []
    steps = []
    # A journal that was cut short was written before any step.
    with suppress(OSError, ValueError, TypeError):
        for name, temporary, has_backup, new in json.loads((folder / JOURNAL).read_bytes()):
            if temporary.startswith(".sheetsmith-"):
                beside = (folder / name).with_name(temporary)
                steps.append(Step(folder / name, beside, backup_of(beside) if has_backup else None, new and tuple(new)))
    stands = not steps or steps[-1].is_taken()
    saved = [] if stands else [step.path for step in steps if step.is_saved_over()]
    finish(steps, stands, folder)
    return saved


def delete(paths: Iterable[Path]) -> None:
    """Delete those of some files that can be."""
    for path in paths:
        with suppress(OSError):
            path.unlink()
