"""Jinja2's sandbox, with a budget, so that a runaway template stops with a message before it fills the memory."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

MOST_STEPS = 200_000
MOST_LETTERS = 2_000_000
_MOST_BITS = 10_000
_LETTERS_IN_A_STEP = 1000
# What these give can be as large as the product of what they are given.
_MULTIPLYING = {"replace", "join", "indent", "center", "ljust", "rjust", "zfill", "expandtabs", "translate", "wordwrap"}
_MULTIPLYING |= {"format", "format_map", "batch", "slice", "round", "tojson", "to_bytes", "urlize", "sum", "%", "*"}
_WIDTH = re.compile(r"[%:][^\s%{}]{0,6}?(\d{1,12})")


class RunawayError(Exception):
    """A template that would not end, or would fill the memory."""


def _checking(visit: Callable[..., None]) -> Callable[..., None]:
    def checked(self: CodeGenerator, node: nodes.Node, frame: Frame) -> None:
        if getattr(node, "ctx", "load") != "load":
            return visit(self, node, frame)
        self.write("environment.counted_value(")
        visit(self, node, frame)
        return self.write(")")

    return checked


class _Counting(CodeGenerator):
    visit_Concat, visit_List = _checking(CodeGenerator.visit_Concat), _checking(CodeGenerator.visit_List)
    visit_Tuple, visit_Dict = _checking(CodeGenerator.visit_Tuple), _checking(CodeGenerator.visit_Dict)

    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = nodes.Call(nodes.EnvironmentAttribute("counted"), [node.iter], [], None, None, lineno=node.lineno)
        super().visit_For(node, frame)


class Sandbox(ImmutableSandboxedEnvironment):
    """Counts each call, each turn of a loop and each thousand letters in `steps`, and refuses to make huge values."""

    code_generator_class = _Counting
    intercepted_binops = frozenset(["*", "**", "+", "%"])
    steps = 0

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.filters = {name: self._counting(name, function) for name, function in self.filters.items()}
        del self.globals["lipsum"]

    def _counting(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def counted(*args: Any, **kwargs: Any) -> Any:
            if name in _MULTIPLYING:
                args = tuple(list(self.counted(it)) if isinstance(it, Iterator) else it for it in args)
                _require_a_small_product(name, [*args, *kwargs.values()])
            return self.counted_value(function(*args, **kwargs))

        return counted

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            yield self.counted_value(item)

    def counted_value(self, value: Any) -> Any:
        _require((size := _size(value)) <= MOST_LETTERS)
        self.steps += 1 + size // _LETTERS_IN_A_STEP
        if self.steps > MOST_STEPS:
            raise RunawayError(f"This template is still looping after {MOST_STEPS:,} steps. Shorten its loops.")
        return value

    def concat(self, pieces: Iterable[str]) -> str:
        """The text of a macro or a block."""
        text, length = [], 0
        for piece in pieces:
            text.append(piece)
            if (length := length + len(piece)) > MOST_LETTERS:
                raise RunawayError(f"This template prints more than {MOST_LETTERS:,} letters. Shorten its loops.")
        return "".join(text)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if (name := getattr(function, "__name__", "")) in _MULTIPLYING:
            args = tuple(list(self.counted(it)) if isinstance(it, Iterator) else it for it in args)
            owner = getattr(getattr(function, "__wrapped__", function), "__self__", None)
            _require_a_small_product(name, [owner, *args, *kwargs.values()])
        return self.counted_value(super().call(context, function, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int) and isinstance(right, int):
            _require(left.bit_length() * (right if operator == "**" else 1) <= _MOST_BITS >= right.bit_length())
        elif operator in _MULTIPLYING:
            _require_a_small_product(
                operator, [left, *(right if operator == "%" and isinstance(right, tuple) else [right])]
            )
        return self.counted_value(super().call_binop(context, operator, left, right))

    def join_path(self, template: str, parent: str) -> str:
        """A template that extends its own name means the bundled one."""
        return f"bundled/{template}" if template == parent else template


def limited(value: Any) -> Any:
    """A value, unless it is far too long for any book."""
    _require(_size(value) <= MOST_LETTERS)
    return value


def _size(value: Any) -> int:
    """About the letters that it would print as, counted only as far as the limit."""
    size, waiting = 0, [value]
    while waiting and size <= MOST_LETTERS:
        if isinstance(value := waiting.pop(), str | bytes | range):
            size += len(value)
        elif isinstance(value, list | tuple | dict):
            size += 4 * len(value)
            waiting += value.items() if isinstance(value, dict) else value
    return size


def _require_a_small_product(name: str, values: list[Any]) -> None:
    sizes = [abs(it) if isinstance(it, int) else _size(it) for it in values]
    if name in ("%", "format", "format_map"):
        sizes += [int(width) for it in values if isinstance(it, str) for width in _WIDTH.findall(it)]
    *_, second, largest = sorted([1, 1, *sizes])
    _require(second * largest <= 10 * MOST_LETTERS)


def _require(small_enough: bool) -> None:
    if not small_enough:
        raise RunawayError("This makes a value that is far too large to print. Use a smaller number.")
