"""What each kind of Markdown is read as, shown as the clean Markdown that we would write for it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetsmith.layout.content import Marker, texts
from sheetsmith.layout.markdown.links import Text
from sheetsmith.layout.markdown.reader import Reader
from sheetsmith.layout.markdown.tree import tree_of
from sheetsmith.layout.templates.loader import escape
from sheetsmith.pages.book.as_markdown import as_markdown


def read(markdown, **options):
    return Reader([text := Text(tree_of(markdown, **options))], on_paper=False).blocks(text)


def table(*rows):
    return "\n".join(f"| {row} |" for row in rows)


READ_AS = {
    # Comments
    "a <!-- x --> b %% y %% c": "a b c",
    "a\n%%\nx\n\ny\n%%\nb": "a b",
    "a\n\n<!--\n```\nx\n-->\n\nb": "a\n\nb",
    "- a\n- %% x %%\n- b": "- a\n- b",
    "| a | b |\n|-|-|\n<!-- | x | y | -->\n| 1 | 2 |": table("a | b", ":-- | :--", "1 | 2"),
    "a\n[//]: # (x)\n[comment]: <> (y\nz)\nb": "a b",
    "{% comment %}x{% endcomment %}a{::comment}y{:/comment}": "a",
    "a\n{% if site.gm %}\n{% if b %}x{% endif %}\ny\n{%- endif -%}\nb": "a b",
    "a {% unless b %}x{% endunless %}{% capture c %}y{% endcapture %}{% case d %}z{% endcase %}": "a",
    'a {% if page.odds == "50%" %}x{% endif %} b': "a b",
    "`{% if a %}` b {% if false %}x{% endif %}": "`{% if a %}` b",
    "a\n<style>\np {}\n</style>\n<div hidden>x</div>\n\n<p style='display: none'>y</p>": "a",
    "`<!-- a -->`\n\n```\n%% b %%\n```": "`<!-- a -->`\n\n```\n%% b %%\n```",
    "a <!-- x\n\ny": "a",
    "Roll d%%.\n\n# A\n\nOr 2d%% %% x d%% y %%{% # z %}": "Roll d%\\%.\n\n# A\n\nOr 2d%\\%",
    "I'd%% x I'd%% go": "I'd go",
    "100%% sure": "100%\\% sure",
    "50%% of a\n\nb %% x %%": "50%\\% of a\n\nb",
    "it`s %% x %% isn`t <!– y –>": "it`s isn`t",
    "```ad-note\ntitle: T\n**a** %% x %%\n\nb\n```": "> #### T\n>\n> **a**\n>\n> b",
    # Front matter
    "\n---\ntitle: x\n---\na": "a",
    "---\nWarning: spiders.\n\nPlay safely.\n\n---": "---\n\nWarning: spiders.\n\nPlay safely.\n\n---",
    "---\nlayout: page\ntags:\n- x\n---\na": "a",
    "---\r\nlayout: page\r\n---\r\na": "a",
    "---\n\nFirst, eat.\n\n---\n\na": "---\n\nFirst, eat.\n\n---\n\na",
    "```metadata\ntitle: x\n```\n\n```css\np {}\n```\n\na": "a",
    # Extensions
    "a[^n] b^[c]\n\nd\n\n[^n]: e": "a[^1] b[^2]\n\n[^1]: e\n\n[^2]: c\n\nd",
    "a\n\n[^n]: e": "a",
    "- [ ] a\n- [x] b": "- [ ] a\n- [x] b",
    "> [!tip]- Lost *now*\n> a": "> #### Lost *now*\n>\n> a",
    "> [!warning]\n> a": "> #### Warning\n>\n> a",
    "==a **b**== and 1==2, 3==4": "==a== **==b==** and 1=\\=2, 3=\\=4",
    "Term\n: meaning": "##### Term\n\nmeaning",
    "[a][r] [Note]: snacks\n\n[r]: https://example.org/\n[Note]: snacks": (
        "[a](https://example.org/) \\[Note\\]: snacks\n\n\\[Note\\]: snacks"
    ),
    # Links
    "[[#Night watch|a]] [[#Night watch]]\n\n## Night watch": (
        "[a](#night-watch) [Night watch](#night-watch)\n\n## Night watch"
    ),
    "[a](#x-1) [b](#own)\n\n## X\n\n## X\n\n## Y {#own}": "[a](#x-1) [b](#y)\n\n## X\n\n## X\n\n## Y",
    "[[Nowhere|a]] [b](gone.md) [c](#gone)": "a b c",
    "a ^first\n\n[[#^first|b]]": '<a id="first"></a>a\n\n[b](#first)',
    "> a\n\n^said\n\n[[#^said|b]] HP:: 5": '> <a id="said"></a>a\n\n[b](#said) HP: 5',
    # Jekyll
    "*[GM]: who runs it\n\n[a][r] {% raw %}{{ site.url }}{% endraw %}\n\n[r]: {{ site.baseurl }}/gone.md": (
        "**GM:** who runs it\n\na \\{\\{ site.url }}"
    ),
    "## A\n{: .no_toc }\n\n1. TOC\n{:toc}\n\n[b](https://example.org/){: .btn }": "## A\n\n[b](https://example.org/)",
    "{: .note }\na\n\nb\n{: .warning }": "> a\n\n> b",
    "| a | b |\n|-|-|\n| 1 | 2 |\n{: .wide }": table("a | b", ":-- | :--", "1 | 2"),
    "| a | b | c |\n| 1 | 2 | 3 |": table(" |  | ", ":-- | :-- | :--", "a | b | c", "1 | 2 | 3"),
    "| a | b |\n|-|-|:-:|\n| 1 | 2 | 3 |": table("a | b | ", ":-- | :-- | :--", "1 | 2 | 3"),
    "a {.half} b": "a \\{.half} b",
    "{{ 7*7 }} {{name}} {a, b} {hp:5}": "\\{\\{ 7\\*7 }} \\{\\{name}} \\{a, b} \\{hp:5}",
    # HTML
    "<details>\n<summary>A</summary>\n- b\n- c\n</details>\n\nd": "> #### A\n>\n> - b\n> - c\n\nd",
    "a\n<p></p>\nb<br/>c": "a\n\nb  \nc",
    "<div>\n\n    **a**\n\n</div>": "**a**",
    "<odd>a</odd> <b>b</b> <kbd>c</kbd> <your name> <b": "a **b** `c` \\<your name\\> \\<b",
    "<ol start=3>\n  <li>a\n  <li>b\n</ol>": "3. a\n4. b",
    "<table>\n<caption>T</caption>\n<tr><th colspan=2>a<th>b\n<tr><td rowspan=2>1<td>2<td>3\n<tr><td>4<td>5</table>": (
        "#### T\n\n" + table("a |  | b", ":-- | :-- | :--", "1 | 2 | 3", "1 | 4 | 5")
    ),
    "<table><tr><th rowspan=2>d6<th colspan=2>Wood<tr><th>Day<th>Night<tr><td>1<td colspan=2>Owl</table>": (
        table("d6 | Wood Day | Wood Night", ":-- | :-- | :--", "1 | Owl | Owl")
    ),
    "<table><tr><th colspan=2>T<tr><th>a<th>b<tr><td>1<td rowspan=9>x<tr><td>2</table>": (
        "#### T\n\n" + table("a | b", ":-- | :--", "1 | x", "2 | x")
    ),
    "<table><tr><th>a<th>b<tr><th colspan=2>Part<tr><td>1<td rowspan=2>" + "x" * 61 + "<tr><td>2</table>": (
        table("a | b", ":-- | :--", "Part | ", "1 | " + "x" * 61, "2 | ↑")
    ),
    "| a |\n|-|\n| <table><tr><td>1</td><td>b</td></tr><tr><td>2</td><td>c</td></tr></table> |": (
        table("a", ":--", "1 b <br>2 c")
    ),
    '<ol type="A" start=2><li>a</ol>': '<ol type="A">\n<li value="2">\n\na\n\n</li>\n</ol>',
    "|---+---|\n| a | b |\n|-|-|\n| 1 | 2 |\n|---+---|": table("a | b", ":-- | :--", "1 | 2"),
    "| a |\n|-|\n| <ul><li>b</li><li>c</li></ul> |": table("a", ":--", "• b<br>• c"),
    "<pre>\n a &lt;\n\n b\n</pre>": "```\n a <\n\n b\n```",
    "H<sub>2</sub>O": "H<sub>2</sub>O",
    "Gain {{your level}} and <input>": "Gain \\{\\{your level}} and \\<input\\>",
    "| a | b |\n|—|—|\n| 1 | 2 |\n|===|===|": table("a | b", ":-- | :--", "1 | 2"),
    # Homebrewery
    "{{frontCover}}\n\n{{footnote\na\n}}\n\\page\n1^st^ :df_d20: {{own b}}{{footnote x}}": "a\n\n1<sup>st</sup> d20 b",
    "| A | Slots ||\n| ^ | 1st | 2nd |\n|-|-|-|\n| 1 | 2 | 3 |": (
        table("A | Slots 1st | Slots 2nd", ":-- | :-- | :--", "1 | 2 | 3")
    ),
    "| A | — Slots — ||||\n| ^ | a | b | c | d |\n|-|-|-|-|-|\n| 1 | 2 | 3 | 4 | 5 |": (
        "#### Slots: a – d\n\n" + table("A | a | b | c | d", " | ".join([":--"] * 5), "1 | 2 | 3 | 4 | 5")
    ),
    "*Spell*\n**Time** :: 1": "*Spell*  \n**Time** 1",
    "[boss]: Ann\n\n$[boss] owes $[5]. ![back](gone.png){position:absolute}": "Ann owes \\$\\[5\\]. (gone.png)",
    "{{note,wide\n##### A\nb\n}}\n:\nc": "> ##### A\n>\n> b\n\nc",
    "{{wide\n{{pen,color:red a}} b\n}}\n\n{{pageNumber,auto}}\n{{footnote PART 1}}": "a b",
    "{{toc,wide\n# Contents\n- [{{ A}}{{ 2}}](#p2)\n}}\n\na": "a",
    "| A | B |\n| ^ | b ^|\n|-|-|\n| 1 | 2 |": table("A | B b", ":-- | :--", "1 | 2"),
    "**HP** :: 5\n**Speed** :: 30": "**HP** 5  \n**Speed** 30",
}


@pytest.mark.parametrize("typed", READ_AS)
def test_each_mark_is_read_as_its_own_program_shows_it(typed):
    assert as_markdown(read(typed)) == READ_AS[typed] + "\n"


def test_breaks_of_pages_and_columns():
    blocks = read('a\n\\page\nb\n\\column\nc\n\n<div style="page-break-after: always"></div>')
    assert [it for it in blocks if isinstance(it, Marker)] == [
        Marker.page_break,
        Marker.column_break,
        Marker.page_break,
    ]


def test_a_vault_keeps_its_lines():
    assert as_markdown(read("a\nb<br>\nc", breaks=True)) == "a  \nb  \nc\n"


@pytest.mark.parametrize("typed", READ_AS)
def test_a_value_that_a_template_prints_stays_text(typed):
    assert "".join("".join(texts(read(str(escape(typed))))).split()) == "".join(typed.split())


SHOWN = [
    *("W", "**W**", "*W W*", "==W==", "~~W~~", "`W`", "[W](#top)", "[[Note|W]]", "[W](https://example.org/)"),
    *("<b>W</b>", "<odd>W</odd>", "<span class='x'>W</span>", "{{pen W}}", "W<br>W", "W^[W]", "W<sup>W</sup>"),
    *("![W](gone.png)", "W*W", "(W)", "W &amp; W"),
]
HIDDEN = ["<!-- S -->", "%% S %%", "%%S%%", "<!--S | S-->", "{% comment %}S{% endcomment %}", "<span hidden>S</span>"]
BLOCKS = [
    *("L", "L\nL", "# L", "### L", "###### L", "- L\n- L", "1. L\n   - L", "- [ ] L", "> L\n> L", "> [!tip] L\n> L"),
    *(
        "| L | L |\n|-|-|\n| L | L | L |",
        "| L | L |\n| L | L |",
        "L\n: L",
        "L\n{: .note }",
        "{{note\nL\n}}",
        "L\n\\page",
    ),
    *("<details>\n<summary>L</summary>\n\nL\n\n</details>", "<div>\nL\n</div>", "<p>L</p>", "<ul><li>L<li>L</ul>"),
    *("<table><tr><td>L</td></tr>L</table>", "L[^N]\n\n[^N]: L", "[^N]: S", "<!--\n# S\n\nS\n-->", "%%\nS\n\n- S\n%%"),
    *("[//]: # (S)", "</div>", "<div>", "}}", "---"),
]


@st.composite
def documents(draw):
    line = st.lists(st.sampled_from([*SHOWN, *HIDDEN]), max_size=4).map(lambda pieces: " ".join(["W", *pieces]))
    blocks = draw(st.lists(st.sampled_from(BLOCKS), min_size=1, max_size=8))
    text = "\n\n".join(block.replace("^N", f"^{at}") for at, block in enumerate(blocks))
    text, numbers = re.sub("L", lambda _: draw(line), text), iter(range(10_000))
    return re.sub("W", lambda _: f"w{next(numbers)}w", text).replace("S", "secret")


@settings(max_examples=400, derandomize=True, deadline=None)
@given(documents())
def test_no_word_is_lost_and_no_comment_is_shown(markdown):
    shown = " ".join(texts(read(markdown)))
    assert sorted(re.findall(r"w\d+w", shown)) == sorted(re.findall(r"w\d+w", markdown))
    assert not re.search(r"secret|<|>|\{|%%|==|\[|\*\*", shown)
