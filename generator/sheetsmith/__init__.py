"""Checked, fillable character sheets for Bigfoot and FSL. The names in `__all__` are the Python API."""

from typing import TYPE_CHECKING

from .version import __version__

if TYPE_CHECKING:
    from .api import (
        Entry,
        OddsTable,
        Place,
        PrintOptions,
        Problem,
        Report,
        SheetsmithError,
        check,
        check_character,
        find_game,
        load,
        odds,
        write_blank,
        write_sheet,
    )
else:

    def __getattr__(name: str) -> object:
        # Every command imports this package, and most need only a part of the API.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Entry",
    "OddsTable",
    "Place",
    "PrintOptions",
    "Problem",
    "Report",
    "SheetsmithError",
    "__version__",
    "check",
    "check_character",
    "find_game",
    "load",
    "odds",
    "write_blank",
    "write_sheet",
]
