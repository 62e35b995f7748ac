"""Checked, fillable character sheets for Bigfoot and FSL. The names in `__all__` are the Python API."""

from typing import TYPE_CHECKING

from .version import __version__

if TYPE_CHECKING:
    from .api import (
        Entry,
        FileData,
        OddsTable,
        OptionError,
        Place,
        PrintOptions,
        Problem,
        Report,
        Result,
        SheetsmithError,
        advance,
        check,
        check_character,
        convert,
        diff,
        find_game,
        guess_columns,
        load,
        make_pregens,
        odds,
        write_blank,
        write_booklet,
        write_game,
        write_handout,
        write_kit,
        write_sheet,
        write_starter,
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
    "FileData",
    "OddsTable",
    "OptionError",
    "Place",
    "PrintOptions",
    "Problem",
    "Report",
    "Result",
    "SheetsmithError",
    "__version__",
    "advance",
    "check",
    "check_character",
    "convert",
    "diff",
    "find_game",
    "guess_columns",
    "load",
    "make_pregens",
    "odds",
    "write_blank",
    "write_booklet",
    "write_game",
    "write_handout",
    "write_kit",
    "write_sheet",
    "write_starter",
]
