"""A mistake in a template, as its file, its line and plain words."""

import re
import traceback
from collections.abc import Collection, Iterable

import jinja2
from jinja2.exceptions import SecurityError

from ...core.book import UnknownNameError
from ...core.problems import Place, SheetsmithError, refusal
from ...core.words import closest, quote
from ...system.sandbox import RunawayError


def explain(error: Exception, template: str, files: Collection[str], names: Iterable[str]) -> SheetsmithError:
    """What went wrong in `template`. `files` are the paths of those that were read; `names` are those it could use."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return refusal(Place(error.filename or template, error.lineno), _syntax(error.message or ""))
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in files]
    place = Place(frames[-1].filename, frames[-1].lineno) if frames else Place(template)
    return refusal(place, _words(error, names))


def _syntax(message: str) -> str:
    message = message.replace("end of print statement", "}}").replace("end of statement block", "%}")
    message = message.replace("Jinja was looking for the following tags:", "It needs").rstrip(".")
    return f"This template has a mistake: {message}. Check the brackets and tags on this line and just above it."


def _words(error: Exception, names: Iterable[str]) -> str:
    if isinstance(error, RunawayError | UnknownNameError):
        return str(error)
    if isinstance(error, RecursionError):
        return "This template calls or includes itself without end. Remove the call that goes round."
    if isinstance(error, MemoryError | OverflowError):
        return "This makes a value that is far too large to print. Use a smaller number."
    if isinstance(error, SecurityError):
        return "A template may only read the game's values, and this reaches for something else. Remove it."
    if isinstance(error, jinja2.TemplateNotFound):
        return f"There is no template called {quote(str(error.name))}. Name it as GAME/FILE, as in your folder."
    if isinstance(error, jinja2.UndefinedError) and (found := re.findall(r"'([^']*)'", str(error))):
        near = closest(found[-1], names)
        advice = f"Did you mean {quote(near)}?" if near else "Check its spelling; docs/templates.md lists the names."
        return f"Nothing here is called {quote(found[-1])}. {advice}"
    if isinstance(error, KeyError) and error.args:
        return f"{quote(str(error.args[0]))} is not one of the choices here. Check its spelling."
    if isinstance(error, TypeError) and (called := re.match(r"[\w.]*?(\w+\(\)) (takes|missing|got)", str(error))):
        return f"{called[1]} has the wrong values in its brackets. See what it takes in docs/templates.md."
    if isinstance(error, TypeError) and str(error).startswith("macro "):
        return f"This template has a mistake: {error}. Compare this line with the macro's first."
    if isinstance(error, AttributeError | TypeError):
        return "A value on this line is of the wrong kind, such as text for a number. Check its quotes."
    return f"This template has a mistake: {str(error).rstrip('.')}. Check the values on this line."
