"""The marks of Obsidian, Jekyll and Homebrewery, rewritten as HTML. A tag that begins with x- is our own.

markdown-it's plug-in for attributes is not used, as it takes the % of {width=30%} to begin a comment.
"""

import re
from collections.abc import Mapping
from html import escape
from itertools import pairwise

from ...core.words import fold

_CODE = r"(?P<code>\\.|(?P<ticks>`{1,3})[^`].{0,2000}?(?P=ticks))"
_STYLES = "width|height|color|position|margin|padding|text-|font-|background|top|left|right|bottom|float|display"
_STYLES += "|transform|mix-blend|border|opacity|filter|style|class|id|target|align|--"
ATTRIBUTES = (
    rf"\{{(?::(?!\s*\}})|[.#][A-Za-z]|(?:wide,?|-)(?=\}})|(?:\w+,){{0,5}}(?:{_STYLES})[\w-]*[=:])[^{{}}\n]{{0,500}}\}}"
)
"""kramdown's {: .note }, Pandoc's {#name width=30%} and Homebrewery's {width:100px}."""
CLASSES = r"""[A-Za-z#-](?:"[^"\n]{0,200}"|[^\s"{}]){0,500}"""
"""What follows Homebrewery's {{."""
BLOCK_ID = "[A-Za-z][A-Za-z0-9-]*|[0-9][0-9a-z]{5}"
"""What follows Obsidian's ^."""
_KNOWN_SPANS = {"pagenumber", "frontcover", "insidecover", "partcover", "backcover", "skipcounting", "resetcounting"}
_KNOWN_SPANS |= {"pen", "logo", "banner", "footnote", "attribution", "watermark"}
_RAISED = re.compile(r"(?<!\[)(\^\^?)([^\s^\[\]]{1,40})\1")

_MARKS = re.compile(
    rf"""{_CODE} | (?P<tag></?[A-Za-z][^<>]{{0,2000}}>)
    | (?P<embed>!?)\[\[(?P<note>[^\[\]\n]{{1,500}})\]\](?!\()
    | \]\((?P<address>[^()<>"\n]{{1,500}}?(?:\([^()<>\n]{{0,50}}\)[^()<>"\n]{{0,200}}?)?)
        (?P<title>[ ]+"[^"\n]{{0,500}}")?(?:[ ]+=(?P<wide>\d*%?)x(?P<tall>\d*))?[ ]*\)
    | (?<![\w=])==(?=[^\s=])(?=.{{1,1000}}?(?<=\S)==)(?P<mark>) | (?<=[^\s=])==(?!=)(?P<unmark>)
    | \{{\{{(?P<span>{CLASSES})(?:[ ](?![-|+*=~/][ ])|(?=\}}\}}))(?=.{{0,2000}}?\}}\}}) | (?P<unspan>\}}\}})
    | (?P<attributes>{ATTRIBUTES})
    | (?<=\s)\^(?P<block>{BLOCK_ID})\Z | (?P<meaning>[ ]::[ ])
    | :(?P<icon>(?:df|fa[srb]|gi|ei)_\w{{1,40}}):
    | (?<=[\w*]):(?P<field>:)(?=[ ]) | (?m:^)\*\[(?P<short>[^\]\n]{{1,50}})\]:""",
    re.VERBOSE | re.DOTALL,
)
_AMONG_WORDS = re.compile(r"(?<=\s)\{[^:}][^}]*\}(?! *(?:\n|\Z|\{))")
_MAY_HAVE_MARKS = re.compile(r"[{^]|\[\[|\]\(|==|:: |:\w+_|\*\[")
_FILE = re.compile(r".*\.[A-Za-z0-9]{2,5}(?:#.*)?|#.*")
_SIZE = re.compile(r"(\d+)(?:x(\d+))?")
_ATTRIBUTE = re.compile(r"""([.#]?)([\w-]+)(?:[=:] ?("[^"]*"|'[^']*'|[^\s,;}]*))?""")


def as_html(text: str, is_a_brew: bool) -> str:
    """The words of a paragraph, a heading or a cell. Only in a brew is {{any word}} a span, and 1^st^ raised."""
    if not _MAY_HAVE_MARKS.search(text):
        return text
    rewritten = _MARKS.sub(_Marks(is_a_brew), text)
    if is_a_brew:
        rewritten = _RAISED.sub(
            lambda it: "<x-{0}>{1}</x-{0}>".format("sub" if it[1] == "^^" else "sup", it[2]), rewritten
        )
    # Each of Homebrewery's terms has a line of its own.
    lines = rewritten.split("\n")
    ends = ("<br>" if "<x-term/>" in line + following else "\n" for line, following in pairwise(lines))
    return "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True)).replace("<x-term/>", " ")


def attributes_in(text: str) -> dict[str, str]:
    """Those in braces, or after Homebrewery's {{, where a bare word is a class."""
    found, classes = {}, []
    for sign, name, value in _ATTRIBUTE.findall(text):
        if sign == "#":
            found["id"] = name
        elif name == "style":
            found |= attributes_in(value)
        elif value and name != "class":
            found[name.lower()] = value.strip("\"'")
        else:
            classes.append(value.strip("\"'") or name)
    return found | ({"class": " ".join(classes)} if classes else {})


def split_size(words: str) -> tuple[str, dict[str, str]]:
    """A picture's description, and the size that Obsidian puts after a bar: |200 or |200x100."""
    description, bar, last = words.rpartition("|")
    if bar and (size := _SIZE.fullmatch(last.strip())):
        return description, {"width": size[1]}
    return words, {}


class _Marks:
    """Rewrites the marks of one text. A closing mark is text unless one is open."""

    def __init__(self, is_a_brew: bool) -> None:
        self._is_a_brew, self._spans = is_a_brew, 0
        self._is_marked = False

    def __call__(self, found: re.Match[str]) -> str:
        if found["note"]:
            return _wiki_link(found["note"], bool(found["embed"]))
        if address := found["address"]:
            address = f"<{address.strip()}>" if " " in address and _FILE.fullmatch(address.strip()) else address
            size = {"width": found["wide"] or "", "height": found["tall"] or ""}
            return f"]({address}{found['title'] or ''})" + (_tag("x-set", size, "/>") if any(size.values()) else "")
        if found["mark"] is not None or (found["unmark"] is not None and self._is_marked):
            self._is_marked = not self._is_marked
            return "<x-mark>" if self._is_marked else "</x-mark>"
        if (classes := found["span"]) and ((found[0][-1] == " " and self._is_a_brew) or _is_decoration(classes)):
            self._spans += 1
            return _tag("x-span", attributes_in(classes))
        if found["unspan"] and self._spans:
            self._spans -= 1
            return "</x-span>"
        # Those in the middle of a sentence belong to nothing, and so are its words.
        if found["attributes"] and not _AMONG_WORDS.match(found.string, found.start()):
            return _tag("x-set", attributes_in(found[0]), "/>")
        if found["block"]:
            return _tag("x-set", {"id": found["block"]}, "/>")
        if found["short"]:
            return f"{'<br>' * bool(found.start())}**{found['short']}:**"
        if found["icon"]:
            return die[0] if (die := re.search(r"(?<=df_)d\d+", found["icon"])) else ""
        if found["field"]:
            return ":"
        return "<x-term/>" if found["meaning"] else found[0]


def _is_decoration(classes: str) -> bool:
    """{{pageNumber,auto}} is, and {{name}} is someone's text."""
    return fold(classes) in _KNOWN_SPANS or bool(re.match(r"watercolor\d|[\w-]+(?:,[A-Za-z]|:\S)", classes))


def _wiki_link(inside: str, embeds: bool) -> str:
    inside, size = split_size(inside) if embeds else (inside, {})
    address, _, words = (part.strip() for part in inside.partition("|"))
    if embeds and _FILE.fullmatch(name := address.partition("#")[0]) and not name.lower().endswith(".md"):
        return _tag("img", {"src": name, "alt": words, "x-anywhere": "yes", **size})
    if embeds:
        return _tag("x-embed", {"href": address}, "/>")
    path, *places = address.split("#")
    # A number before a note's name only puts it in order.
    steps = filter(None, [re.sub(r"^(?:.*/)?(?:\d+[ ._-]+)?", "", path), *(it for it in places if it[:1] != "^")])
    return f"{_tag('x-link', {'href': address})}{words or ': '.join(steps)}</x-link>"


def _tag(name: str, attributes: Mapping[str, str], end: str = ">") -> str:
    return f"<{name}" + "".join(f' {key}="{escape(value)}"' for key, value in attributes.items() if value) + end
