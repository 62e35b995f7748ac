"""Copies of the example characters and templates that come with the games, for a user to edit."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ..formats.style_file import STYLE_FILE, TERMS_FILE
from ..formats.words_file import WORDS_FILE
from ..system.bundled import bundled
from ..system.files import Outputs
from .catalog import Catalog
from .options import RunOptions
from .run import Result


def copy_examples(folder: Path, options: RunOptions) -> Result:
    """Copy every game's example characters."""
    sources = [path for game in Catalog().values() for path in sorted(game.data_folder.glob("examples/*.yaml"))]
    return _copy({folder / source.name: source.read_bytes() for source in sources}, options)


def copy_templates(games: Sequence[str], folder: Path, options: RunOptions) -> Result:
    """Copy the shared templates and words, and those of some games, or of all, each with a style to fill in."""
    catalog = Catalog()
    folders = {"common": bundled("templates") / "common"}
    folders |= {game.id: game.template_folder for game in map(catalog.find, games or list(catalog))}
    sources = {
        folder / name / path.relative_to(source): path
        for name, source in folders.items()
        for path in sorted([*source.rglob("*.j2"), *source.glob(WORDS_FILE)])
    }
    files = {path: source.read_bytes() for path, source in sources.items()}
    keys = (folders.pop("common") / STYLE_FILE).read_bytes()
    for name, source in folders.items():
        files[folder / name / STYLE_FILE] = b"".join([keys, *map(Path.read_bytes, source.glob(TERMS_FILE))])
    return _copy(files, options)


def _copy(files: Mapping[Path, bytes], options: RunOptions) -> Result:
    with Outputs(options.force) as outputs:
        outputs.write_changed(files)
    return Result(list(files))
