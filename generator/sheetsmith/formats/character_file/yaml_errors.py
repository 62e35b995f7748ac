"""Why YAML could not be parsed, in a player's words. It looks at the text, since the parser's wording varies."""

import re

import yaml

from ...core import limits
from ...core.bullets import BULLET
from ...core.cleaning import clean
from ...core.problems import Place, Problem
from ...core.yaml_mistakes import needs_a_space
from .tree import TOO_DEEP

_CLOSERS = {"[": "]", "{": "}"}


def explain(error: yaml.YAMLError, text: str, file: str, long_quote: tuple[Place, int] | None) -> Problem:
    """`long_quote` is where the last quoted text of several lines began, and the line on which it ended."""
    lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _control_code(lines, file)
    stop, start = error.problem_mark, error.context_mark or error.problem_mark
    lines += [""] * 2
    here, began = Place(file, stop.line + 1, stop.column + 1), Place(file, start.line + 1, start.column + 1)
    line, opener = lines[stop.line], lines[start.line][start.column : start.column + 1]
    sign = line[stop.column : stop.column + 1]
    if long_quote and long_quote[1] == here.line:
        began, opener, sign = long_quote[0], '"', ""
    if opener in ("'", '"') and (isinstance(error, yaml.scanner.ScannerError) or not sign):
        if sign and "\\" in line[: stop.column + 1]:
            return Problem(
                here, "A backslash starts a code inside double quotes. Use single quotes, or write it twice."
            )
        if not sign or line.startswith(("---", "...")):
            return Problem(began, f"The quote opened on line {began.line} is never closed. Close it after the text.")
    if re.match(r"[ -]*[\t\xa0]", line):
        return Problem(here, "This line is indented with a tab or a no-break space. YAML needs plain spaces.")
    for number in (start.line, stop.line - 1, stop.line):
        if number >= 0 and (found := re.match(r"[ -]*\w[\w ]*:\xa0", lines[number])):
            return Problem(Place(file, number + 1, found.end()), "This is a no-break space. YAML needs a plain one.")
    # The parser looks ahead along a line, so it can reach its own limit before ours sees the first bracket.
    if (
        sum(line.count(it, 0, stop.column) - line.count(_CLOSERS[it], 0, stop.column) for it in _CLOSERS)
        > limits.NESTING
    ):
        return Problem(here, TOO_DEEP)
    if found := re.search("(?:^ *- +|: +|[\\[,] *)([“‘])", line[: stop.column]):
        place = Place(file, here.line, found.start(1) + 1)
        return Problem(place, 'YAML does not take curly quotes for quotes. Use straight quotes (") around this text.')
    if opener in _CLOSERS:
        return Problem(
            began,
            f"The {opener} here is not closed, or what is in it cannot be read by line {here.line}.",
            hint=f"End it with {_CLOSERS[opener]}, put commas between its entries, and quotes around text that has "
            ": # [ ] { } or ?.",
        )
    for number in (start.line, stop.line - 1):
        if number >= 0 and (found := re.match(r"\s*(?:- +)?(\w[\w ]{0,60}):(?=\S)", lines[number])):
            return Problem(Place(file, number + 1, found.end()), needs_a_space(found[1]))
    for number in (start.line, stop.line) if isinstance(error, yaml.scanner.ScannerError) else (stop.line,):
        if (found := BULLET.match(clean(lines[number]))) and (bullet := found[1].strip()) != "-":
            message = f"YAML does not take {bullet} for a bullet. Start each entry with a dash and a space, lined up."
            return Problem(Place(file, number + 1, len(lines[number]) - len(lines[number].lstrip()) + 1), message)
    if re.match(r" \w[\w ]*:", line) and not re.search(r"(?m)^ \S", "\n".join(lines[: stop.line])):
        return Problem(
            Place(file, here.line, 1), "This line does not line up with those above. Delete its first space."
        )
    if error.context_mark and isinstance(error, yaml.scanner.ScannerError) and start.line < stop.line:
        return Problem(
            began, 'This line is neither "key: value" nor "- entry". Add the colon, or the dash and a space.'
        )
    before = line[: stop.column]
    if sign == ":" and ": " in before:
        return Problem(here, "This text has a colon in it, which YAML takes for a new key. Put the text in quotes.")
    if sign and sign in "@`%*&!|>,]}" and (not before.strip(" -") or before.rstrip().endswith(":")):
        return Problem(here, f"Text cannot start with {sign} in YAML. Put it in quotes.")
    if sign != ":" and before.strip(" -"):
        return Problem(
            here, "YAML gives a sign in this text a meaning of its own. Put the whole text in single quotes."
        )
    return Problem(
        here,
        "This line does not line up with those above it. Indent the keys of one thing alike, and the entries of "
        "a list alike, and check that the line above has its colon or dash.",
    )


def _control_code(lines: list[str], file: str) -> Problem:
    for number, line in enumerate(lines, start=1):
        if found := yaml.reader.Reader.NON_PRINTABLE.search(line):
            message = f"There is an invisible control code (U+{ord(found[0]):04X}) here. Delete it, or retype the line."
            return Problem(Place(file, number, found.start() + 1), message)
    return Problem(Place(file), "This is not YAML. Save it as plain text.")
