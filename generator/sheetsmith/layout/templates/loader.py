"""Jinja2 templates into Markdown. They run sandboxed, and every value that they print stays text."""

import marshal
import re
import zlib
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any, cast

import jinja2
from jinja2 import nodes
from jinja2.loaders import split_template_path
from markupsafe import Markup

from ...core.book import Insert, house_mark
from ...core.game import AnyGame
from ...core.odds import percent
from ...core.problems import Problem, SheetsmithError, refusal
from ...core.words import counted, signed
from ...system.bundled import bundled
from ...system.cache import cached
from ...system.encoding import SAVE_AS_UTF8, decode
from ...system.sandbox import Sandbox
from .errors import explain
from .overrides import ignored_parts, misplaced, parent_of, unread_rules

_INCLUDE_LINE = re.compile(r"(?m)^([ \t]*\{% *include [^%\n]*[^%\n+-])%\}(?=\r?$)")
_STYLE = "style.yaml"
_COMPILED: dict[tuple[str, str, str], CodeType] = {}
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|&~#{]|(?<=%)%|(?<==)=|(?<=:):(?= )|(?<![^ ])\^|^:|^}")
# What would begin a list or underline a heading, were the value first on its line.
_LINE_STARTS = re.compile(r"^(\d{1,9}(?=[.)](?: |$))|(?=[-+](?: |$)|[-=]+$|-[- ]+$))")


def escape(value: object) -> Markup:
    """A value as one line of Markdown that reads as the value."""
    if isinstance(value, Markup):
        return value
    text = _MARKDOWN_SIGNS.sub(r"\\\g<0>", re.sub(r"\s*[\r\n]\s*|^\s{2,}|^\t", " ", str(value)))
    return Markup(_LINE_STARTS.sub(r"\1\\", text))


def with_breaks(text: str) -> Markup:
    """A text as Markdown that keeps its lines and paragraphs."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return Markup("\n\n").join(
        Markup("<br>").join(escape(it.strip()) for it in lines.split("\n")) for lines in paragraphs
    )


class _Loader(jinja2.BaseLoader):
    """Finds "GAME/FILE" in the user's folder and then among ours, and "bundled/GAME/FILE" among ours alone."""

    def __init__(self, ours: Mapping[str, Path], theirs: Path | None, is_closed: bool) -> None:
        self._ours, self._theirs, self._is_closed = ours, theirs, is_closed
        self.files: dict[str, str] = {}
        """The path of each template that was read, by its name."""
        self.notes: list[Problem] = []

    def find(self, template: str) -> Path | None:
        return next((path for path in self._places(split_template_path(template)) if path.is_file()), None)

    def is_theirs(self, template: str) -> bool:
        ours = f"bundled/{template.removeprefix('bundled/')}"
        return bool(self._theirs) and self.find(template) != self.find(ours)

    def misplaced(self) -> list[Problem]:
        if not self._theirs:
            return []
        wanted = [name for name in self.files if not self.is_theirs(name)]
        known = {name: [path.name for path in folder.glob("*.j2")] for name, folder in self._ours.items()}
        game = next(iter(known))
        known[game].append(_STYLE)
        wanted += [] if (self._theirs / game / _STYLE).is_file() else [f"{game}/{_STYLE}"]
        found = misplaced(self._theirs, wanted, known)
        return [problem for problem in found if problem.place.file not in self.files.values()]

    def _places(self, steps: list[str]) -> Iterator[Path]:
        if steps[:1] == ["bundled"]:
            steps = steps[1:]
        elif self._theirs and not self._leads_out(path := self._theirs.joinpath(*steps)):
            yield path
        if steps and steps[0] in self._ours:
            yield self._ours[steps[0]].joinpath(*steps[1:])

    def _leads_out(self, path: Path) -> bool:
        """An author's folder may be a stranger's, whose links could lead to any file."""
        return self._is_closed and not path.resolve().is_relative_to(cast(Path, self._theirs).resolve())

    def load(
        self, environment: jinja2.Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> jinja2.Template:
        source, path, fresh = self.get_source(environment, name)
        # Compiling is a third of the work of a book, so it is done once for each text.
        key = (name, path, source)
        if key not in _COMPILED:
            file = f"template-{zlib.crc32(ascii(name).encode()):08x}"
            code = cached(file, path + source, lambda: marshal.dumps(environment.compile(source, name, path)))
            _COMPILED[key] = marshal.loads(code)
        return environment.template_class.from_code(
            environment, _COMPILED[key], {} if globals is None else globals, fresh
        )

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if not (path := self.find(template)):
            raise jinja2.TemplateNotFound(template)
        self.files[template] = str(path)
        try:
            data = path.read_bytes()
        except OSError as error:
            raise refusal(path, f"This template cannot be read ({error.strerror}). Close it elsewhere.") from None
        ours = not self.is_theirs(template)
        text = data.decode() if ours else decode(data, str(path), self.notes, advice=SAVE_AS_UTF8).text
        # Jinja2 would trim the line break after an include, and also the last one of what it includes.
        return text if ours else _INCLUDE_LINE.sub(r"\1+%}", text), str(path), lambda: True


class Templates:
    """A game's templates, named "GAME/FILE", and those that games share, named "common/FILE".

    Any of the same name in the user's `folder` comes first. An insert is printed as an image, and joins `inserts`
    under that image's address.
    """

    def __init__(self, game: AnyGame, folder: Path | None = None, inserts: dict[str, Insert] | None = None) -> None:
        if folder and not folder.is_dir():
            raise refusal(folder, "There is no such folder of templates.", hint="`sheetsmith templates` makes one.")
        self._game, words, kept = game, game.words, game.words.terms.kept
        self.inserts, self._folder = {} if inserts is None else inserts, folder
        ours = {game.id: game.template_folder, "common": bundled("templates") / "common"}
        self._loader = _Loader(ours, folder, is_closed=bool(game.folder))
        self._environment = Sandbox(
            loader=self._loader,
            undefined=jinja2.StrictUndefined,
            autoescape=True,
            finalize=self._print,
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
        )
        self._environment.filters.update(
            spelled=words.spelled,
            listed=words.listed,
            percent=percent,
            signed=signed,
            counted=counted,
            with_breaks=with_breaks,
        )
        self._environment.globals.update(
            rules=game.rules,
            mark=partial(house_mark, game),
            **kept({"title": game.title, "credit": game.credit, "house": game.house}),
            **kept({"tagline": words.tagline, "author": words.author}),
        )

    def find(self, file: str) -> Path | None:
        """Where one of the game's templates is, if anywhere."""
        return self._loader.find(self._name(file))

    @property
    def files(self) -> list[Path]:
        """Those that have been read, in that order."""
        return [Path(file) for file in self._loader.files.values()]

    def _name(self, file: str) -> str:
        """A game that lacks a template uses the common one of that name."""
        own, common = f"{self._game.id}/{file}", f"common/{file}"
        return common if not self._loader.find(own) and self._loader.find(common) else own

    def render(self, file: str, **values: Any) -> str:
        """The Markdown of one of the game's templates."""
        return self.render_named(self._name(file), **values)

    def render_named(self, name: str, /, **values: Any) -> str:
        """That of any template. The game's terms are renamed, but never in `values`."""
        terms = self._game.words.terms
        values = {key: it if isinstance(it, Insert) else terms.kept(it) for key, it in values.items()}
        values = {**self._game.template_values(), **values}
        self._environment.steps = 0
        try:
            markdown = self._environment.concat(self._environment.get_template(name).generate(values))
        except SheetsmithError:
            raise
        except Exception as error:
            known = {**self._environment.globals, **values}
            names = [*known, *(part for key in ("rules", "book", "credit", "house") for part in dir(known.get(key)))]
            public = (name for name in names if not name.startswith("_"))
            raise explain(error, str(self._loader.find(name) or name), self._loader.files.values(), public) from None
        theirs = [name for name in self._loader.files if self._loader.is_theirs(name)]
        if ignored := [problem for name in theirs for problem in self._ignored_parts(name)]:
            raise SheetsmithError(ignored)
        # A sheet's headings name its places, and are not printed.
        pieces = re.split(r"(?m)(^##+ .*$)", markdown) if name.endswith("/sheet.md.j2") else [markdown]
        return "".join(piece if at % 2 else terms.renamed(piece) for at, piece in enumerate(pieces))

    @property
    def notes(self) -> list[Problem]:
        """Those on the files that were read."""
        return list(dict.fromkeys(self._loader.notes))

    def problems(self) -> list[Problem]:
        """A warning for each of the user's files that seems meant to replace one just used, and notes on those read."""
        unread = unread_rules(self._folder, self._game) if self._folder else ()
        return [*self._loader.misplaced(), *unread, *self.notes]

    def _ignored_parts(self, name: str) -> Iterator[Problem]:
        tree, *ancestors = self._lineage(name)
        # A parent that is chosen as the template runs cannot be followed.
        if ancestors and not ancestors[-1].find(nodes.Extends):
            yield from ignored_parts(self._loader.files[name], tree, ancestors)

    def _lineage(self, name: str) -> Iterator[nodes.Template]:
        """A template, and each that it extends."""
        yield (tree := self._environment.parse(self._loader.get_source(self._environment, name)[0]))
        if parent := parent_of(tree):
            yield from self._lineage(self._environment.join_path(parent, name))

    # Asking for the context keeps Jinja2 from printing constants while it compiles, when it escapes them as HTML.
    @jinja2.pass_context
    def _print(self, _context: object, value: object) -> Markup:
        if isinstance(value, Insert):
            self.inserts[address := f"insert:{len(self.inserts)}"] = value
            return Markup(f"![]({address})")
        if callable(value) and not isinstance(value, jinja2.Undefined):
            raise ValueError("this needs () after its name")
        return escape(value)
