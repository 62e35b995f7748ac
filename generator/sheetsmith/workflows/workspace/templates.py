"""A workspace's own templates and styles, and whether pages can be printed with them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ...core.game import AnyGame
from ...core.problems import Place, Problem, SheetsmithError
from ...pages.game_style import game_style
from ...system.files import stamp_of

TEMPLATES = "templates"

_LEADS_OUT = "This link leads out of the folder of templates, so it is not followed. Put a copy in its place."


class OwnTemplates:
    """The folder as it was at one moment. Two have the same `stamps` only if no file in it has changed."""

    def __init__(self, root: Path) -> None:
        self.path = root / TEMPLATES
        is_inside = _is_within(self.path, root)
        files = sorted(self.path.rglob("*")) if is_inside else []
        # What a link to elsewhere in the workspace holds would be neither watched nor checked for further links.
        links = [it for it in files if it.is_symlink() and not _is_within(it, self.path)] if is_inside else [self.path]
        self.links_out = [Problem(Place(str(it)), _LEADS_OUT) for it in links]
        self.exists = is_inside and self.path.is_dir()
        self.stamps = self.exists, links, [(it, stamp_of(it)) for it in files]
        self._problems: dict[str, Sequence[Problem]] = {}

    def problems(self, game: AnyGame) -> Sequence[Problem]:
        """All that there is to say of a game's style and words."""
        if self.links_out or not self.exists:
            return self.links_out
        if game.id not in self._problems:
            try:
                self._problems[game.id] = game_style(game, self.path).problems
            except SheetsmithError as error:
                self._problems[game.id] = error.problems
        return self._problems[game.id]


def _is_within(path: Path, folder: Path) -> bool:
    with suppress(OSError, ValueError, RuntimeError):
        return path.resolve().is_relative_to(folder.resolve())
    return False
