"""An SVG file in; a PNG of it out, drawn by resvg.

resvg would open any file that a drawing names, so it gets our own copy, which refers to nothing outside itself. It runs
in another Python process, since a few lines of filters or patterns can take any amount of time and memory.
"""

import io
import json
import re
import subprocess
import sys
from base64 import b64decode, b64encode
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from PIL import Image

from ..core import limits
from ..core.words import quote
from ..system.font_files import bundled_fonts, package_folder

_SVG = "http://www.w3.org/2000/svg"
_RENAMED = {"http://www.w3.org/1999/xlink href": "href", "http://www.w3.org/XML/1998/namespace space": "xml:space"}
_XML = re.compile(rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<\0|\xfe\xff\0<")
_LENGTH = re.compile(r"\s*\+?((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)([a-z]*)\s*", re.IGNORECASE | re.ASCII)
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "ex": 8}
_UNSIZED = (300, 150)
"""What a browser gives a drawing that states no size."""
_UPRIGHT = (0.5, 1)
"""The width of any page, as a share of its height, lies between these."""
_EMBEDDED = ("PNG", "JPEG", "GIF", "WEBP")
_SANS, _SERIF = "Fira Sans", "IBM Plex Serif"
_FAMILY = re.compile(r"(?<=font-family:)[^;}!]*")
_HAS_SERIFS = re.compile(r"(?<!sans-)serif|times|georgia|garamond|palatino|cambria|baskerville", re.IGNORECASE)
_SIMPLIFY = "Simplify it, or save it as a PNG."

_DRAW = """
import json, sys
folder, memory, options = json.load(sys.stdin.buffer)
if sys.platform == "linux":
    import resource
    if resource.getrlimit(resource.RLIMIT_AS)[0] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
sys.path.append(folder)
from resvg_py import svg_to_bytes
sys.stdout.buffer.write(svg_to_bytes(**options))
"""


class SvgError(ValueError):
    """Carries the rest of a sentence about a drawing."""


class Drawn(NamedTuple):
    """A drawing on white, and its own `width` in points."""

    png: bytes
    width: float


def is_xml(data: bytes) -> bool:
    """Whether a file starts as an SVG does, and no other kind of picture."""
    return bool(_XML.match(data))


@lru_cache(maxsize=4)
def drawn(data: bytes, longest: int, fills_page: bool = False) -> Drawn:
    """With `longest` pixels on its longer side. One that `fills_page` spends none on what no page would show."""
    root = _Copier().copy(data)
    width, height = _size(root)
    if not _view_box(root):
        root.set("viewBox", f"0 0 {width} {height}")
    shape = width / height
    if fills_page:
        shape = min(max(shape, _UPRIGHT[0]), _UPRIGHT[1])
        root.set("preserveAspectRatio", "xMidYMid slice")
    root.set("width", str(max(1, round(longest * min(1, shape)))))
    root.set("height", str(max(1, round(longest / max(1, shape)))))
    return Drawn(_png(tostring(root, "unicode")), width / _PIXELS_IN["pt"])


class _Copier:
    """Copies what resvg needs of a drawing, and of those embedded in it, which share its limits."""

    def __init__(self) -> None:
        self._elements = self._pixels = 0

    def copy(self, data: bytes, depth: int = 0) -> Element:
        root = self._parsed(data, depth)
        if root.tag != "svg":
            raise ValueError
        root.set("xmlns", _SVG)
        # Of two elements with one id, resvg may take either.
        named: dict[str, list[Element]] = {}
        for element in root.iter():
            named.setdefault(f"#{element.get('id')}", []).append(element)
            _choose_fonts(element)
            address = element.attrib.pop("href", "").strip()
            if inside := address and self._inside(element.tag, address, depth):
                element.set("href", inside)
        self._count(_copies(root, named, {}, depth))
        return root

    def _parsed(self, data: bytes, depth: int) -> Element:
        """ElementTree's own parser cannot be stopped at an entity or at a depth."""
        parser, builder, tags = expat.ParserCreate(namespace_separator=" "), TreeBuilder(), list[str]()

        def start(name: str, attributes: dict[str, str]) -> None:
            self._count(1)
            _check_depth(depth + len(tags))
            space, _, tag = name.rpartition(" ")
            # resvg passes over an element that it does not know, with all that is in it.
            tags.append(tag if space in ("", _SVG) else "foreign")
            renamed = ((_RENAMED.get(key, key), value) for key, value in attributes.items())
            builder.start(tags[-1], {key: value for key, value in renamed if " " not in key})

        def entity(_name: str, _is_parameter: bool, text: str | None, *_source: str | None) -> None:
            # Illustrator names its namespaces and styles with plain ones.
            if text is None or "&" in text or len(text) * uses > limits.PICTURE_BYTES:
                raise SvgError("has XML entities that name other files or multiply. Save it as a plain SVG.")

        uses = data.count(b"&")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = start, lambda _: builder.end(tags.pop())
        parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, entity
        try:
            parser.Parse(data.lstrip(), True)
        except (expat.ExpatError, LookupError):
            raise ValueError from None
        return builder.close()

    def _count(self, elements: int) -> None:
        self._elements += elements
        if self._elements > limits.SVG_ELEMENTS:
            raise SvgError(f"has over {limits.SVG_ELEMENTS:,} parts, counting each copy. {_SIMPLIFY}")

    def _inside(self, tag: str, address: str, depth: int) -> str:
        """An address that resvg cannot take for a path, as it takes any that it does not know in an image."""
        if tag in ("image", "feImage") and address[:5].lower() == "data:":
            return self._embedded(address, depth)
        if tag != "image" and re.fullmatch(r"#[\w-]+" if tag == "feImage" else "#.*", address):
            return address
        if tag not in ("image", "feImage", "use"):
            # Such as a link, which is still drawn.
            return ""
        raise SvgError(f"links to {quote(address)}, and nothing outside an SVG is read. Embed that in the drawing.")

    def _embedded(self, address: str, depth: int) -> str:
        head, _, body = address.partition(",")
        data = b64decode(unquote_to_bytes(body) + b"==") if head.endswith("base64") else unquote_to_bytes(body)
        if is_xml(data):
            kind, data = "svg+xml", tostring(self.copy(data, depth + limits.SVG_NESTING // 4))
        else:
            with Image.open(io.BytesIO(data), formats=_EMBEDDED) as image:
                kind = "jpeg" if image.format == "MPO" else str(image.format).lower()
                self._pixels += image.width * image.height
            if self._pixels > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
        return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _check_depth(depth: int) -> None:
    if depth >= limits.SVG_NESTING:
        raise SvgError(f"is nested over {limits.SVG_NESTING} deep, or has a part that holds itself. {_SIMPLIFY}")


def _copies(element: Element, named: dict[str, list[Element]], known: dict[str, int], depth: int) -> int:
    """How many elements are added to one by each <use> in it."""
    _check_depth(depth)
    count = sum(_copies(child, named, known, depth + 1) for child in element)
    if element.tag == "use":
        if (address := element.get("href", "")) not in known:
            used = named.get(address, ())
            sizes = (len([*it.iter()]) + _copies(it, named, known, depth + 1) for it in used)
            known[address] = max(sizes, default=0)
        count += known[address]
    return count


def _choose_fonts(element: Element) -> None:
    """For a font that is not here resvg takes one with serifs, even in the place of Arial."""

    def with_fallback(families: str) -> str:
        return families if _HAS_SERIFS.search(families) or "inherit" in families else f"{families}, sans-serif"

    if families := element.get("font-family"):
        element.set("font-family", with_fallback(families))
    if style := element.get("style"):
        element.set("style", _FAMILY.sub(lambda found: with_fallback(found[0]), style))
    if element.tag == "style" and element.text:
        element.text = _FAMILY.sub(lambda found: with_fallback(found[0]), element.text)


def _size(root: Element) -> tuple[float, float]:
    """In a browser's pixels. A side that is missing, or is a percentage, follows from the view box."""
    width, height, box = _length(root.get("width", "")), _length(root.get("height", "")), _view_box(root)
    if not box:
        return width or _UNSIZED[0], height or _UNSIZED[1]
    scale = width / box[0] or height / box[1] or 1
    return width or box[0] * scale, height or box[1] * scale


def _view_box(root: Element) -> tuple[float, float] | None:
    sides = [_length(it) for it in root.get("viewBox", "").replace(",", " ").split()[2:]]
    return (sides[0], sides[1]) if len(sides) == 2 and all(sides) else None


def _length(text: str) -> float:
    """0 for one that is no use."""
    found = _LENGTH.fullmatch(text)
    length = float(found[1]) * _PIXELS_IN.get(found[2].lower(), 0) if found else 0
    return length if 1e-9 < length < 1e9 else 0


def _png(svg: str) -> bytes:
    library = package_folder("resvg_py")
    options = {
        "svg_string": svg,
        "background": "white",
        "dpi": _PIXELS_IN["in"],
        # Where resvg looks for a file, should a filter name a part that is missing.
        "resources_dir": str(library),
        "skip_system_fonts": True,
        "font_files": [str(path) for path in bundled_fonts()],
        "serif_family": _SERIF,
        **{f"{kind}_family": _SANS for kind in ("font", "sans_serif", "cursive", "fantasy", "monospace")},
    }
    job = json.dumps([str(library.parent), limits.SVG_MEMORY, options]).encode()
    # -I keeps the current folder, which may hold anyone's files, off the path of imports.
    command = [sys.executable, "-I", "-S", "-c", _DRAW]
    try:
        return subprocess.run(command, input=job, capture_output=True, timeout=limits.SVG_SECONDS, check=True).stdout
    except subprocess.TimeoutExpired:
        raise SvgError(f"takes over {limits.SVG_SECONDS} seconds to draw. {_SIMPLIFY}") from None
    except subprocess.CalledProcessError:
        raise SvgError(f"is damaged, or too intricate to draw. {_SIMPLIFY}") from None
