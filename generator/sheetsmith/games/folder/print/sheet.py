"""A described game's sheet: who the character is, its panels, room for notes, and the rules below."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ....core import blocks as b
from ....core.art import Drawing, Part, Shape, line
from ....core.sheet import FOOTER, SheetDesign, labelled, notes, who_plays
from ..base import DescribedRules
from ..description import Field
from .controls import Controls, Sizes
from .packing import Packing
from .panels import Contents, Group, Items, odds_panels
from .tracks import Tracks

_SIZES = (
    Sizes(title=34, portrait=140, name=26, label=13, value=28, row=44, spare=3, rules=10, gap=10, padding=9),
    Sizes(title=30, portrait=120, name=22, label=12, value=22, row=35, spare=2, rules=9.5, gap=8, padding=7),
    Sizes(title=26, portrait=104, name=20, label=11, value=18, row=29, spare=2, rules=9, gap=7, padding=6),
    Sizes(title=22, portrait=92, name=18, label=10, value=15, row=25, spare=1, rules=9, gap=6, padding=5),
    Sizes(title=20, portrait=80, name=16, label=9.5, value=14, row=24, spare=1, rules=9, gap=5, padding=5),
)
"""From the roomiest to the closest. The first that leaves room for notes is used."""
_BESIDE_THE_PORTRAIT = 4
_SHORT_LABEL = 18
_MOST_IN_A_PANEL = 12
_MOST_LINES = 14


def design(game: DescribedRules, example: Any) -> SheetDesign:
    """`example` is a new character, which shows how long the lists and tracks are likely to be."""
    tracks = Tracks(game, example)

    def to_fit(is_finished: bool) -> Iterator[SheetDesign]:
        return (_page(Controls(game, example, tracks, sizes, is_finished)) for sizes in _SIZES)

    return replace(next(to_fit(True)), to_fit=to_fit)


def _page(controls: Controls) -> SheetDesign:
    fields, sizes = controls.game.described.fields.values(), controls.sizes
    who = [it for it in fields if _says_who(it, controls)][:_BESIDE_THE_PORTRAIT]
    panels = _panels([it for it in fields if it not in who], controls)
    packing = Packing([*panels, *odds_panels(controls)], sizes, controls.words("sheet.untitled"))
    lists = [it for it in panels if isinstance(it, Items)]
    for items, slack in [(it, packing.slack(it)) for it in lists]:
        items.fill(slack)
    below = [notes(controls.words("notes"), beside=True), b.Prose("summary", sizes.rules, columns=2), FOOTER]
    page = b.Stack([_head(who, controls), *packing.rows(), *below], sizes.gap)
    return SheetDesign(page, [it.listing for it in lists])


def _says_who(field: Field, controls: Controls) -> bool:
    is_a_line = field.is_stored and field.lines == 1 and controls.is_wordy(field)
    return is_a_line and not field.group and len(field.label) <= _SHORT_LABEL and not controls.roll_of(field)


def _panels(fields: Sequence[Field], controls: Controls) -> list[Contents]:
    """A list and a long text have a panel each, and all else that has no group shares one."""
    groups: dict[str | Field, list[Field]] = {}
    for field in fields:
        is_alone = field.kind == "list" or (field.lines > 1 and not field.group)
        groups.setdefault(field if is_alone else field.group, []).append(field)
    panels: list[Contents] = []
    for key, held in groups.items():
        if held[0].kind == "list":
            panels.append(Items(held[0], controls))
            continue
        title = controls.words.terms.renamed(key) if isinstance(key, str) else ""
        # With no group to give them an order, fields are set sort by sort.
        held = held if title else sorted(held, key=lambda it: (not controls.roll_of(it), _ORDER.get(it.kind, 0)))
        for at, some in enumerate(_parted(held)):
            panels.append(Group(controls.words("continued", title=title) if at and title else title, some, controls))
    return panels


_ORDER = {"die": 1, "track": 2, "text": 3, "tick": 4}


def _parted(fields: Sequence[Field]) -> list[list[Field]]:
    """A panel is never split between pages, so a long group takes several of about one length."""
    most = -(-len(fields) // -(-len(fields) // _MOST_IN_A_PANEL))
    parts: list[list[Field]] = [[]]
    for field in fields:
        if parts[-1] and (len(parts[-1]) == most or sum(it.lines for it in [*parts[-1], field]) > _MOST_LINES):
            parts.append([])
        parts[-1].append(field)
    return parts


def _head(who: Sequence[Field], controls: Controls) -> b.Block:
    words, sizes = controls.words, controls.sizes
    name = labelled(words("sheet.name"), b.TextField(("name",), "", sizes.name + 10, sizes.name, bold=True))
    lines = [b.Row([_line(it, controls) for it in who[at : at + 2]], gap=10) for at in range(0, len(who), 2)]
    player = who_plays(labels=(words("sheet.player"), words("sheet.table")))
    left = b.Stack([_masthead(controls), name, *lines, player])
    return b.Row([left, b.Panel(b.Portrait(), 6, 6)], [b.REST, sizes.portrait], 12, sizes.portrait)


def _line(field: Field, controls: Controls) -> b.Block:
    """A field on its line, or in its box, over any hint."""
    control, wide, _ = controls.of(field, (field.name,))
    label = b.Label(controls.label(field), on_line=True)
    if field.of:
        row = b.Row([label, control], [b.FIT, min(max(wide, 90), 110)], 4, 22)
    else:
        row = b.Row([label, control], [b.FIT, b.REST], 4, 22)
    hint = "" if controls.is_finished else controls.hint(field)
    return b.Stack([b.Space(4), row, *([b.Space(1), b.Label(hint, 8, "italic", wraps=True)] if hint else [])])


def _masthead(controls: Controls) -> b.Block:
    game, size = controls.game, controls.sizes.title
    title: list[b.Block] = [b.Heading(game.title, size=size, level=1)]
    title += [b.Label(game.words.tagline, 9, "italic", wraps=True)] if game.words.tagline else []
    emblem = Drawing(size + 4, size + 8, game.look().emblem(size + 4, size + 4))
    event = b.Masthead(lambda width, height: (), size + 8, scenery=emblem)
    return b.Layers([b.Art(_ground), b.Row([b.Stack([*title, b.Space(4)]), event], [b.FIT, b.REST], 8)])


def _ground(width: float, height: float) -> list[Part]:
    lines = ((height, 1.4), (height + 2.4, 0.4))
    return [Shape(line((0, y), (width, y)), None, "accent", weight) for y, weight in lines]
