"""Where the data and templates are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def bundled(name: str) -> Path:
    """The folder "data" or "templates": inside the installed package, or at the top of a checkout."""
    installed = PACKAGE / name
    return installed if installed.is_dir() else PACKAGE.parent.parent / name


def is_bundled(file: object) -> bool:
    """Whether a file is one of our own, and so is known to be UTF-8."""
    return isinstance(file, Path) and any(file.is_relative_to(bundled(name)) for name in ("data", "templates"))
