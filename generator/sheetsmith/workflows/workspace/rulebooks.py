"""Rulebooks that were dropped as Markdown. Each is a folder under `rulebooks/`, which the commands read too.

An upload's name is its path in what was dropped, such as "Vault/art/map.png".
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...core.game import AnyGame
from ...core.paper import FONT_SUFFIXES
from ...core.problems import Place, Problem, SheetsmithError, refusal
from ...core.words import first_few, quote
from ...formats import manuscript
from ...formats.manuscript import is_markdown, stem_of
from ...formats.style_file import STYLE_FILE
from ...formats.words_file import WORDS_FILE
from ...pages.book.rulebook import rulebook
from ...system.naming import Namer, slug
from ...system.reading import FileData
from ..inputs import may_hold_characters
from .folder import RULEBOOKS, Folder
from .history import Edit, changing, subject_of

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".avif", ".heic", ".tif", ".tiff", ".jp2", ".svg")
ENDINGS = (".md", ".markdown", ".j2", ".html", STYLE_FILE, WORDS_FILE, "_config.yml", *PICTURE_SUFFIXES, *FONT_SUFFIXES)
"""Those of the files that a book can use. A website's pages may include HTML."""

_VAULT = ".obsidian/.empty"
"""That a vault has this folder matters, and what is in it does not."""
_COPY_NUMBER = re.compile(r" ?\(\d+\)(?=\.)")
"""What a browser adds to the name of a second download."""


class BroughtIn(NamedTuple):
    name: str
    is_changed: bool
    notes: list[Problem]


def book_names(folder: Folder) -> list[str]:
    places = (folder.root / RULEBOOKS).glob("[!.]*") if folder.holds(folder.root / RULEBOOKS) else ()
    return sorted((it.name for it in places if not it.is_symlink() and _has_text(files_in(it))), key=str.casefold)


def book_path(folder: Folder, name: str) -> Path:
    if name not in book_names(folder):
        raise refusal("", "This rulebook has been renamed or deleted.")
    return folder.root / RULEBOOKS / name


def files_in(book: Path) -> list[str]:
    """By their paths in the book."""
    names = (it.relative_to(book).as_posix() for it in book.rglob("*") if it.is_file())
    return sorted(filter(is_shown, names), key=str.casefold)


def texts_in(book: Path) -> list[str]:
    """Those that are its pages, in order. A book with too many still has a screen, to be told so and deleted on."""
    with suppress(SheetsmithError):
        return [it.relative_to(book).as_posix() for it in manuscript.Folder(book).pages()]
    return []


def open_book(folder: Folder, name: str) -> AnyGame:
    book = book_path(folder, name)
    for link in filter(Path.is_symlink, book.rglob("*")):
        inside(folder, book, link.relative_to(book).as_posix())
    return rulebook([book])


def is_for_a_book(folder: Folder, uploads: Sequence[FileData], shown: str) -> bool:
    """A folder with Markdown in it is a book, and otherwise characters come first. A `shown` book needs no text."""
    names = [it.name for it in uploads if is_used(it.name)]
    if not (names if shown else _has_text(names)):
        return False
    others = [it for it in uploads if not is_used(it.name) and may_hold_characters(Path(it.name))]
    return any("/" in it and is_markdown(it) for it in names) or not (others and folder.check(others).entries)


def book_of(folder: Folder, uploads: Sequence[FileData]) -> str:
    """The book that some uploads may be a newer copy of, or ""."""
    (called, files), books = _as_a_book(uploads), book_names(folder)
    texts = [it for it in files if is_markdown(it)]
    owned = {book: files_in(folder.root / RULEBOOKS / book) for book in books}
    having = [book for book, own in owned.items() if all(_namesakes(own, it) for it in texts)]
    return next((it for it in [*having, *books] if it == _name(called, files)), next(iter(having), ""))


def bring_in_book(folder: Folder, uploads: Sequence[FileData], name: str) -> BroughtIn:
    """Update a book, or with no `name` begin one.

    A whole folder takes the place of all the book's text, or a chapter that was renamed would be printed twice.
    """
    called, files = _as_a_book(uploads)
    with _changing(folder, "") as change:
        fresh = Namer(folder.path(RULEBOOKS), lambda it: it.exists() or it.is_symlink())
        book = book_path(folder, name) if name else fresh.path(_name(called, files), "")
        own, gone = files_in(book), list[str]()
        is_a_part = _VAULT not in files and any(it.startswith(f"{called}/") and it not in files for it in own)
        if called and (is_a_part or not _has_text(list(files))):
            # It is one of the book's own folders, such as that of its pictures.
            files = {f"{called}/{path}": data for path, data in files.items()}
        elif called:
            # Where case is ignored, to delete Rules.md would delete rules.md.
            files = _placed(files, lambda path: [it for it in own if is_markdown(it) and it.lower() == path.lower()])
            gone = [it for it in own if is_markdown(it) and it not in files]
            for path in (*gone, _VAULT):
                change.write(inside(folder, book, path), None)
        else:
            files = _placed(files, partial(_namesakes, own))
        for path, data in files.items():
            change.write(inside(folder, book, path), data)
        change.label = f"{'Update' if name else 'Bring in'} the rulebook {book.name}"
        change.subjects.append(subject_of("rulebook", book.name))
    unused = [it.name for it in uploads if is_shown(it.name) and not is_used(it.name)]
    told = [f"Removed {_some(gone)}, which the newer copy does not have."] if gone else []
    told += [f"A rulebook has no use for {_some(unused)}."] if unused else []
    return BroughtIn(book.name, bool(change.after), [Problem(Place(), it, "note") for it in told])


def remove(folder: Folder, name: str, file: str = "") -> None:
    """Delete one of a book's files, or else all of them."""
    with _changing(folder, f"Remove {file}" if file else f"Delete the rulebook {name}") as change:
        book = book_path(folder, name)
        if file and not _has_text([it for it in files_in(book) if it != file]):
            raise refusal(file, "This is all the text that the book has. Drop another file first, or delete the book.")
        for path in [file] if file else [it.relative_to(book).as_posix() for it in book.rglob("*") if it.is_file()]:
            change.write(inside(folder, book, path), None)
        change.subjects.append(subject_of("rulebook", name))


def _changing(folder: Folder, label: str) -> AbstractContextManager[Edit]:
    """Each step is the list's too, so that Undo there never takes a book from under its updates."""
    return changing(folder, label, subject=subject_of(RULEBOOKS))


def inside(folder: Folder, book: Path, name: str) -> Path:
    """The name is judged as text first, since on Windows even looking at a network path calls another machine."""
    if not re.search(r"\\|^/|^\w:", name):
        path = folder.path(f"{folder.name(book)}/{name}")
        if path.resolve().is_relative_to(book.resolve()):
            return path
    raise refusal(name, "This leads out of its folder, so it is not used. Put a copy in its place.")


def _as_a_book(uploads: Sequence[FileData]) -> tuple[str, dict[str, bytes]]:
    """The name of the one folder that was dropped, if it was, and the files to keep, by their paths in the book."""
    tops = {it.name.partition("/")[:2] for it in uploads}
    top, slash = tops.pop() if len(tops) == 1 else ("", "")
    called = top if slash and is_shown(top) else ""
    return called, dict(_kept({it.name.removeprefix(called and f"{called}/"): it.data for it in uploads}))


def _kept(files: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    for name, data in files.items():
        if PurePosixPath(name).parts[:1] == PurePosixPath(_VAULT).parts[:1]:
            yield _VAULT, b""
        elif is_used(name):
            yield name, data


def _name(called: str, files: Mapping[str, bytes]) -> str:
    first = min(filter(is_markdown, files), key=str.casefold, default="")
    return slug(called or stem_of(Path(_plain(first))), "rulebook")


def _placed(files: Mapping[str, bytes], alike: Callable[[str], list[str]]) -> dict[str, bytes]:
    """Each file takes the path of the one that is `alike`, if there is just one and no other file has it."""
    placed = dict[str, bytes]()
    for name, data in files.items():
        found = alike(name)
        placed[found[0] if len(found) == 1 and found[0] not in files and found[0] not in placed else name] = data
    return placed


def _namesakes(own: Sequence[str], name: str) -> list[str]:
    """The book's files that a loose one may be a newer copy of, in whichever folder they are."""
    return [it for it in own if it == name or _plain(PurePosixPath(it).name) == _plain(name)]


def _plain(name: str) -> str:
    """Pictures that differ only by such a number are seldom the same one."""
    return (_COPY_NUMBER.sub("", name) if is_markdown(name) else name).casefold()


def is_shown(name: str) -> bool:
    return not any(part.startswith(".") for part in name.split("/"))


def is_used(name: str) -> bool:
    return is_shown(name) and (is_markdown(name) or name.lower().endswith(ENDINGS))


def _has_text(names: Sequence[str]) -> bool:
    return any(map(is_markdown, names))


def _some(names: Sequence[str]) -> str:
    return first_few(map(quote, names), 5)
