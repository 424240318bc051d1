"""A game as JSON Lines: a header, then one step to a line. It holds every secret but the tokens and seed."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from pydantic import TypeAdapter

from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.game import Game
from companion.engine.options import Options
from companion.engine.parsing import parse
from companion.engine.scores import STOPPED, Result
from companion.table import history
from companion.table.record import FORMAT, Record, Step
from companion.words import ENGLISH, Language, typed

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Header:
    format: Literal["tabletop-companion-game"]
    version: int
    game: str
    rules_version: int
    names: list[str]
    first: int
    options: Options
    deck: Deck
    edition: int | None = None  # the rules version that it began under, if not `rules_version`
    first_chosen: bool = True


_HEADER = TypeAdapter(Header)
_STEP = TypeAdapter(Step)


def lines(record: Record, steps: Sequence[Step], language: Language = ENGLISH) -> Iterator[str]:
    header = Header(
        "tabletop-companion-game",
        FORMAT,
        record.game,
        record.rules_version,
        record.names,
        record.first,
        record.options,
        record.deck,
        record.edition,
        record.first_chosen,
    )
    # ASCII only, so that no console or editor can garble a name.
    yield json.dumps(_HEADER.dump_python(header, mode="json")) + "\n"
    for step in steps:
        line = _STEP.dump_python(step, mode="json", exclude_none=True)
        for written, note in zip(line["notes"], step.notes, strict=True):
            written.update(message=written["text"], text=language.say(note.text))
        yield json.dumps(line) + "\n"


def replay(text: str, games: Mapping[str, Game]) -> tuple[Header, Result | None]:
    """Plays every event back through the rules. The result is None if the game had not ended."""
    # Not splitlines(), which would also split a name at characters such as U+2028.
    numbered = [(number, line) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    if not numbered:
        raise Malformed(typed("the file is empty."))
    header = _read(_HEADER, *numbered[0], "the header of an exported game")
    game = games.get(header.game)
    if game is None or header.version > FORMAT or header.rules_version > game.rules(header.options).version:
        raise Malformed(typed("this game was exported by a newer Tabletop Companion. Upgrade to replay it."))
    game.check(len(header.names), header.options.model_copy(update={"first": header.first}))
    steps = [_read(_STEP, number, line, "a step of a game") for number, line in numbered[1:]]
    for expected, (step, (number, _)) in enumerate(zip(steps, numbered[1:], strict=True), start=1):
        if step.seq != expected:
            raise Malformed(typed(f"line {number} is step {step.seq}, where step {expected} should be."))
    rules = game.rules(header.options)
    setup = header.options.setup(len(header.names), header.first, header.deck)
    edition = header.edition or header.rules_version
    state = rules.setup(replace(setup, edition=edition, first_chosen=header.first_chosen))
    for step in history.in_force(steps):
        try:
            for event in step.events:
                state, _ = rules.apply(state, event)
        except (IllegalMove, Malformed) as refusal:
            raise Malformed(
                typed(f"line {numbered[step.seq][0]}: {ENGLISH.say(refusal.message, header.names)}")
            ) from None
    if any(step.kind == "stop" for step in steps):
        return header, replace(rules.standing(state).result, ending=STOPPED)
    return header, rules.result(state)


def _read(shape: TypeAdapter[T], number: int, line: str, what: str) -> T:
    try:
        return parse(shape, json.loads(line), "line")
    except (ValueError, RecursionError) as error:
        why = error if isinstance(error, Malformed) else "It is not JSON."
        raise Malformed(typed(f"line {number} is not {what}. {why}")) from None
