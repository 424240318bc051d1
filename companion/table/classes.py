"""A class: several tables with one code to join by, and one host, their teacher."""

import threading
from contextlib import suppress

from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.options import Options
from companion.table import seats
from companion.table.errors import NoSuchTable, StorageError
from companion.table.hall import Hall
from companion.table.table import Table
from companion.words import Message

MOST_PUPILS = 70
MOST_TABLES = 20


def table_sizes(pupils: int, players: range) -> list[int]:
    """As even as they go, and about five to a table where the game allows it."""
    if not players[0] <= pupils <= MOST_PUPILS:
        raise Malformed(Message("class-size", least=players[0], most=MOST_PUPILS))
    tables = min(-(-pupils // min(5, players[-1])), pupils // players[0], MOST_TABLES)
    return [pupils // tables + (number < pupils % tables) for number in range(tables)]


class Classes:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._seating = threading.Lock()

    def create(self, game: str, pupils: int, options: Options, deck: Deck | None) -> tuple[str, str]:
        """Its code, which is its first table's, and the teacher's token, which is every table's host."""
        sizes, host = table_sizes(pupils, self._hall.game(game).players), seats.new_token()
        codes = [self._hall.create(game, size, options, deck, host=host)[0].code for size in sizes]
        self._hall.journal.add_class(codes)
        return codes[0], host[0]

    def tables(self, code: str) -> dict[int, Table]:
        """By their numbers. A rematch takes its table's place, and a table that is gone leaves a gap."""
        tables = {}
        for number, own in enumerate(self._hall.journal.class_of(code.upper()), start=1):
            with suppress(NoSuchTable, StorageError):
                tables[number] = self._hall.table(own)
                while again := tables[number].record.rematch:
                    tables[number] = self._hall.table(again)
        if not tables:
            raise NoSuchTable(Message("no-such-class"))
        return tables

    def sit(self, code: str, name: str) -> tuple[int, Table, str]:
        """One table fills before the next, so absentees leave only the last one short."""
        with self._seating:
            for number, table in self.tables(code).items():
                if table.record.status == "lobby" and None in table.record.seats:
                    return number, table, table.people.sit(name)[1]
        raise IllegalMove(Message("class-is-full"))

    def start(self, code: str) -> list[Message]:
        """Says which tables wait, and why. One with nobody at it is kept for latecomers."""
        waiting = []
        with self._seating:
            for number, table in self.tables(code).items():
                if table.record.status == "lobby" and table.record.people:
                    try:
                        _start(table)
                    except (IllegalMove, Malformed) as refusal:
                        waiting.append(Message("class-table-waits", number=number, why=refusal.message))
        return waiting

    def pause(self, code: str, paused: bool) -> None:
        for table in self.tables(code).values():
            with suppress(IllegalMove):  # not under way
                table.pause(paused)

    def end(self, code: str) -> None:
        for table in self.tables(code).values():
            with suppress(IllegalMove):  # not under way, or counting already
                table.people.vote("end", None)


def too_few(table: Table) -> Message | None:
    """Why a table at which people sit cannot start. Only a score pad has no bots to make up its number."""
    record, fewest = table.record, table.game.players[0]
    if not record.options.pad or len(record.people) not in range(1, fewest):
        return None
    return Message("class-too-few", least=fewest, count=len(record.people))


def _start(table: Table) -> None:
    """Bots take the seats that are left. A score pad goes on without those seats."""
    if reason := too_few(table):
        raise IllegalMove(reason)
    if table.record.options.pad and None in table.record.seats:
        table.people.drop_free_seats()
    while None in table.record.seats:
        table.people.add_bot()
    table.start()
