"""Jinja2's sandbox, with a budget, so that a runaway template stops with a message."""

from collections.abc import Iterable, Iterator, Sized
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

MOST_STEPS = 200_000
MOST_LETTERS = 2_000_000
_MOST_BITS = 10_000


class RunawayError(Exception):
    """A template that would not end, or would fill the memory."""


class _CountingLoops(CodeGenerator):
    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = nodes.Call(nodes.EnvironmentAttribute("counted"), [node.iter], [], None, None, lineno=node.lineno)
        super().visit_For(node, frame)


class Sandbox(ImmutableSandboxedEnvironment):
    """Counts each call and each turn of a loop in `steps`, and refuses to make huge values."""

    code_generator_class = _CountingLoops
    intercepted_binops = frozenset(["*", "**", "+"])
    steps = 0

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._step()
            yield item

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._step()
        return limited(super().call(context, function, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" and isinstance(left, int) and isinstance(right, int):
            _require(left.bit_length() * right <= _MOST_BITS)
        elif operator == "*":
            for one, other in ((left, right), (right, left)):
                if isinstance(other, int) and isinstance(one, int | Sized):
                    _require(
                        one.bit_length() <= _MOST_BITS if isinstance(one, int) else len(one) * other <= MOST_LETTERS
                    )
        return limited(super().call_binop(context, operator, left, right))

    def join_path(self, template: str, parent: str) -> str:
        """A template that extends its own name means the bundled one."""
        return f"bundled/{template}" if template == parent else template

    def _step(self) -> None:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise RunawayError(f"This template is still looping after {MOST_STEPS:,} steps. Shorten its loops.")


def limited(value: Any) -> Any:
    """A value, unless it is far too long for any book."""
    _require(not isinstance(value, str | list | tuple) or len(value) <= MOST_LETTERS)
    return value


def _require(small_enough: bool) -> None:
    if not small_enough:
        raise RunawayError("This makes a value that is far too large to print. Use a smaller number.")
