"""Jinja's expressions, as an author types them in game.yaml. They can only count, compare and choose."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from time import process_time
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.parser import Parser
from jinja2.runtime import Context

from ...core import limits
from ...core.problems import Place, Problem, SheetsmithError
from ...core.words import closest, listed, quote, way_out
from ...system.sandbox import RunawayError, Sandbox, limited

_FILTERS = (
    *("abs", "count", "default", "first", "int", "last", "length", "list", "lower", "map", "max", "min", "reject"),
    *("rejectattr", "reverse", "select", "selectattr", "sort", "string", "sum", "unique", "upper"),
)
_NAMED_FIRST = ("selectattr", "rejectattr")
_STATEMENTS = (nodes.Output, nodes.If, nodes.Assign)
_LARGEST = 10**12
_SAFE: set[tuple[type, str]] = set()


def _joined(items: Iterable[object], between: object = ", ", attribute: str = "") -> str:
    return str(between)[:20].join(str(getattr(it, attribute) if attribute.isalpha() else it)[:200] for it in items)[
        :1000
    ]


_CONSTANTS: dict[str, Any] = {"yes": True, "no": False, "otherwise": True, "min": min, "max": max, "abs": abs}
_OWN_FILTERS: dict[str, Callable[..., Any]] = {
    "join": _joined,
    "listed": lambda items: listed(str(it)[:200] for it in items)[:1000],
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + 0.5),
    "signed": "{:+}".format,
}
BUILT_IN = (*_CONSTANTS, "true", "false", "none", "and", "or", "not", "in", "is", "if", "else", "self", "loop")


class Lacking(Exception):
    """A value that is needed has not been given."""


class FormulaError(SheetsmithError):
    """Something in game.yaml that cannot be worked out for some character or throw."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__([Problem(place, message)])


class _Arithmetic(Sandbox):
    """A formula may be worked out for each of many throws, so none of its values may grow large."""

    intercepted_binops = frozenset(["*", "**", "%"])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise TypeError(f"{operator} takes two numbers")
        if max(abs(left), abs(right)) > _LARGEST or (operator == "**" and abs(right) > 40):
            raise OverflowError
        return self.binop_table[operator](left, right)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        return function(*args, **kwargs)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's verdict is slow, and goes by the type and the name alone."""
        if (key := (type(obj), attr)) not in _SAFE and super().is_safe_attribute(obj, attr, value):
            _SAFE.add(key)
        return key in _SAFE

    def counted_value(self, value: Any) -> Any:
        """A formula has no loops, and so no steps to count."""
        return limited(value)


@cache
def _environment() -> _Arithmetic:
    environment = _Arithmetic(undefined=jinja2.StrictUndefined, optimized=False, finalize=shown)
    environment.filters = {name: environment.filters[name] for name in _FILTERS} | _OWN_FILTERS
    environment.globals = {}
    return environment


def shown(value: object) -> str:
    """A value as it is printed."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return ", ".join(map(shown, value)) if isinstance(value, list | tuple) else str(value)


class Formula:
    """An expression, or a text with some between {{ and }}. It raises ValueError if it is neither."""

    def __init__(self, text: str, place: Place, is_text: bool = False) -> None:
        self.text, self.place, self._is_text = text, place, is_text
        self.names: frozenset[str] = frozenset()
        self._tree: nodes.Template | None = None
        self._template: jinja2.Template | None = None
        self._constant: object = text
        self._last: tuple[object, Any] | None = None
        if len(text) > limits.NAME_LENGTH:
            raise ValueError(
                f"This is {len(text):,} letters long, and the limit is {limits.NAME_LENGTH:,}. Shorten it."
            )
        if not is_text and re.fullmatch(r"[+-]?\d{1,12}", text):
            self._constant = int(text)
        elif not is_text or "{" in text:
            self._parse(text if is_text else re.sub(r"^\{\{(.*)\}\}$|\$(?=\w)", r"\1", text))

    def _parse(self, source: str) -> None:
        environment = _environment()
        try:
            if self._is_text:
                self._tree = environment.parse(source)
            else:
                parser = Parser(environment, source, state="variable")
                assignment = nodes.Assign(nodes.Name("_result", "store"), parser.parse_expression(), lineno=1)
                if not parser.stream.eos:
                    parser.fail(f"{quote(str(parser.stream.current.value))} is out of place")
                self._tree = nodes.Template([assignment], lineno=1).set_environment(environment)  # type: ignore[assignment]
            assert self._tree
            _refuse_more_than_formulas(self._tree, self._is_text)
            self._template = environment.from_string(self._tree)
        except jinja2.TemplateSyntaxError as error:
            advice = "To compare, write ==." if re.search(r"[^=<>!]=[^=]", source) else "Check its brackets and signs."
            why = (error.message or "").replace("end of print statement", "}}").replace("end of template", "end")
            raise ValueError(f"{quote(self.text)} cannot be read: {why.rstrip('.')}. {advice}") from None
        except (RecursionError, SyntaxError, MemoryError):
            raise ValueError("This has too many steps, one inside another. Make a derived field of a part.") from None
        self.names = frozenset(it.name for it in self._tree.find_all(nodes.Name) if it.ctx == "load") - {*_CONSTANTS}

    @property
    def is_always_true(self) -> bool:
        return not self.names and self.text.lower() in ("true", "yes", "otherwise")

    def mistakes(self, known: Collection[str], parts: Mapping[str, Collection[str]]) -> Iterator[str]:
        """What is wrong with its names. `parts` has those that may follow a name and a dot, or be its attribute."""
        for name in sorted(self.names - {*known}):
            near = closest(name, known) or next((it for it in known if it.lower() == name.lower()), None)
            advice = f"Did you mean {quote(near)}?" if near else "Put quotes around a word that is meant as text."
            if name in parts.get("rules", ()):
                advice = f"Write rules.{name}."
            yield f"Nothing here is called {quote(name)}. {advice}"
        for owner, name in self._parts():
            if owner in parts and name not in parts[owner]:
                yield f"There is no {quote(name)} in {owner}. {way_out(name, parts[owner])}".strip()

    def unknown_words(self, words: Mapping[str, Collection[str]]) -> Iterator[str]:
        """A name that has one of some `words` would never equal any other."""
        for node in self._tree.find_all(nodes.Compare) if self._tree else ():
            sides = [node.expr, node.ops[0].expr]
            for one, other in (sides, sides[::-1]) if node.ops[0].op in ("eq", "ne", "in", "notin") else ():
                is_a_part = node.ops[0].op in ("in", "notin") and not isinstance(other, nodes.List | nodes.Tuple)
                if isinstance(one, nodes.Name) and one.name in words and not is_a_part:
                    typed = (it.value for it in getattr(other, "items", [other]) if isinstance(it, nodes.Const))
                    for word in (it for it in typed if isinstance(it, str) and it and it not in words[one.name]):
                        near = next((it for it in words[one.name] if it.lower() == word.lower()), None)
                        advice = f"Did you mean {quote(near)}?" if near else way_out(word, words[one.name])
                        yield f"{quote(word)} is not a word that {one.name} can be. {advice}".strip()

    def _parts(self) -> Iterator[tuple[str, str]]:
        for node in self._tree.find_all((nodes.Getattr, nodes.Filter)) if self._tree else ():
            if isinstance(node, nodes.Getattr) and isinstance(node.node, nodes.Name) and node.attr != "count":
                yield node.node.name, node.attr
            elif isinstance(node, nodes.Filter) and isinstance(node.node, nodes.Name):
                named = [it.value for it in node.kwargs if it.key == "attribute"]
                named += node.args[:1] if node.name in _NAMED_FIRST else []
                yield from ((node.node.name, str(it.value)) for it in named if isinstance(it, nodes.Const))

    def __call__(self, values: Mapping[str, Any]) -> Any:
        """Raises Lacking, or FormulaError."""
        if not (template := self._template):
            return self._constant
        if self.names != {"rules"}:
            return self._worked_out(template, values)
        # Most limits and defaults are the same for every character.
        if not (last := self._last) or last[0] is not values["rules"]:
            self._last = last = values["rules"], self._worked_out(template, values)
        return last[1]

    def _worked_out(self, template: jinja2.Template, values: Mapping[str, Any]) -> Any:
        context = template.new_context(_CONSTANTS | {name: values[name] for name in sorted(self.names)}, shared=True)
        try:
            text = "".join(template.root_render_func(context))
            return _checked(text if self._is_text else context.vars["_result"])
        except ZeroDivisionError:
            why = "it divides by zero"
        except (OverflowError, RunawayError, MemoryError):
            why = "its value is far too large"
        except (TypeError, ValueError, LookupError, AttributeError, jinja2.TemplateError) as error:
            if "NoneType" in str(error):
                raise Lacking from None
            why = (
                "it mixes numbers with text or lists"
                if "operand" in str(error) or "between" in str(error)
                else str(error)
            )
        raise FormulaError(self.place, f"{quote(self.text)} cannot be worked out, as {why.rstrip('.')}.")

    def number(self, values: Mapping[str, Any]) -> int:
        """Its value as a whole number, rounded down."""
        if not isinstance(value := self(values), int | float):
            raise FormulaError(self.place, f"{quote(self.text)} gives {quote(shown(value))}, but this takes a number.")
        return math.floor(value)


def _checked(value: Any) -> Any:
    if isinstance(value, jinja2.Undefined):
        str(value)
    if isinstance(value, Iterator):
        value = list(value)
    if isinstance(value, list | tuple):
        if len(value) > limits.NAME_LENGTH or any(isinstance(it, list | tuple | dict) for it in value):
            raise OverflowError
    elif isinstance(value, int | float):
        if not abs(value) <= _LARGEST:
            raise OverflowError
    elif isinstance(value, str) and len(value) > 2 * limits.NAME_LENGTH:
        raise OverflowError
    elif callable(value) or isinstance(value, dict | complex):
        raise ValueError("it gives no number, text or list")
    return value


def _refuse_more_than_formulas(tree: nodes.Template, is_text: bool) -> None:
    allowed = _STATEMENTS[:2] if is_text else _STATEMENTS
    for node in tree.find_all((nodes.Stmt, nodes.Call, nodes.Filter, nodes.Test, nodes.Getattr)):
        if isinstance(node, nodes.Stmt) and not isinstance(node, allowed):
            raise ValueError("A text here may have {{ }} and {% if %}, and no other tag. Remove it.")
        if isinstance(node, nodes.Filter) and node.name not in (known := _environment().filters):
            raise ValueError(f"There is no filter called {quote(node.name)}. {way_out(node.name, known)}".strip())
        if isinstance(node, nodes.Test) and node.name not in (tests := _environment().tests):
            raise ValueError(f"There is no test called {quote(node.name)}. {way_out(node.name, tests)}".strip())
        if isinstance(node, nodes.Getattr) and node.attr[0] == "_":
            raise ValueError(f"Nothing here is called {quote(node.attr)}. Remove it.")
        if isinstance(node, nodes.Call):
            name = (
                getattr(node.node, "name", "") if isinstance(node.node, nodes.Name) else getattr(node.node, "attr", "")
            )
            if name not in (("min", "max", "abs") if isinstance(node.node, nodes.Name) else ("count",)):
                advice = "For the others, write a filter, such as  items | length."
                raise ValueError(f"Only min, max, abs and .count take brackets here. {advice}")


class Deadline:
    """Ends work that a stranger's game would keep up for ever."""

    def __init__(self, place: Place, message: str) -> None:
        self._end, self._place, self._message = process_time() + limits.GAME_SECONDS, place, message

    def check(self) -> None:
        if process_time() > self._end:
            raise FormulaError(self._place, self._message)
