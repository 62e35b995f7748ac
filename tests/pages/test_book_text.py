"""What the booklets, zines and handouts say."""

import io
import json
import re
from dataclasses import replace
from functools import cache
from html import escape

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from books import booklet_bytes, handout_bytes, house_rules_bytes
from pdfs import drawn, squeezed
from sheetsmith.catalog import Catalog, by_the_book
from sheetsmith.core.paper import PrintOptions
from support import ROOT, reference

LETTER = PrintOptions()
TAUGHT = {
    "B1": ("Make a character", "a descriptor and a noun", "Either part may be several words"),
    "B2": ("Make a character", "two for the descriptor and two for the noun"),
    "B3": ("Make a character", "Your one Struggle is something that you find harder"),
    "B4": ("Make a character", "Each Strength is worth 5", "It is worth 1, and always will be"),
    "B5": ("Make a character", "gear, a resource, a contact, a supernatural gift or a super power. Name just one"),
    "B6": ("The small print", "exactly one Struggle, at least four Strengths and at least one Trick", "no limit"),
    "B7": ("The small print", "an odd number from 5 to 15"),
    "B8": ("Level up", "Only one of your Strengths may be that high, Stressed or not"),
    "B9": ("The small print", "never to the Struggle. No Strength has two"),
    "B10": ("The small print", "Our ruling: no two Strengths share a name"),
    "B11": ("Go one step up", "tied to a kind of action", "permanent, and works once a scene", "cost no level-up"),
    "B12": ("The small print", "every 2 points that a Strength has above 5", "a traded Struggle leaves no tracks"),
    "B13": ("Roll the dice", "Undefined, and its value is 3"),
    "B14": ("Roll the dice", "Doubles are Good, whatever your value", "Exactly one six is Fair, whatever"),
    "B15": ("Roll the dice", "multiply the dice. At or under your value is Great. Over it is Troubled"),
    "B16": ("Roll the dice", "A setback, whether or not you reach your aim", "Beyond human"),
    "B17": ("Out on the trail", "steps of 2, and never take a value below 1 or above 15"),
    "B17 ruling": ("Stress and healing", "Our ruling: apply Stress first", "shifted up by 2, is 3"),
    "B18": ("Out on the trail", "1 Struggle or Stressed 9 Greatly Improved", "7 Improved 15 Maximum"),
    "B19": ("Go one step up", "once a scene. Our ruling: it works even when that Strength is Stressed"),
    "B20": ("Go one step up", "must be unstressed", "Our ruling: you cannot Push your Struggle or an Undefined"),
    "B21": ("Go one step up", "Our ruling: a roll goes up one step at most"),
    "B22": ("Stress and healing", "never your Struggle", "Our ruling: it must be one that is not Stressed yet"),
    "B23": ("Stress and healing", "counts as 1. Leave its value"),
    "B24": ("Stress and healing", "Stressed Out and leave the scene", "clears all your Stress"),
    "B25": ("Level up", "stop at the first no", "Our ruling: a Treasure counts as a Trick"),
    "B26": ("Level up", "Raise a Strength by 2", "Gain a Strength at 5", "Gain a Trick", "Take a new Struggle"),
    "B27": ("Level up", "That is free. Our ruling: the new one keeps the old one’s value, and a Trick stays tied"),
    "F1": ("Make a character", "steady hand d6 d4", "good timing d4 d6", "Our ruling: the tag stays"),
    "F2": ("Make a character", "three positive traits", "one negative trait"),
    "F3": ("The small print", "Skill die is d4, d6, d8, d10 or d12", "Luck die is d4, d6, d8 or d10"),
    "F4": ("The small print", "three to nine positive traits, and at least one negative"),
    "F4 ruling": ("Grow with experience", "Our ruling: nothing takes a positive trait away"),
    "F5": ("Make a character", "and never more", "Our ruling: you cannot take the same trait twice"),
    "F6": ("Turns of fortune", "with any other, even a d2, d7 or d20"),
    "F7": ("The small print", "d6/d6 3 4", "nine positive traits 33 34"),
    "F8": ("Roll the dice", "steps of 3", "top 5% of human feats", "11.1% of rolls", "superhuman"),
    "F9": ("Roll the dice", "Our ruling: plus adds, minus subtracts and blank multiplies", "3–4 multiply"),
    "F10": ("Roll the dice", "Our ruling: only traits that fit", "They all add up, and may take it to zero or below"),
    "F11": ("Roll the dice", "always Skill minus Luck, and may go below zero. Our ruling"),
    "F12": ("Roll the dice", "Our ruling: a result that equals the target succeeds too"),
    "F13": ("Turns of fortune", "subtract into add", "multiply into subtract", "add into multiply"),
    "F14": ("Turns of fortune", "Our ruling: with several, each looks once at the face", "do not cancel"),
    "F15": ("Grow with experience", "up to 3 XP, or perhaps none", "carries over"),
    "F16": ("Grow with experience", "1 XP One negative", "2 XP A new", "3 XP The next Luck", "4 XP The next Skill"),
    "F17": ("Grow with experience", "Once you have nine", "Our ruling: an exchange is free"),
    "F18": ("Grow with experience", "A curse or a mishap may give you another negative trait"),
    "F19": ("Grow with experience", "invited, never required"),
    "F silence": ("The small print", "no rules for harm, for opposed rolls or for what earns XP"),
    "F upgrades": ("Know your odds", "at target 0 from 91.7% to 86.1%"),
}


def says(text, *phrases):
    assert [phrase for phrase in phrases if squeezed(phrase) not in squeezed(text)] == []


@cache
def chapters(game):
    """Each page's text, by the chapter that the contents give for it."""
    pages = drawn(booklet_bytes(by_the_book(game), LETTER))
    contents = re.split("Find your way|Contents", pages[1])[1].split("hurry")[0]
    return {title.strip(): pages[int(page) - 1] for title, page in re.findall(r"(\D+) (\d+)", contents)}


def printed(game):
    """The text of the booklet, the zine and the handout."""
    pdfs = (booklet_bytes(game, LETTER), booklet_bytes(game, LETTER, layout="zine"), handout_bytes(game, LETTER))
    # PDFium reorders the words of a zine's upside-down panels.
    return [" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages) for pdf in pdfs]


def housed(tmp_path, game, text):
    (tmp_path / "house.yaml").write_text(f"game: {game}\n{text}", encoding="utf-8")
    return Catalog([tmp_path / "house.yaml"])[game]


@pytest.mark.parametrize("rule", TAUGHT)
def test_each_rule_is_taught_on_the_page_that_the_contents_give(rule):
    chapter, *phrases = TAUGHT[rule]
    says(chapters("bigfoot" if rule[0] == "B" else "fsl")[chapter], chapter, *phrases)


def test_the_manual_and_the_booklets_have_the_same_numbered_rules():
    numbered = set(re.findall(r"^\| ([BF]\d+) ", (ROOT / "docs/rules.md").read_text(encoding="utf-8"), re.M))
    assert numbered == {rule for rule in TAUGHT if " " not in rule}
    assert len(numbered) == 27 + 19


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_the_credit_is_in_full_in_the_booklet_and_in_short_elsewhere(game):
    credit = by_the_book(game).credit
    for text, owed in zip(printed(by_the_book(game)), (credit.full, credit.short, credit.short), strict=True):
        says(text, owed)
        assert "†" not in text


def test_worked_examples_reach_the_right_outcomes():
    says(chapters("bigfoot")["Go one step up"], "1 × 4 = 4, not over her 5: Great", "makes it Super")
    says(chapters("bigfoot")["Go one step up"], "2 × 5 = 10, over her 3: Troubled", "Pushes to Fair")
    says(chapters("fsl")["A night’s work"], "(2 − 1) − 4 = −3 misses", "(5 + 2) + 2 = 9 ties", "and so succeeds")


def test_the_short_books_explain_each_word_that_they_use():
    for text in printed(by_the_book("bigfoot")):
        says(text, "A Trick from the GM", "it is Undefined: 3")
        # A 3 with no reason given reads as Undefined, which cannot be pushed.
        assert re.search(r"GM\s+shifts\s+her[^.]*\.\s+The\s+dice\s+make\s+2\s×\s5", text)
    for text in printed(by_the_book("fsl"))[1:]:
        says(text, "Pick a tag")


def test_the_zine_has_the_odds_of_both_tags():
    says(printed(by_the_book("fsl"))[1], "Target d4/d6 d6/d4 d12/d10 0 81 92 88 3 63 69 78")


def test_no_example_buys_a_trait_that_the_house_forbids(tmp_path):
    text = booklet_bytes(housed(tmp_path, "fsl", "rules: {max_positive_traits: 3}"), LETTER, suffix=".md").decode()
    says(text, "You have three† positive traits", "She has saved 4 XP. She pays 3 to raise her Luck")


def test_printed_odds_are_the_reference_odds():
    for row in reference("bigfoot-odds"):
        counts = [int(row[name]) for name in ("troubled", "fair", "good", "great")]
        shares = [int(100 * count / 36 + 0.5) or "–" for count in (*counts, sum(counts[1:]))]
        assert " ".join(map(str, [row["value"], *shares])) in chapters("bigfoot")["Know your odds"]
    rows = {}
    for row in reference("fsl-odds"):
        if (row["modifier"], row["mode"]) == ("0", "normal") and (row["skill"], row["luck"]) != ("d4", "d4"):
            share = (200 * int(row["successes"]) // int(row["total"]) + 1) // 2
            rows.setdefault(f"{row['skill']}/{row['luck']}", []).append(str(share))
    assert len(rows) == 19
    for dice, shares in rows.items():
        assert " ".join([dice, *shares]) in chapters("fsl")["As your dice grow"]


def test_no_number_is_typed_into_a_template():
    files = [path for path in (ROOT / "templates").rglob("*.j2") if path.name != "sheet.md.j2"]
    assert len(files) >= 10
    for path in files:
        words = re.sub(r"\{[{%#].*?[}%#]\}", "", path.read_text(encoding="utf-8"), flags=re.S)
        # Numbered steps, "in 100" and the d6 that stands in for a Fudge die are no rule's numbers.
        assert re.findall(r".{0,20}\d.{0,20}", re.sub(r"(?m)^[>#]* ?\d\. |\b100\b|\ba d6", "", words)) == [], path


def test_a_number_that_no_house_can_change_still_comes_from_the_rules():
    game = by_the_book("bigfoot")
    for text in printed(replace(game, rules=replace(game.rules, stressed_value=2, shift=4))):
        says(text, "counts as 2", "steps of 4")


def test_bigfoot_house_rules_reach_every_book_and_are_marked(tmp_path):
    rules = "rules: {starting_value: 13, maximum_value: 21, undefined_value: 7, boosts_stack: true}"
    booklet, *short = printed(housed(tmp_path, "bigfoot", rules))
    for text in (booklet, *short):
        says(text, "each Strength the value 13†" if text in short else "Each Strength is worth 13†")
        says(text, "may reach 21†" if text in short else "to 21† at most", "7†")
        says(text, "each give a step, up to Super.†", "†House rule", "2 × 5 = 10, not over her 11: Great")
        assert "one step a roll" not in text
    says(booklet, "House rule†: a Trick, a Treasure and a Push", "What a new Strength is worth 5 13")


def test_fsl_house_rules_reach_every_book_and_are_marked(tmp_path):
    rules = "rules: {max_positive_traits: 12, traits_stack: no, ties_succeed: no, advantage_cancels: yes, "
    booklet, *short = printed(housed(tmp_path, "fsl", rules + "max_award: 5, xp_cost: {luck: 7, exchange: 1}}"))
    for text in (booklet, *short):
        says(text, "up to twelve†", "by 1 at most in all.†", "a tie fails.†", "cancel each other.†", "5† XP")
        says(text, "7 XP† The next Luck die", "1 XP† One positive trait for another")
        assert not re.search("Equal or beat|add up\\.|do not cancel|succeeds too|is free", text)
    says(booklet, "(5 + 1) + 2 = 8 misses", "6.9% of rolls", "an exchange costs 1 XP", "d6/d6 7 4")
    says(short[1], "No trait 86 60 31")


def test_the_house_text_is_printed_whole_at_any_length(tmp_path):
    lines = [f"Decree {number} says that snacks are shared fairly among all who came." for number in range(130)]
    text = "\n\n".join([*lines[:40], " ".join(lines[40:90]), "> " + " ".join(lines[90:]), "x" * 500])
    game = housed(tmp_path, "bigfoot", "title: Tall Tales\ntext: |\n  " + text.replace("\n", "\n  "))
    booklet = drawn(booklet_bytes(game, LETTER))
    assert len(booklet) > 12 and len(booklet) % 4 == 0
    assert booklet[-1].startswith("Quick reference")
    for pages in (booklet, drawn(house_rules_bytes(game, LETTER))):
        whole = " ".join(pages)
        assert whole.count("Decree") == len(lines)
        says(whole, "Tall Tales", lines[-1])
        assert sum(map(len, re.findall("x{3,}", whole))) == 500


LITERAL = ["Bob <the Bold> & Co", "Hide & Seek <b> {{ 7*7 }} (", "3*4 | 2*3", '<img src="logo.png"/> back\\slash )']


@pytest.mark.parametrize("title", [*LITERAL, "1. # [a](b) `c` &amp;"])
def test_a_title_stays_text_at_every_stage(tmp_path, title):
    game = housed(tmp_path, "fsl", f"title: '{title}'\nrules: {{max_award: 4}}")
    says(drawn(handout_bytes(game, LETTER))[0], title)
    assert escape(title) in handout_bytes(game, LETTER, suffix=".html").decode()
    assert escape(title) in MarkdownIt().render(handout_bytes(game, LETTER, suffix=".md").decode())


def test_the_house_text_is_markdown_and_nothing_more(tmp_path):
    text = "**Bold** {{ 7*7 }} <script>x</script> <your name> ![cat](cat.png) ![](insert:0) [go](javascript:x) Привет"
    game = housed(tmp_path, "fsl", f"text: '{text}'")
    says(
        drawn(house_rules_bytes(game, LETTER))[0],
        "Bold {{ 7*7 }} <your name> cat (cat.png) (insert:0)",
        "Привет",
    )
    page = booklet_bytes(game, LETTER, suffix=".html").decode()
    assert "<strong>Bold</strong> {{ 7*7 }} &lt;your name&gt;" in page
    assert not re.search('<script|<img|href="javascript', page)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Gold is 2d6*10, or 3*4 | 2*3, or a*b*(c+1)*2. *Really.*", "2d6*10, or 3*4 | 2*3, or a*b*(c+1)*2. Really."),
        ("| Roll | Loot |\n|-|-|\n| 1 | Pie | or cake | hot |\n| 2 |", "Pie | or cake | hot"),
        ("> Roll | Loot\n> -|-\n> 1 | Pie \\| tart | cake", "Pie | tart | cake"),
        ('[Map](map.png "of the north") ![Cat](cat.png "asleep")', "(of the north, map.png) Cat (asleep, cat.png)"),
    ],
)
def test_markdown_drops_nothing_that_the_house_typed(tmp_path, typed, shown):
    game = housed(tmp_path, "fsl", f"text: {json.dumps(typed)}")
    says(drawn(house_rules_bytes(game, LETTER))[0], shown)
    says(booklet_bytes(game, LETTER, suffix=".html").decode().replace("<em>", ""), shown)
    markdown = booklet_bytes(game, LETTER, suffix=".md").decode()
    says(MarkdownIt().enable("table").render(markdown).replace("<em>", ""), shown)


def test_a_list_keeps_its_numbers_unless_they_are_all_alike(tmp_path):
    game = housed(tmp_path, "fsl", 'text: "2. Ruin\\n3. Rain\\n12. Gold\\n\\nThen\\n\\n1. Eat\\n1. Sleep"')
    says(drawn(house_rules_bytes(game, LETTER))[0], "2. Ruin 3. Rain 12. Gold Then 1. Eat 2. Sleep")
    assert b'<li value="12"><p>Gold' in booklet_bytes(game, LETTER, suffix=".html")
    assert '<ol start="12">' in MarkdownIt().render(booklet_bytes(game, LETTER, suffix=".md").decode())


def test_only_paper_spells_out_a_link(tmp_path):
    game = housed(tmp_path, "fsl", "text: See [the wiki](https://example.org/wiki).")
    says(drawn(house_rules_bytes(game, LETTER))[0], "the wiki (https://example.org/wiki).")
    for suffix in (".md", ".html"):
        assert booklet_bytes(game, LETTER, suffix=suffix).count(b"example.org") == 1


def test_a_letter_that_cannot_print_is_shown_once_and_traced_to_the_house(tmp_path):
    game, warnings = housed(tmp_path, "fsl", f"text: {'Long preamble. ' * 9} Roll\U0010fffd twice."), []
    booklet_bytes(game, LETTER, warnings=warnings)
    house_rules_bytes(game, LETTER, warnings=warnings)
    assert [problem.message[:25] for problem in warnings] == ['In the house rules, "Roll']


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_markdown_and_the_web_page_have_the_same_text(run, tmp_path, game):
    run("booklet", game, "-o", "rules.md")
    run("booklet", game, "-o", "rules.html")
    markdown, page = ((tmp_path / name).read_text(encoding="utf-8") for name in ("rules.md", "rules.html"))
    for rule, (_, *phrases) in TAUGHT.items():
        if rule[0] == game[0].upper() and rule != "F8":
            says(re.sub(r"[*|]", "", markdown), *phrases)
            says(re.sub(r"<[^>]*>", "", page), *phrases)
    assert not re.search(r"insert:|boxed|<>|&nbsp;|\{[{%]", markdown)
    assert re.search(r'<div class="table dense"[^>]*><table><thead><tr><th class="left">(Value|Target)<', page)
    assert not re.search(r"src=|url\((?!data:)|@import", page)
    assert set(re.findall('href="#(.*?)"', page)) == set(re.findall('<h2 id="(.*?)"', page)) != set()
