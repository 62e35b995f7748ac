"""An author's Markdown files in; the blocks of each out, with what they include, and with links between them."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...core import limits
from ...core.book import Insert
from ...core.bullets import as_markdown_list
from ...core.comments import without_comments
from ...core.game import AnyGame
from ...core.problems import Place, Problem, refusal
from ...core.words import quote
from ...formats.manuscript import Folder, is_markdown, opens_its_folder, settings_in, stem_of
from ...layout.content import Content
from ...layout.markdown.html import Element
from ...layout.markdown.links import Text, key
from ...layout.markdown.reader import Reader
from ...layout.markdown.tree import front_matter_of, tree_of
from ...system.checksum import text_is_unchanged
from ...system.encoding import decode
from ...system.reading import read_bytes
from ..any_text import refusing, remarks_on, template_values, undrawable
from ..pictures import TextPictures, objection, place_of
from ..styles import Styles

_LIQUID = re.compile(r"\{%.{1,200}?%\}|\{\{ ?(?:rules\.|table\(|odds\().{1,200}?\}\}")
_DATA = re.compile(r"data:image/[\w+.-]+;base64,[\w+/=]+")
_MOST_NESTED = 8

Settings = Mapping[str, Sequence[str]]


class Part(NamedTuple):
    """One file of a book. If it `is_named`, its first heading is only its file's name, or its front matter's title."""

    file: Path
    settings: Settings
    blocks: list[Content]
    is_named: bool


class Manuscript:
    """Reads the `parts` of a book. `site` has the settings of its website, if it is one.

    If `below` is given, their highest headings go just beneath that level.
    """

    def __init__(
        self, game: AnyGame, kind: str, styles: Styles, on_paper: bool, encoding: str = "", below: int = 0
    ) -> None:
        self._game, self._styles, self._on_paper, self._encoding = game, styles, on_paper, encoding
        self.problems: list[Problem] = []
        self._letters = self._count = 0
        self._inserts: dict[str, Insert] = {}
        self._files: dict[Text, Path] = {}
        self._settings: dict[Text, Settings] = {}
        self._included: dict[Path, set[Path]] = {}
        self._pictures = TextPictures(styles.pictures)
        sources = game.manuscript(kind)
        self.site = self._site(Folder(sources[0] if sources[0].is_dir() else sources[0].parent))
        texts = [text for source in sources for text in self._texts(source)]
        named = [len(texts) > 1 and self._add_heading(text) for text in texts]
        reader, self.parts = Reader(texts, on_paper, self._inserts), list[Part]()
        for text, is_named in zip(texts, named, strict=True):
            with refusing(file := self._files[text]):
                self.parts.append(part := Part(file, self._settings[text], reader.blocks(text, below), is_named))
            for word, message, hint in undrawable(part.blocks, styles.of(game)) if on_paper else ():
                self.problems.append(Problem(place_of(re.escape(word), file), message, "warning", hint=hint))
        for text in (inner for outer in texts for inner in outer.with_embedded()):
            self.problems += self._remarks(text)
        self.problems += self._pictures.problems

    def _site(self, folder: Folder) -> Settings:
        file = folder.path / "_config.yml"
        return settings_in(self._decoded(file), file, self.problems) if folder.holds(file) else {}

    def _texts(self, source: Path) -> list[Text]:
        if not source.is_dir():
            return [self._text(source, Folder(source.parent))]
        folder, texts, included = Folder(source), list[Text](), set[Path]()
        self._styles.read_from.append(source)
        for file in folder.pages(self.site.get("exclude", ())):
            if file in included or text_is_unchanged(read_bytes(file)):
                continue
            if not self._is_left_out(text := self._text(file, folder)) and text.tree.root.children:
                texts.append(text)
                included |= self._included.get(file, set()) - {file}
        # What one file includes whole is printed there, and not again.
        if not (texts := [text for text in texts if self._files[text] not in included]):
            raise refusal(source, "This folder has no Markdown to print. Put .md files in it, or name another.")
        return texts

    def _is_left_out(self, text: Text) -> bool:
        if why := _kept_back(self._settings[text]):
            note = Problem(Place(str(self._files[text])), f"This is left out, as it says {why}.", "note")
            self.problems += [note] * (note not in self.problems)
        return bool(why)

    def _text(self, file: Path, folder: Folder, within: Sequence[Path] = ()) -> Text:
        is_template = file.name.lower().endswith(".j2")
        markdown = self._counted(self._rendered(file, folder, within) if is_template else self._decoded(file), file)
        settings = settings_in(without_comments(front_matter_of(markdown)).text, file, self.problems)
        sources = (("site", self.site), ("page", settings))
        values = {f"{prefix}.{name}": it[0] for prefix, each in sources for name, it in each.items() if it}
        with refusing(file):
            tree = tree_of(
                as_markdown_list(markdown),
                values,
                partial(self._include, folder, (*within, file)),
                breaks=folder.is_in_a_vault,
            )
        others = (name for kind in ("permalink", "aliases", "redirect_from") for name in settings.get(kind, ()))
        names = (file.relative_to(folder.path).as_posix(), *others)
        text = Text(tree, partial(self._pictures.in_file, file, folder), names, tells_addresses=False)
        self._files[text], self._settings[text] = file, settings
        for element in [it for it in tree.root.descendants() if it.tag == "x-embed"]:
            if inner := self._embedded(element.attributes.get("href", ""), folder, (*within, file)):
                text.embedded[element] = inner
        return text

    def _counted(self, markdown: str, file: Path) -> str:
        self._letters, self._count = self._letters + len(_DATA.sub("", markdown)), self._count + 1
        if self._letters > limits.BOOK_LETTERS or self._count > limits.BOOK_FILES:
            most = f"{limits.BOOK_LETTERS:,} letters or {limits.BOOK_FILES:,} files"
            raise refusal(file, f"With this, the book has over {most}, with all that it includes. Make several books.")
        return markdown

    def _include(self, folder: Folder, within: Sequence[Path], name: str) -> str | None:
        """Jekyll's {% include %}."""
        names = (f"_includes/{name}", posixpath.join(within[-1].parent.relative_to(folder.path).as_posix(), name))
        files = (folder.path / posixpath.normpath(it) for it in names if not objection(folder.path, it))
        if not (is_markdown(name) or name.endswith(".html")) or not (file := next(filter(folder.holds, files), None)):
            return None
        self._included.setdefault(within[0], set()).add(file)
        return self._counted(self._decoded(file), file)

    def _decoded(self, file: Path) -> str:
        self._styles.read_from.append(file)
        return re.sub(r"\r\n?", "\n", decode(read_bytes(file), str(file), self.problems, self._encoding).text)

    def _rendered(self, file: Path, folder: Folder, within: Sequence[Path]) -> str:
        from ...layout.templates.loader import Templates

        read_bytes(file)
        templates = Templates(self._game, folder.path, self._inserts)
        try:
            name = file.relative_to(folder.path).as_posix()
            markdown = templates.render_named(name, **template_values(self._game, self._styles, self._on_paper))
        finally:
            self._styles.read_from += templates.files
        self.problems += templates.notes
        self._included.setdefault((*within, file)[0], set()).update(templates.files)
        return markdown

    def _embedded(self, address: str, folder: Folder, within: Sequence[Path]) -> Text | None:
        """Obsidian's ![[Note#Heading]]."""
        name, *places = address.split("#")
        file = folder.named(name if is_markdown(name) else f"{name}.md") if name else within[-1]
        if not file or (file in within and not places) or len(within) > _MOST_NESTED or within.count(file) > 1:
            return None
        if self._is_left_out(text := self._text(file, folder, within)):
            text.tree.root.children[:], text.names, text.embedded = [], (), {}
            return text
        if not places:
            self._included.setdefault(within[0], set()).add(file)
            return text
        text.tree.root.children[:], text.names = _section(text.tree.root, key(places[-1])), (f"{text.names[0]}/#",)
        text.embedded = {it: text.embedded[it] for it in text.tree.root.descendants() if it in text.embedded}
        return text if text.tree.root.children else None

    def _add_heading(self, text: Text) -> bool:
        """Each file is a chapter. One that does not begin with a heading over all its others is given its name."""
        root, file = text.tree.root, self._files[text]
        headings = [it for it in root.descendants() if it.level]
        is_over_all = headings and (headings[0].level == 1 or all(it.level > headings[0].level for it in headings[1:]))
        name = (title := next(iter(self._settings[text].get("title", ())), "")) or name_of(file)
        begins = headings and root.words.lstrip().startswith(headings[0].words.strip())
        if not name or (
            begins and is_over_all and (headings[0].level <= (1 if title else 2) or key(headings[0].words) == key(name))
        ):
            return False
        root.children.insert(0, Element("h1", {}, [name]))
        return True

    def _remarks(self, text: Text) -> Iterator[Problem]:
        file = self._files[text]
        for typed, message, severity in remarks_on(text):
            yield Problem(place_of(re.escape(typed), file), message, severity)
        if "{" in text.tree.shown.text and (tag := _LIQUID.search(text.tree.root.words)):
            message = f"{quote(tag[0])} is printed as typed, as a .md file is never run. For Jinja2, name it .md.j2."
            yield Problem(place_of(re.escape(tag[0]), file), message, "warning")


def name_of(path: Path) -> str:
    """A file's or a folder's name as a heading: 02-making_a_hero.md is "Making a hero"."""
    name = path.resolve().parent.name if opens_its_folder(path) else stem_of(path.resolve() if path.is_dir() else path)
    name = re.sub(r"^[\d.]+(?:[ ._)-]+|$)", "", name)
    name = name if " " in name else re.sub("[-_]+", " ", name).strip()
    return name[:1].upper() + name[1:]


def _kept_back(settings: Settings) -> str:
    """The line of front matter by which a website would not show a page, if it has one."""
    lines = (f"{name}: {it.lower()}" for name in ("published", "publish", "draft") for it in settings.get(name, ()))
    return next((quote(it) for it in lines if it in ("published: false", "publish: false", "draft: true")), "")


def _section(root: Element, name: str) -> list[Element | str]:
    """The block that has an id, or a heading with all that is under it."""
    for element in root.descendants():
        if name and key(element.attributes.get("id", "")) == name and not element.level:
            return [element]
    found: list[Element | str] = []
    level = 0
    for child in root.children:
        own = 0 if isinstance(child, str) else child.level
        if found and 0 < own <= level:
            break
        if found or (isinstance(child, Element) and own and key(child.words) == name):
            found, level = [*found, child], level or own
    return found
