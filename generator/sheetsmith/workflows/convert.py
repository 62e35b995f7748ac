"""Characters out, as YAML, JSON or a roster. What is written reads back the same."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.problems import Place, Problem, refusal
from ..core.words import listed
from ..formats.character_file.yaml_writer import with_bare_names, without_implied, yaml_text
from ..formats.roster.csv_writer import blank_cells, cells_of, roster_bytes
from ..system.files import Outputs, holds
from ..system.naming import Namer
from .load import seen_from
from .options import RunOptions, require_suffix
from .run import Result, Run, Source

SEPARATORS = {".csv": ",", ".tsv": "\t"}
SUFFIXES = (".yaml", ".yml", ".json", *SEPARATORS)


def convert(inputs: Iterable[Source], output: Path, options: RunOptions) -> Result:
    """Check characters, and write them as the kind of file that `output` names."""
    require_suffix(output, *SUFFIXES)
    with Run(options) as run:
        report = run.read(inputs)
        entries = run.usable(report)
        files = write_characters(entries, output, force=options.force, inputs=run.inputs)
        for house in (path for path in files[1:] if path.suffix == ".yaml"):
            way = f'To keep to them, read {output.name} with --rules "{house}".'
            run.add([Problem(Place(str(house)), f"A sheet was made under these house rules. {way}", "note")])
        return run.result(files, entries, report)


def character_bytes(entries: Iterable[Entry], suffix: str) -> bytes:
    """The file that a suffix such as ".csv" calls for. Portraits' paths are left as they are."""
    entries, suffix = list(entries), suffix.lower()
    if suffix not in SUFFIXES:
        raise refusal("", f"Characters cannot be written as {suffix or 'that'}. Use {listed(SUFFIXES, 'or')}.")
    if not entries:
        raise refusal("", "There are no characters to write.")
    if suffix in (".yaml", ".yml"):
        characters = [with_bare_names(entry.game, entry.character) for entry in entries]
        return yaml_text(characters if len(characters) > 1 else characters[0]).encode()
    data = [entry.game.dump(entry.character) for entry in entries]
    if suffix == ".json":
        return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode()
    models = [entry.game.character_type for entry in entries]
    return roster_bytes(models, list(map(cells_of, models, data)), SEPARATORS[suffix])


def write_characters(
    entries: Iterable[Entry], path: Path, *, force: bool = False, inputs: Iterable[Path] = ()
) -> list[Path]:
    """Write characters to one file, and give its path, then those of the files that belong beside it.

    Those are what a saved sheet carried inside it: its portrait as a .jpg, and its house rules as a .yaml.
    """
    beside = _Beside(path)
    moved = [replace(entry, character=_with_portrait_from(path, entry, beside)) for entry in entries]
    for game in dict.fromkeys(entry.game for entry in moved if _is_from_a_sheet(entry)):
        if game.house:
            beside.add(f"{game.id} house rules", ".yaml", house_bytes(dict(game.house.data)))
    with Outputs(force, inputs) as outputs:
        outputs.write(path, character_bytes(moved, path.suffix))
        for data, other in beside.paths.items():
            if not other.exists():
                outputs.write(other, data)
    return [path, *beside.paths.values()]


def starter_roster(game: AnyGame, suffix: str = ".csv") -> bytes:
    """A roster to fill in, with one legal character as an example."""
    model, starter = game.character_type, game.starter()
    cells = cells_of(model, game.dump(without_implied(game, starter) if starter else model()))
    return roster_bytes([model], [{**blank_cells(model, cells), **cells}], SEPARATORS[suffix])


class _Beside:
    """Names the files beside an output. One that is there already is used if it is the same, and never replaced."""

    def __init__(self, output: Path) -> None:
        self.paths: dict[bytes, Path] = {}
        self._output = output

    def add(self, name: str, suffix: str, data: bytes) -> Path:
        def is_taken(path: Path) -> bool:
            return path == self._output or path in self.paths.values() or (path.exists() and not holds(path, data))

        if data not in self.paths:
            self.paths[data] = Namer(self._output.parent, is_taken).path(name, suffix)
        return self.paths[data]


def _is_from_a_sheet(entry: Entry) -> bool:
    return entry.source is not None and entry.past is not None


def house_bytes(data: Mapping[str, Any]) -> bytes:
    """House rules as a file."""
    return yaml_text({key: value for key, value in data.items() if value}).encode()


def _with_portrait_from(output: Path, entry: Entry, beside: _Beside) -> Any:
    """A character whose portrait can be found from `output`."""
    character = entry.character
    if entry.picture and (_is_from_a_sheet(entry) or not entry.source or not character.portrait):
        return replace(character, portrait=beside.add(entry.name, ".jpg", entry.picture.jpeg).name)
    return seen_from(output, entry)
