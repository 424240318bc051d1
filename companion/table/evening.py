"""Games that the same people play one after another, and who is ahead over all of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from companion.engine.errors import IllegalMove
from companion.engine.game import Game
from companion.engine.options import Options
from companion.table import seats
from companion.table.names import look_of
from companion.table.record import Record
from companion.words import Message

MOST_EARLIER = 10  # games that a table looks back on


@dataclass(frozen=True, slots=True)
class Ahead:
    name: str
    seat: int
    wins: int
    beaten: int  # players, added up over the games, whose own scores cannot be compared


@dataclass(frozen=True, slots=True)
class EveningShown:
    titles: list[str]  # of the games that are over, in order
    standings: list[Ahead]


def seats_for(game: Game, options: Options, old: Record) -> seats.Seats:
    """The same people in the same order. Bots give way where there is no room, and fill up where it lacks."""
    seated = [replace(it, bot_plays=False) if options.pad else it for it in old.seats if it]
    people = [it for it in seated if it.token_hash]
    least, most = game.players[0], game.players[-1]
    if len(people) > most:
        raise IllegalMove(Message("players-range", game=game.title, least=least, most=most))
    bots = [] if options.pad else [it for it in seated if not it.token_hash][: most - len(people)]
    kept: seats.Seats = tuple(it for it in seated if it.token_hash or it in bots)
    while len(kept) < least:
        kept += (None if options.pad else seats.new_bot(replace(old, seats=kept, options=options)),)
    return kept


def standings(records: Sequence[Record], games: Mapping[str, Game]) -> EveningShown:
    """For those who sit at the first of the records, which is the latest. A name is a person."""
    over = [(it, it.result) for it in reversed(records) if it.result and it.game in games]
    ahead = []
    for seat, name in enumerate(records[0].names):
        wins = beaten = 0
        for record, result in over:
            ranks = [
                (n in result.winners, n not in result.excluded, it) for n, it in enumerate(result.scores)
            ]
            for then in [n for n, it in enumerate(record.names) if look_of(it) == look_of(name)][:1]:
                wins += then in result.winners
                beaten += sum(it < ranks[then] for it in ranks)
        if name:
            ahead.append(Ahead(name, seat, wins, beaten))
    ahead.sort(key=lambda it: (-it.wins, -it.beaten))
    return EveningShown([games[record.game].title for record, _ in over], ahead)
