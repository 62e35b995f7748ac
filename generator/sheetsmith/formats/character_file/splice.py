"""A changed character, written into the YAML or JSON file that holds it. Only what changed is touched.

The result is read back before it is given out, so a layout that defeats the edits is refused and never spoiled.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from typing import Any

from ...core.checking import check_node
from ...core.document import Node, to_plain
from ...core.entry import Entry
from ...core.header import pop_game
from ...core.kinds import Kind
from ...core.problems import SheetsmithError, refusal
from ...core.shape import ListOf, Record, is_empty, keys_of
from ...core.words import fold
from ...system.encoding import decode
from ..saved_page import without_key
from .json_reader import read_json
from .reader import split_fence
from .splice_spans import Span, json_spans, yaml_spans
from .splice_text import Editor
from .yaml_reader import as_seen, read_yaml

Changed = Mapping[int, tuple[Entry, Entry]]
"""The old and the new version of characters, by their order in a file."""


def spliced(data: bytes, path: Path, changed: Changed, encoding: str = "") -> bytes:
    """The bytes of `path`, which are `data`, with some of its characters changed."""

    def edit(splicer: Splicer) -> None:
        for index, (old, new) in changed.items():
            splicer.update_record(index, old.character, new.character)

    if (result := rewritten(data, path, edit, partial(_agrees, changed=changed), encoding)) is None:
        raise refusal(
            path,
            "The change cannot be written into this file's layout without spoiling it, so nothing was changed.",
            hint="Make a plain copy with `sheetsmith convert`, and advance that.",
        )
    return result


def rewritten(
    data: bytes,
    path: Path,
    edit: Callable[["Splicer"], None],
    agrees: Callable[[list[Node], list[Node]], bool],
    encoding: str = "",
) -> bytes | None:
    """A file's bytes after an edit, or None unless its records before and after are what `agrees` expects."""
    decoded, as_json = decode(data, str(path), [], encoding), path.suffix.lower() == ".json"
    opening, text, closing = split_fence(decoded.text)
    text = text if as_json else as_seen(text)
    before = _characters(text, as_json)
    for escaping in (False, True):
        with suppress(SheetsmithError, UnicodeEncodeError):
            splicer = Splicer(Editor(text, as_json, escaping), json_spans(text) if as_json else yaml_spans(text))
            edit(splicer)
            edited = splicer.result()
            result = (opening + edited + closing).encode(decoded.codec)
            if agrees(before, _characters(edited, as_json)):
                return result
    return None


def _characters(text: str, as_json: bool) -> list[Node]:
    roots = (read_json if as_json else read_yaml)(text, "", [])
    nodes = (node for root in roots for node in (root.value if isinstance(root.value, list) else [root]))
    return [node for node in nodes if not is_empty(node)]


def _agrees(before: Sequence[Node], after: Sequence[Node], changed: Changed) -> bool:
    """Whether the changed characters read as they should, and all the others as they did."""

    def reads_right(index: int) -> bool:
        if index not in changed:
            return bool(to_plain(before[index]) == to_plain(after[index]))
        wanted = changed[index][1]
        read = check_node(wanted.game, pop_game(without_key(after[index]), [])[0])
        return read.legal and read.character == wanted.character

    return len(before) == len(after) and all(map(reads_right, range(len(before))))


class Splicer:
    """Walks a value's old and new versions beside the text that the old was read from."""

    def __init__(self, editor: Editor, roots: Sequence[Span]) -> None:
        self.editor, self._roots = editor, roots
        self._records = [it for root in roots for it in (root.parts if root.kind == "list" else [root]) if not it.empty]
        self._touched: set[Span] = set()
        self._gone: set[Span] = set()

    def update_record(self, index: int, old: Any, new: Any) -> None:
        """Change one of the file's records, by its order."""
        for span in self._records[index : index + 1]:
            self.update(span, Record(type(old)), old, new)

    def remove_record(self, index: int) -> None:
        for span in self._records[index : index + 1]:
            self._gone.update(span.walk())
            holder = next((root for root in self._roots if root.kind == "list" and span in root.parts), None)
            if holder:
                self.editor.remove(holder, [holder.parts.index(span)])
            else:
                self.editor.cut(span)

    def result(self) -> str:
        """The edited text. Whatever pointed to a changed value stays as it was."""
        changed = self._touched | self._gone
        for span in (span for root in self._roots for span in root.walk()):
            if span.kind == "alias" and span not in self._gone and span.parts[0] in changed:
                self.editor.replace(span, span.plain())
        return self.editor.result()

    def update(self, span: Span, kind: Kind, old: Any, new: Any) -> None:
        if old == new:
            return
        self._touched.add(span)
        if isinstance(kind, Record) and span.kind == "list" and len(span.parts) == 1:
            self.update(span.parts[0], kind, old, new)
        elif isinstance(kind, Record) and span.kind == "mapping" and span.parts:
            self._mapping(span, kind, old, new)
        elif isinstance(kind, Record) and span.kind == "text" and _differing(old, new) == ["name"]:
            self.editor.replace(span, new.name)
        elif isinstance(kind, ListOf) and span.kind == "list" and new:
            self._list(span, kind.item, old, new)
        elif isinstance(kind, ListOf) and span.kind != "alias" and len(old) == len(new):
            self.update(span, kind.item, old[0], new[0])
        elif isinstance(kind, ListOf) and not span.flow and len(new) > 1:
            self.update(span, kind.item, old[0], new[0])
            self.editor.make_list(span, [self._data(kind.item, item) for item in new[1:]])
        else:
            self._gone.update(span.walk())
            self.editor.replace(span, self._data(kind, new))

    def _mapping(self, span: Span, kind: Record, old: Any, new: Any) -> None:
        pairs, keys = span.pairs, keys_of(kind.model)
        typed = {fold(key.text): index for index, (key, _) in enumerate(pairs)}
        for name, spec in keys.items():
            typed |= {fold(name): typed.pop(fold(it)) for it in spec.was if fold(it) in typed}
        missing, emptied = [], []
        for name in _differing(old, new):
            if fold(name) not in typed:
                missing.append(name)
                continue
            (key, held), value = pairs[typed[fold(name)]], getattr(new, name)
            # A mapping keeps its name, and at least one key beside its header, so that it still shows what it is.
            may_go = name != "name" and sum(fold(it) in typed for it in keys) > 1 and "<<" not in typed
            if value == "" and may_go and (span.flow or self.editor.starts_line(key)):
                emptied.append(typed.pop(fold(name)))
                self._gone.update(held.walk())
            elif held.empty and (held.flow or not held.parts):
                self._gone.update(held.walk())
                self.editor.fill(span, key, held, self._data(keys[name].kind, value))
            else:
                self.update(held, keys[name].kind, getattr(old, name), value)
        added: dict[int, dict[str, Any]] = {}
        for name in missing:
            later = {fold(other) for other in list(keys)[list(keys).index(name) :]}
            after = max([index for key, index in typed.items() if key not in later] or typed.values())
            added.setdefault(after, {})[name] = self._data(keys[name].kind, getattr(new, name))
        for after, values in added.items():
            self.editor.add_keys(span, pairs[after], values)
        self.editor.remove(span, emptied)

    def _list(self, span: Span, kind: Kind, old: Sequence[Any], new: Sequence[Any]) -> None:
        rows = [index for index, item in enumerate(span.parts) if not item.empty]
        kept = _kept(old, new)
        for index, item in zip(kept, new, strict=False):
            self.update(span.parts[rows[index]], kind, old[index], item)
        removed = [row for index, row in enumerate(rows) if index not in kept]
        self._gone.update(part for row in removed for part in span.parts[row].walk())
        self.editor.remove(span, removed)
        if new[len(kept) :]:
            self.editor.add_items(span, [self._data(kind, item) for item in new[len(kept) :]])

    def _data(self, kind: Kind, value: Any) -> Any:
        """A value as data. In YAML, a thing that has only a name is that name."""
        if isinstance(kind, ListOf):
            return [self._data(kind.item, item) for item in value]
        data = None if value is None else kind.dump(value)
        return data["name"] if not self.editor.as_json and isinstance(data, dict) and [*data] == ["name"] else data


def _differing(old: Any, new: Any) -> list[str]:
    return [name for name in keys_of(type(old)) if getattr(old, name) != getattr(new, name)]


def _kept(old: Sequence[Any], new: Sequence[Any]) -> Sequence[int]:
    """The old items that become the first of the new, in order. The rest of the new are added after them."""
    if new[: len(old)] == old:
        return range(len(old))
    kept: list[int] = []
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if end - start < new_end - new_start and (end < len(old) or new_end < len(new)):
            return range(min(len(old), len(new)))
        kept += range(start, min(end, start + new_end - new_start))
    return kept
