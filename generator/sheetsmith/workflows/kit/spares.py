"""Pregens that wait for walk-ins. A kit's records say which characters were dealt as spares."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.words import fold
from ..identity import Id, from_data
from ..options import PregenOptions
from ..pregens import deal
from ..run import Run
from ..unfinished import is_broken
from .records import Records, new_id, with_id
from .returns import Party


def is_spare(entry: Entry, records: Records) -> bool:
    """Whether a character was dealt as a spare, even if someone has taken it since."""
    record = records.get(Id.of(entry).character)
    return bool(record and record.spare)


def is_waiting(entry: Entry, records: Records) -> bool:
    """Whether a character is a spare that nobody has taken."""
    return not entry.character.player and is_spare(entry, records)


def with_last_spares(party: Party, last: Records) -> Party:
    """A party from a sign-up list, with the spares and walk-ins of the last kit, which that list cannot have."""
    games, playing = {it.game.id: it.game for it in party.entries}, {Id.of(it).character for it in party.entries}
    entries, records = list(party.entries), dict(party.records)
    players = {fold(it.character.player) for it in party.entries} - {""}
    for key, record in sorted(last.items(), key=lambda pair: pair[1].spare):
        game = games.get(str(record.data.get("game")))
        stays = record.spare or (record.walk_in and fold(str(record.data.get("player", ""))) not in players)
        if game and stays and record.sheet and key not in playing:
            entry = from_data(game, record.data)
            if not is_broken(entry):
                entry = replace(entry, problems=())
                records[key] = deepcopy(record)
                entries.append(with_id(entry, Id(key, record.returns[-1].key if record.returns else "")))
    return party._replace(entries=entries, records=records)


def with_spares(party: Party, count: int, pregens: PregenOptions, run: Run) -> tuple[Party, str | None]:
    """A party with `count` spares in all, and the seed of any that are new. One that is in use is never dropped."""
    spares = [entry for entry in party.entries if is_spare(entry, party.records)]
    if len(spares) >= count:
        unused = [Id.of(it).character for it in spares if is_waiting(it, party.records)]
        unused = [key for key in unused if not party.records[key].returns and key not in party.not_merged]
        dropped = set(unused[::-1][: len(spares) - count])
        entries = [entry for entry in party.entries if Id.of(entry).character not in dropped]
        return party._replace(entries=entries, has_edits=party.has_edits or bool(dropped)), None
    sizes = Counter(entry.game for entry in party.entries)
    wanted = _shares(sizes, Counter(entry.game for entry in spares), count - len(spares))
    # A seed may also have dealt the party, so its first characters are passed over. The second share gives a choice.
    dealt, seed = deal([(game, size + 2 * wanted[game]) for game, size in sizes.items()], pregens, run)
    in_use = {word for entry in party.entries for word in _known_by(entry)}
    entries, records = list(party.entries), dict(party.records)
    number = max((record.spare for record in records.values()), default=0)
    for game, size in sizes.items():
        fresh = [entry for entry in dealt if entry.game is game][size:]
        for entry in sorted(fresh, key=lambda it: len(in_use & _known_by(it)))[: wanted[game]]:
            key, number = new_id(entry, records), number + 1
            records[key].spare = number
            entries.append(with_id(entry, Id(key)))
    return party._replace(entries=entries, records=records, has_edits=True), seed


def _shares(sizes: Counter[AnyGame], spares: Counter[AnyGame], count: int) -> Counter[AnyGame]:
    """How many new spares each game gets: one each, and then in proportion to its characters."""
    new = Counter[AnyGame]()
    for _ in range(count):
        new[min(sizes, key=lambda game: ((spares[game] + new[game]) / sizes[game], -sizes[game]))] += 1
    return new


def _known_by(entry: Entry) -> set[str]:
    return {fold(entry.name), fold(entry.game.concept(entry.character))}
