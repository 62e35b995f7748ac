"""The names in a kit's folder, and how to tell that a file is in one. Any command may ask, so this loads little."""

from pathlib import Path

from ...pages.kit.setup import INBOX, PHONES, ROSTER, SETTINGS, SHEETS

RECORD, BUILT, COPIES = ".sheetsmith-kit.json", ".sheetsmith-pages.json", ".sheetsmith-copies"
RETURNED, PORTRAITS = "returned", "portraits"
_DEEPEST = 3


def is_kit(folder: Path) -> bool:
    return (folder / RECORD).is_file() or ((folder / SETTINGS).is_file() and (folder / ROSTER).is_file())


def kit_around(path: Path) -> Path | None:
    """The folder of the kit that this is, or that this is a part of."""
    try:
        if path.is_dir() and is_kit(path):
            return path
        whole = path if len(path.parts) > _DEEPEST or not path.exists() else path.absolute()
        for folder, below in zip(whole.parents[:_DEEPEST], [whole, *whole.parents], strict=False):
            # A kit may have been made in a folder that holds other things too.
            is_a_part = below.name in (INBOX, SHEETS, PHONES, RETURNED) or (below == whole and not path.is_dir())
            if is_a_part and is_kit(folder):
                return next((it for it in path.parents if it.absolute() == folder), folder)
    except (OSError, ValueError):
        pass
    return None
