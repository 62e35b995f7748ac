"""Text as a workbook stores it (ECMA-376 part 1, 22.9.2.19, ST_Xstring)."""

import re

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


def unescaped(*runs: str) -> str:
    """The runs of one text, joined. Each _xHHHH_ is a UTF-16 code, and _x005F_ keeps what follows from being one."""
    text = "".join(runs)
    if "_x" not in text:
        return text
    codes = "".join(_ESCAPE.sub(lambda found: chr(int(found[1], 16)), run) for run in runs)
    # This joins surrogate pairs. Half of one stays, to be reported at its cell.
    return codes.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
