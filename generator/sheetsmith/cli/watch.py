"""--watch: build again whenever a file is saved."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from ..core.problems import SheetsmithError
from ..system.checksum import SUFFIXES
from ..system.files import Stamp, stamp_of
from .console import show

_PAUSE = 0.15

Stamps = dict[Path, Stamp]

watch_option = click.option("--watch", "watching", is_flag=True, help="Build again whenever a file is saved.")


def watch(build: Callable[[], Iterable[Path]], paths: Sequence[Path]) -> None:
    """Run `build` now, and whenever one of `paths`, or of those it returns, changes, until Ctrl-C.

    A folder stands for all that is in it. Problems are shown, and the watch goes on.
    """
    if not paths:
        raise click.UsageError("--watch has nothing to watch. Give it --templates FOLDER or --rules HOUSE.yaml.")
    watched = set(paths)
    with suppress(KeyboardInterrupt):
        while True:
            before = _stamps(watched)
            watched |= (read := _attempt(build))
            # A save during the build counts as a change, but what the build itself wrote must not.
            inputs = {path: at for path, at in before.items() if path in read or path.suffix.lower() not in SUFFIXES}
            seen = _stamps(watched) | inputs
            click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)
            _wait(watched, seen)


def _attempt(build: Callable[[], Iterable[Path]]) -> set[Path]:
    try:
        return set(build())
    except SheetsmithError as error:
        show(error.problems)
    except click.exceptions.Exit:
        pass
    return set()


def _wait(watched: set[Path], seen: Stamps) -> None:
    """Return once something has changed and then stopped changing, as an editor may save in several steps."""
    last = seen
    while True:
        time.sleep(_PAUSE)
        now = _stamps(watched)
        if now == last != seen:
            return
        last = now


def _stamps(paths: Iterable[Path]) -> Stamps:
    stamps = {}
    for path in paths:
        with suppress(OSError):
            for file in path.rglob("[!.~]*") if path.is_dir() else [path]:
                with suppress(OSError):
                    if file.is_file():
                        stamps[file] = stamp_of(file)
    return stamps
