"""A kit of release e6c9fa5 or a93f5a8, as today's. Those had a manifest for their choices, and several rosters."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...core import limits
from ...core.document import Saves
from ...core.problems import SheetsmithError
from ...formats.documents import ROSTER_SUFFIXES
from ...pages.kit.setup import BOOKLETS, CHANGES_FILE, PHONES, PRINT_FILE, SHEETS, TABLES
from ...system.files import stamp_of
from ...system.reading import read_bytes
from ..options import OptionError
from ..versions import Copy, Handout
from .places import RECORD
from .record import DAMAGE, Built, Known, Record, digest, is_inside
from .settings import Settings

UNFINISHED = ".sheetsmith-kit.next.json"
"""The manifest of a run that was killed."""


class OldKit:
    """`roster` is the one that the release would have read, and `lacks` are the options that it used and forgot."""

    def __init__(self, path: Path, manifest: Mapping[str, Any]) -> None:
        self._path, self._files = path, Built.from_plain(manifest).files
        choices, records = manifest.get("choices", {}), manifest.get("characters", {})
        self.lacks = [name for name in ("templates", "font") if choices.get(name)]
        self.settings = _settings(path, manifest)
        self.record = Record({key: _known(it) for key, it in records.items()}, edition=1)
        self.record.limits = [self.settings.tables, self.settings.seats]
        self.record.overrules_tables = any(self.record.limits)
        pages = (PRINT_FILE, CHANGES_FILE, SHEETS, TABLES, BOOKLETS, PHONES)
        files = {name: it for name, it in self._files.items() if name.partition("/")[0] in pages}
        self.built = Built.from_plain({**manifest, "files": files})
        self.rosters = [it for it in sorted(path.glob("[rR]oster*")) if it.suffix.lower() in ROSTER_SUFFIXES]
        known = dict(manifest.get("rosters") or self._files)
        self.edited = [it for it in self.rosters if digest(read_bytes(it)) != known.get(it.name)]
        self.edited.sort(key=lambda it: stamp_of(it) or (0, 0))
        self.roster = [None, *(path / it for it in known if path / it in self.rosters), *self.edited][-1]
        self._has_ids = bool(records)

    @classmethod
    def at(cls, path: Path) -> "OldKit | None":
        """None unless the folder is a kit of that kind."""
        for name in (UNFINISHED, RECORD):
            with suppress(SheetsmithError, *DAMAGE):
                data = read_bytes(path / name, limits.PDF_BYTES)
                # A large record is slow to parse, and today's has no such key.
                if b'"files"' in data and "files" in (old := json.loads(data)):
                    return cls(path, old)
        return None

    def originals(self) -> list[Path]:
        """For e6c9fa5, whose sheets do not say how they were handed out: the unedited files that show it."""
        names = () if self._has_ids else (it for it in self._files if it.startswith((f"{SHEETS}/", "roster")))
        paths = ((self._path / name, self._files[name]) for name in names)
        return [path for path, written in paths if path.is_file() and digest(read_bytes(path)) == written]


def _settings(path: Path, manifest: Mapping[str, Any]) -> Settings:
    choices = manifest.get("choices", {})
    given = {name: choices.get(name) for name in ("title", "paper", "mono", "duplex", "parts", "seats", "tables")}
    given |= {"draft": choices.get("draft"), "seed": choices.get("seed"), "two_sided": not choices.get("one_sided")}
    files = {"logo": [manifest.get("logo", "")], "rules": manifest["rules"].values()}
    there = {key: [it for it in names if is_inside(it) and (path / it).is_file()] for key, names in files.items()}
    given |= {"logo": "".join(there["logo"]), "rules": there["rules"]}
    given["spare"] = (
        sum(bool(it.get("spare") and it["sheet"]) for it in manifest.get("characters", {}).values()) or None
    )
    return with_any_of(Settings(), given)


def with_any_of(settings: Settings, given: Mapping[str, Any]) -> Settings:
    """With those of some old choices that make sense."""
    for name, value in given.items():
        with suppress(OptionError):
            settings = settings.but({name: value})
    return settings


def _known(old: Mapping[str, Any]) -> Known:
    """A row's ID named the last sheet that was merged into it, so that names each version."""
    known, version = Known(spare=bool(old.get("spare") and old["sheet"])), ""
    for key, _, salt, saves, sheet, before, after in old["returns"]:
        if before:
            known.versions[version] = dict(before)
        version, handout = key, known.handouts.setdefault(salt, Handout())
        handout.together = after or handout.together
        handout.copies += [Copy(Saves(tuple(saves)), dict(sheet))] if sheet else []
    if old["original"]:
        known.handouts.setdefault("", Handout()).base = dict(old["original"])
    known.versions[version] = dict(old["data"])
    known.deleted, known.listed_in = int(bool(old["data"] and not old["sheet"])), "old" if old.get("given") else ""
    return known
