"""What a kit takes from the pregen tables. All of it is written into the roster, and never drawn again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...core import limits
from ...core.character import PARTY
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.origin import fingerprint
from ...core.words import fold
from .. import unfinished
from ..load import Report
from ..options import OptionError, PregenOptions
from ..pregen_batch import new_seed
from ..pregens import deal
from ..run import Run
from ..typing_in import as_typed, from_typed
from .party import Party

_MOST_TO_CHOOSE_FROM = 60
_OF_THE_SEAT = ("player", "table", "large_print", "away", "sheetsmith_id")


def seed_of(party: Party) -> str:
    """A kit that has been made takes its seed from what it holds, so that a preview is of the pages to come."""
    folder = party.folder
    if not folder.settings.seed:
        known = [key for key, it in party.record.characters.items() if it.versions]
        folder.settings = replace(folder.settings, seed=fingerprint(known) if known else new_seed())
    return folder.settings.seed


def _pregens(party: Party) -> PregenOptions:
    seed_of(party)
    return party.folder.pregens()


def add_pregen(party: Party, entry: Entry) -> str:
    values = as_typed(entry.game, entry.character)
    party.record.characters[key := party.add(from_typed(entry.game, values))].dealt = values
    return key


def _is_as_dealt(party: Party, key: str) -> bool:
    typed = {name: it for name, it in (party.rows[key].typed or {}).items() if name not in ("table", "sheetsmith_id")}
    return typed == party.record.characters[key].dealt


def deal_games(party: Party, games: Sequence[AnyGame], run: Run) -> None:
    """Fill the tables with pregens. Another seed or theme replaces only those that nobody has taken or changed."""
    own, known = party.folder.settings, party.record.characters
    tables, seats = own.tables or len(games), own.seats or PARTY
    if tables < len(games):
        raise OptionError(f"Each game needs a table. Use {len(games)} or more.", "tables")
    if tables * seats > limits.CHARACTERS:
        raise OptionError(f"That is over {limits.CHARACTERS:,} players.", hint="Lower --tables or --seats.")
    wanted = Counter(games[table * len(games) // tables] for table in range(tables) for _ in range(seats))
    dealt = deal(list(wanted.items()), replace(_pregens(party), party=seats), run)[0]
    marks = [fingerprint(as_typed(entry.game, entry.character)) for entry in dealt] if known else []
    for key in [key for key in party.rows if not known[key].spare and _is_as_dealt(party, key)]:
        if fingerprint(known[key].dealt) not in marks:
            party.remove(key)
            known[key].dealt = {}
    wanted -= Counter(row.game for key, row in party.rows.items() if not known[key].spare)
    had = {fingerprint(it.dealt) for it in known.values()}
    for at, entry in enumerate(dealt):
        if wanted[entry.game] > 0 and not (marks and marks[at] in had):
            wanted[entry.game] -= 1
            add_pregen(party, entry)


def unlike_the_others(party: Party, game: AnyGame, count: int, pregens: PregenOptions, run: Run) -> list[Entry]:
    """Pregens that share as few words as can be with the party's names and concepts."""

    def known_by(entry: Entry) -> set[str]:
        return {fold(word) for word in (*entry.name.split(), *entry.game.concept(entry.character).split())}

    in_use = {word for row in party.rows.values() for word in known_by(row)}
    more = min(2 * len(party.rows), _MOST_TO_CHOOSE_FROM, limits.CHARACTERS - count)
    return sorted(deal([(game, count + more)], pregens, run)[0], key=lambda entry: len(in_use & known_by(entry)))[
        :count
    ]


def reroll(party: Party, key: str, run: Run) -> None:
    """Give a seat another pregen. It keeps a name, notes and a portrait that were not dealt."""
    old, known = party.rows[key], party.record.characters[key]
    (new,) = unlike_the_others(party, old.game, 1, replace(party.folder.pregens(), seed=None), run)
    own = (
        *_OF_THE_SEAT,
        *(name for name in ("name", "notes", "portrait") if (old.typed or {}).get(name) != known.dealt.get(name)),
    )
    kept = {name: value for name, value in (old.typed or {}).items() if name in own}
    known.dealt = {name: value for name, value in as_typed(new.game, new.character).items() if name not in kept}
    party.retype(key, known.dealt | kept)


def deal_spares(party: Party, run: Run) -> None:
    """Have as many spares as the settings ask for. One that was taken, or whose row was deleted, still counts."""
    count, known = party.folder.settings.spare, party.record.characters
    if count is None:
        return
    spares = [key for key, it in known.items() if it.spare]
    unused = [
        key for key in spares if key not in party.rows or not (party.rows[key].character.player or known[key].handouts)
    ]
    for key in sorted(unused, key=lambda key: (key in party.rows, -unused.index(key)))[: max(0, len(spares) - count)]:
        known[key].spare = False
        if key in party.rows:
            party.remove(key)
    sizes = Counter(row.game for row in party.rows.values() if row.game.pregens() or count <= len(spares))
    held, wanted = Counter(party.rows[key].game for key in spares if key in party.rows), Counter[AnyGame]()
    for _ in range(count - len(spares) if party.rows else 0):
        games = sizes or Counter(row.game for row in party.rows.values())
        wanted[min(games, key=lambda game: ((held[game] + wanted[game]) / games[game], -games[game]))] += 1
    for game, number in wanted.items():
        pregens = _pregens(party)
        for entry in unlike_the_others(party, game, number, replace(pregens, seed=f"{pregens.seed} {len(known)}"), run):
            known[add_pregen(party, entry)].spare = True


def fill(party: Party) -> None:
    """Complete the unfinished characters that break no rule, with a note of what each gained."""
    if not any(unfinished.is_unfinished(row) and not unfinished.is_broken(row) for row in party.rows.values()):
        return
    report = Report(list(party.rows.values()))
    unfinished.fill(report, _pregens(party), party.folder.settings.encoding)
    party.folder.problems += report.problems
    for (key, old), new in zip(list(party.rows.items()), report.entries, strict=True):
        if new.character != old.character:
            party.put(key, new.character)
            typed, before = party.rows[key].typed or {}, old.typed or {}
            party.record.characters[key].dealt |= {name: it for name, it in typed.items() if it != before.get(name)}
            party.folder.problems += (it for it in new.problems if it.severity == "note" and it not in old.problems)
