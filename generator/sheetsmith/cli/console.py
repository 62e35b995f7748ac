"""What the commands print."""

import codecs
import errno
import io
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import click

from ..core.problems import Place, Problem, printable
from ..core.words import counted, listed

if TYPE_CHECKING:
    from ..workflows.run import Result

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_PATHS_SHOWN = 8
_LONG_RUN, _LONG_WAIT = 200, 1.0
# Stands for ESC in our own styles until they are written, so that an ESC in a file's name is not taken for ours.
_OUR_ESCAPE = f"<{os.urandom(8).hex()}>"
_PASSED = re.compile(f"({_OUR_ESCAPE}|[\n\t])")
# Windows reports a closed pipe as EINVAL.
_READER_LEFT = (errno.EPIPE, errno.EINVAL)


class _Bytes(io.BufferedIOBase):
    """Writes to a standard stream, and keeps a failure instead of raising it, so that the work is not cut short.

    It has no file number, since with one click would write past it to a Windows console.
    """

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.failure: OSError | None = None

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self.stream.isatty()

    def write(self, data: Any) -> int:
        try:
            self.stream.buffer.write(data)
            self.stream.buffer.flush()
        except OSError as error:
            self.failure = self.failure or error
            # Python writes what is left in the buffer at exit, and would complain again.
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self.stream.fileno())
        return len(data)


class _Text(io.TextIOWrapper):
    """A standard stream that spells out control codes, and the letters that its encoding lacks."""

    def __init__(self, stream: TextIO) -> None:
        self.target = _Bytes(stream)
        # click takes ASCII for a mistake, and would write UTF-8 past this stream.
        encoding = "utf-8" if codecs.lookup(stream.encoding).name == "ascii" else stream.encoding
        super().__init__(self.target, encoding, "backslashreplace", write_through=True)  # type: ignore[arg-type]

    def write(self, text: str) -> int:
        parts = _PASSED.split(text)
        parts[::2] = map(printable, parts[::2])
        super().write("".join(parts).replace(_OUR_ESCAPE, "\x1b"))
        return len(text)


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Run a program whose standard streams may be closed or full. If output was lost, it does not exit with 0."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    before = sys.stdout, sys.stderr
    if isinstance(sys.stdout, io.TextIOWrapper) and isinstance(sys.stderr, io.TextIOWrapper):
        # For the questions, which input() writes to a terminal by itself.
        sys.stdout.reconfigure(errors="backslashreplace")
        sys.stdout, sys.stderr = _Text(sys.stdout), _Text(sys.stderr)
    try:
        yield
    except SystemExit as ending:
        failure = output_failure()
        if not failure:
            raise
        if failure.errno not in _READER_LEFT:
            why = f"Standard output cannot be written ({failure.strerror}). Files are not affected."
            show([Problem(Place(), f"{why} Check where the output is sent.")])
        raise SystemExit(ending.code or 1) from None
    finally:
        sys.stdout, sys.stderr = before


def output_failure() -> OSError | None:
    """Why standard output has stopped taking text, if it has."""
    return sys.stdout.target.failure if isinstance(sys.stdout, _Text) else None


def terminal_of(stream: TextIO) -> TextIO:
    """A stream as it was before `guarded_streams`, if it is a terminal, for what must move the cursor."""
    return stream.target.stream if isinstance(stream, _Text) and stream.isatty() else stream


def styled(text: str, err: bool = False, **style: Any) -> str:
    """Text in colour or bold, if standard output (or error) is a terminal and NO_COLOR is not set."""
    stream = sys.stderr if err else sys.stdout
    if os.environ.get("NO_COLOR") or not (isinstance(stream, _Text) and stream.isatty()):
        return text
    return click.style("{}", **style).replace("\x1b", _OUR_ESCAPE).format(text)


def show(problems: Iterable[Problem]) -> None:
    """Print problems to standard error."""
    for problem in problems:
        place = f"{styled(str(problem.place), err=True, bold=True)}: " if str(problem.place) else ""
        label = styled(problem.severity, err=True, fg=_COLOURS[problem.severity], bold=True)
        click.echo(f"{place}{label}: {printable(problem.message)}", err=True)


def show_result(result: "Result", noun: str = "file") -> None:
    """Print a workflow's problems and the files that it wrote. If it left anything out, say what, and exit."""
    show(result.problems)
    wrote(result.files, noun)
    exit_if_incomplete(result)


def tell_of_kit(kit: Any) -> None:
    """The details first, then what was taken in and what to print, and lastly the warnings, where they are seen."""
    show(it for it in kit.problems if it.severity == "note")
    click.echo(f"{printable(kit.print_file)}\n{printable(kit.roster)}")
    written = {"sheet": kit.sheets, "phone page": kit.phones, "table": kit.tables, "booklet file": kit.booklets}
    for noun, paths in written.items():
        if paths:
            click.echo(f"Wrote {counted(len(paths), noun)} to {printable(paths[0].parent)}")
    if kit.changes:
        click.echo(printable(kit.changes))
    if summary := kit.taken.summary():
        click.echo(summary, err=True)
    job, changed = kit.jobs[0], kit.changes_job
    what = f"{counted(job.leaves, 'sheet')}, {job.sides.lower()}"
    click.echo(f"Print {job.file} at actual size: {what}. Page 1 says the rest.", err=True)
    if changed:
        click.echo(
            f"If you printed the last kit, print only {changed.file}: {counted(changed.leaves, 'sheet')}.", err=True
        )
    show(it for it in kit.problems if it.severity != "note")


def exit_if_incomplete(result: "Result") -> None:
    """End a run that kept going past errors: name what was not written, and exit with 1."""
    if result.ok:
        return
    characters = [f"{entry.name} ({entry.place()})" for entry in result.left_out]
    unread = [f"what was not read at {place}" for place in result.unread]
    kinds = (characters, "character"), (unread, "unread part")
    counts = listed(counted(len(lines), noun) for lines, noun in kinds if lines)
    click.echo(f"Left out {counts}:" if counts else "Left out no character.", err=True)
    for line in [*characters, *unread]:
        click.echo(f"  {printable(line)}", err=True)
    raise click.exceptions.Exit(1)


def print_data(text: str) -> None:
    """Print text that is meant for a program or a file: as UTF-8, whatever the console is."""
    click.echo(text.encode(), nl=False)


def wrote(paths: Sequence[Path], noun: str = "file") -> None:
    """Print the paths that were written, or a count for a batch."""
    if len(paths) > _PATHS_SHOWN:
        click.echo(f"Wrote {counted(len(paths), noun)} to {printable(os.path.commonpath(paths))}")
    else:
        for path in paths:
            click.echo(printable(path))


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A workflow's `on_progress`. On a terminal, each stage of the work that has many steps or lasts shows a bar."""
    bar: Any = None
    started = time.monotonic()

    def on_progress(done: int, total: int) -> None:
        nonlocal bar
        if not done:
            stack.close()
            bar = None
        if bar is not None:
            bar.update(1)
        elif (total >= _LONG_RUN or time.monotonic() - started > _LONG_WAIT) and done < total and sys.stderr.isatty():
            stream = terminal_of(sys.stderr)
            bar = click.progressbar(length=total, label=label, file=stream, update_min_steps=total // 100 or 1)
            stack.enter_context(bar).update(done)

    with ExitStack() as stack:
        yield on_progress
