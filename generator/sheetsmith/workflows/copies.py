"""Copies of the example characters and templates that come with the games, for a user to edit."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ..system.bundled import bundled
from ..system.files import Outputs
from .catalog import Catalog
from .options import RunOptions
from .run import Result


def copy_examples(folder: Path, options: RunOptions) -> Result:
    """Copy every game's example characters."""
    sources = [path for game in Catalog().values() for path in sorted(game.data_folder.glob("examples/*.yaml"))]
    return _copy({folder / source.name: source for source in sources}, options)


def copy_templates(games: Sequence[str], folder: Path, options: RunOptions) -> Result:
    """Copy the shared templates and those of some games, or of all if none is named."""
    catalog = Catalog()
    folders = {"common": bundled("templates") / "common"}
    folders |= {name: catalog.find(name).template_folder for name in games or catalog}
    sources = {
        folder / name / path.relative_to(source): path
        for name, source in folders.items()
        for path in sorted(source.rglob("*.j2"))
    }
    return _copy(sources, options)


def _copy(sources: Mapping[Path, Path], options: RunOptions) -> Result:
    with Outputs(options.force) as outputs:
        outputs.write_changed({path: source.read_bytes() for path, source in sources.items()})
    return Result(list(sources))
