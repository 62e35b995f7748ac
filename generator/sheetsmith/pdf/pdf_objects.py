"""pypdf's objects as bytes, to be written into other files."""

import io
import re
from typing import Any

from .syntax import Shared

_LINK = re.compile(rb"(\d+) 0 R\b")


def serialised(obj: Any) -> bytes:
    obj.write_to_stream(out := io.BytesIO())
    return out.getvalue()


def opened(obj: Any) -> Shared:
    """An object with its references left open. Its links are the numbers that they had in its own file."""
    head, word, data = serialised(obj).partition(b"\nstream\n")
    return Shared(_LINK.sub(b"%d 0 R", head.replace(b"%", b"%%")), tuple(map(int, _LINK.findall(head))), word + data)
