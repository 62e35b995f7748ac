"""Where a character is, in a way that holds while others come and go in its file."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ...core.entry import Entry
from ...core.origin import Id, fingerprint
from ...core.problems import refusal
from .folder import CSV_SUFFIXES, Folder


class Address(NamedTuple):
    """A character's file, and its key there. A file of one character needs no key."""

    file: str
    key: str = ""


def keys_in(file: str, entries: Sequence[Entry]) -> list[str]:
    """The character in each one's ID, or else a fingerprint of its values, which its first save makes its ID."""
    first = {Id.of(entry).character: at for at, entry in reversed(list(enumerate(entries)))}
    keys, taken = [], set(first)
    for at, entry in enumerate(entries):
        if not (key := Id.of(entry).character) or first[key] != at:
            key = next(it for number in count() if (it := fingerprint(file, entry.typed, number)) not in taken)
            taken.add(key)
        keys.append(key)
    return keys


def addresses_in(file: str, entries: Sequence[Entry]) -> list[Address]:
    """A roster's only row has a key too, since rows are added."""
    if len(entries) == 1 and not Id.of(entries[0]).character and Path(file).suffix.lower() not in CSV_SUFFIXES:
        return [Address(file)]
    return [Address(file, key) for key in keys_in(file, entries)]


def number_of(address: Address, entries: Sequence[Entry]) -> int | None:
    """Its place among its file's characters, if it is still there."""
    if not address.key:
        return 0 if len(entries) == 1 else None
    keys = keys_in(address.file, entries)
    return keys.index(address.key) if address.key in keys else None


def locate(folder: Folder, address: Address) -> tuple[Address, Entry]:
    """A character, with the address to keep. An old bookmark has its place in the file for a key."""
    entries = folder.report(folder.path(address.file)).entries
    if (number := number_of(address, entries)) is not None and address.key:
        return address, entries[number]
    for at, own in enumerate(addresses_in(address.file, entries)):
        if at == number or address.key == str(at):
            return own, entries[at]
    raise refusal(address.file, "This character is no longer there. It may have been moved, renamed or deleted.")


def entry_at(folder: Folder, address: Address) -> Entry:
    return locate(folder, address)[1]
