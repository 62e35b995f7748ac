"""Every printed word is in the templates folder. Here each becomes a Greek one, 30% longer."""

import json
import math
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import jinja2
import pytest
import yaml

import pdfs
import sheetsmith
from read_aloud import read_aloud
from sheetsmith.pages.kit.setup import PARTS

LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "αβςδεφγηιξκλμνοπθρστυωψχυζΑΒΣΔΕΦΓΗΙΞΚΛΜΝΟΠΘΡΣΤΥΩΨΧΥΖ"
)
KEYS = {"skilled", "lucky", "minus", "blank", "plus", "or", "name", "party", "character"}
HEROES = {
    "bigfoot": """
name: Άλφα
player: Βήτα
descriptor: Γάμμα
noun: Δέλτα
strengths: [Ένα, Δύο, Τρία, Τέσσερα, Πέντε, Έξι, {name: Επτά, stressed: yes}]
struggle: Οκτώ
tricks: [{name: Εννέα, tricks_up: Ένα, used: yes}]
treasures: [{name: Δέκα, action: Φως}, {name: Έντεκα, permanent: yes}]
history: [{move: add-strength, args: [Επτά]}]
""",
    "fsl": """
name: Άλφα
player: Βήτα
tag: lucky
positive_traits: [Ένα, Δύο, {name: Τρία, fickle: yes}]
negative_traits: [Οκτώ]
artifacts:
  - {name: Δέκα, effect: advantage, skill: d12}
  - {name: Έντεκα, effect: fickle}
  - {name: Φως, effect: disadvantage}
history: [{move: award, args: ["2"]}]
""",
}
HOUSES = {
    "bigfoot": "{starting_value: 3, maximum_value: 17, undefined_value: 1, boosts_stack: yes}",
    "fsl": "{max_positive_traits: 8, traits_stack: no, ties_succeed: no, advantage_cancels: yes, max_award: 4, "
    "xp_cost: {trait: 1, luck: 2, skill: 3, remove_negative: 2, exchange: 1}}",
}


def greek(text):
    def longer(word):
        if not word[1]:
            return word[0]
        return (word[1] + word[1][-1].lower() * math.ceil(len(word[1]) * 0.3)).translate(LETTERS)

    return re.sub(r"\{\w+\}|&nbsp;|<br>|\bd(?=\d|\{|$)|([A-Za-z]+)", longer, text)


def greek_template(source, is_sheet):
    """Its text, and the strings in its expressions but for those that name a rule, a file or a value."""
    pieces, before = [], ""
    for _, kind, text in jinja2.Environment(keep_trailing_newline=True).lex(re.sub(r"(\s*)(\{[%{])-", r"\2", source)):
        is_key = before == "==" or text[1:-1] in KEYS or re.fullmatch(r".\w+[_./][\w./]+.", text)
        if kind == "data":
            lines = re.split(r"(?m)(^## .*$)", text) if is_sheet else [text]
            text = "".join(line if at % 2 else greek(line) for at, line in enumerate(lines))
        elif kind == "string" and not is_key:
            text = greek(text)
        pieces.append(text)
        before = text if kind != "whitespace" else before
    return "".join(pieces)


def translated(run, game):
    run("templates", game, "-o", "greek")
    for path in Path("greek").glob("*/*.j2"):
        path.write_text(greek_template(path.read_text("utf-8"), path.name == "sheet.md.j2"), "utf-8")
    for path in Path("greek").glob("*/*.yaml"):
        values = yaml.safe_load(path.read_text("utf-8"))
        own = values.get("terms", values)
        own |= {key: greek(it) if isinstance(it, str) else list(map(greek, it)) for key, it in own.items()}
        values |= {"title": "Ωμέγα", "language": "el"} if "terms" in values else {}
        path.write_text(yaml.safe_dump(values, allow_unicode=True), "utf-8")
    return "--templates", "greek"


def english_in(text, game):
    """The words in Latin letters that are neither the credit's, a die's nor the names of files, parts and commands."""
    credit = sheetsmith.find_game(game).credit
    allowed = set(re.findall("[A-Za-z]+", f"{credit.short} {credit.full} d {' '.join(PARTS)}"))
    text = re.sub(r"\S*\.(pdf|csv|yaml)|\w+/|sheetsmith kit .*", "", text)
    return set(re.findall("[A-Za-z]+", text)) - allowed


def all_of(pdf):
    """What a PDF draws, says and offers."""
    widgets = [it for page in range(len(pdfs.drawn(pdf))) for it in pdfs.widgets(pdf, page)] if pdfs.stored(pdf) else []
    shown = [option if isinstance(option, str) else option[1] for it in widgets for option in it.get("/Opt", ())]
    tagged = [read_aloud(pdf).said] if b"StructTreeRoot" in Path(pdf).read_bytes() else []
    return "\n".join([*pdfs.drawn(pdf), *shown, *tagged, pdfs.title(pdf)])


@pytest.mark.parametrize("house", [False, True])
@pytest.mark.parametrize("game", HEROES)
def test_no_english_is_left_and_nothing_is_refused(run, game, house):
    Path("hero.yaml").write_text(f"game: {game}{HEROES[game]}", "utf-8")
    Path("house.yaml").write_text(f"game: {game}\nrules: {HOUSES[game] if house else '{}'}\ntext: Ναι\n", "utf-8")
    shared = (*translated(run, game), *(("--rules", "house.yaml") if house else ()))
    calls = {"blank": ("blank", game), "zine": ("booklet", game, "--layout", "zine")}
    calls |= {
        f"large-{it}": (it, "hero.yaml" if it == "sheet" else game, "--large-print") for it in ("sheet", "handout")
    }
    for name, call in calls.items():
        run(*call, *shared, "-o", f"kit/{name}.pdf")
    # An adventure's story is data, and is only in English.
    run("kit", "hero.yaml", *shared, "--parts", ",".join(set(PARTS) - {"adventure"}), "-o", "kit/kit")
    run("sheet", "hero.yaml", "hero.yaml", *shared, "-o", "party.md")
    texts = {path.name: all_of(path) for path in Path("kit").rglob("*.pdf") if "fold" not in path.name}
    (page,) = (path.read_text("utf-8") for path in Path("kit/kit/phones").iterdir())
    texts["page"] = unescape(re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", page))
    texts["script"] = " ".join(json.loads(re.search('id="data">(.*)</script>', page)[1])["games"][0]["words"].values())
    texts["party"] = Path("party.md").read_text("utf-8").replace("Sheetsmith", "").rpartition("<!--")[0]
    left = {name: english_in(re.sub(r"\{\w+\}", "", text), game) for name, text in texts.items()}
    assert {name: words for name, words in left.items() if words} == {} and len(texts) > 9
    (sheet,) = Path("kit/kit/sheets").glob("*.pdf")
    back, given = (sheetsmith.load(it, rules=["house.yaml"] * house)[0].character for it in (sheet, "hero.yaml"))
    assert replace(back, table="") == given
