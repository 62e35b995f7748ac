"""A folder's name in; a working game to edit out, as a copy of one of those in data/new-game."""

import re
from pathlib import Path

from ..core.problems import refusal
from ..core.words import fold
from ..formats.character_file.yaml_writer import inline_yaml
from ..formats.style_file import STYLE_FILE
from ..system.bundled import bundled
from ..system.files import Outputs
from .catalog import BUILT_IN
from .game_folders import GAME_FILE, TEXT_KINDS, id_from_name
from .options import require_choice
from .run import Result

MODELS = ("lamplight", "bigfoot")
_LONGEST_ID, _LONGEST_TITLE = 40, 60


def make_game(folder: Path, like: str = MODELS[0]) -> Result:
    """If the folder has its own texts or style already, it gets none of ours."""
    require_choice("like", like, MODELS)
    if folder.exists() and not folder.is_dir():
        raise refusal(folder, "This is a file, and a game is a folder. Choose another name.")
    if (folder / GAME_FILE).exists():
        raise refusal(folder / GAME_FILE, "There is a game here already. Edit it, or choose another folder.")
    sources = [*sorted((bundled("data") / "new-game" / like).iterdir()), bundled("templates") / "common" / STYLE_FILE]
    has_texts = any(it.suffix in TEXT_KINDS for stem in ("rules", "summary") for it in folder.glob(f"{stem}.*"))
    wanted = (it for it in sources if not ((folder / it.name).exists() or (has_texts and it.suffix in TEXT_KINDS)))
    texts = {folder / it.name: it.read_text(encoding="utf-8") for it in wanted}
    texts[folder / GAME_FILE] = _named_after(folder, texts[folder / GAME_FILE])
    with Outputs(force=False) as outputs:
        for path, text in texts.items():
            outputs.write(path, text.encode())
    return Result(list(texts))


def _named_after(folder: Path, text: str) -> str:
    game_id = id_from_name(folder)[:_LONGEST_ID].strip("_-") or "my-game"
    words = re.sub(r"[\s_-]+", " ", folder.resolve().name).split() or ["My", "Game"]
    if fold(game_id) in BUILT_IN:
        game_id, words = f"my-{game_id}", ["My", *words]
    title = " ".join(word[0].upper() + word[1:] for word in words)[:_LONGEST_TITLE]
    text = re.sub(r"(?m)^id: \S+ +", lambda old: f"id: {game_id} ".ljust(len(old[0])), text, count=1)
    return re.sub(r"(?m)^title: .*", lambda _: f"title: {inline_yaml(title)}", text, count=1)
