"""Shape first, then meaning: a node becomes a character, with every problem in it."""

from collections.abc import Iterable
from itertools import chain

from . import shape
from .character import Character, Missing
from .document import Node, to_node
from .entry import Entry, nearest_place
from .game import AnyGame
from .header import pop_game
from .kinds import Reading
from .problems import Place, Problem


def check_node(game: AnyGame, node: Node, new: bool = False, found: Iterable[Problem] = ()) -> Entry:
    """Read and check a mapping that has no header. `found` are its problems so far."""
    reading = Reading(list(found))
    character = game.settle(shape.read(game.character_type, node, reading) or game.character_type())
    for fault in chain(game.faults(character), game.faults_as_new(character) if new else ()):
        # A value that could not be read has had its error.
        if fault.path not in reading.broken:
            place, missing = nearest_place(reading.places, fault.path), fault.path if isinstance(fault, Missing) else ()
            reading.problems.append(Problem(place, fault.message, fault.severity, missing=missing, hint=fault.hint))
    return Entry(game, character, places=reading.places, problems=tuple(sorted(reading.problems, key=in_file_order)))


def check_character(game: AnyGame, character: Character, new: bool = False) -> Entry:
    """Check a character that was made in memory, just as if it were read from a file."""
    node, _ = pop_game(to_node(game.dump(character), Place()), [])
    return check_node(game, node, new)


def beyond_a_draft(earlier: Entry, problems: Iterable[Problem]) -> list[Problem]:
    """The problems of a character's later version, less those of lacking what the `earlier` one lacked too."""
    lacked = {it.missing for it in check_character(earlier.game, earlier.character).problems if it.missing}
    return [problem for problem in problems if problem.missing not in lacked]


def in_file_order(problem: Problem) -> tuple[int, int, int]:
    """A sort key for the problems of one file. Those in cells keep the order in which they were found."""
    return problem.place.page or 0, problem.place.line or 0, problem.place.column or 0
