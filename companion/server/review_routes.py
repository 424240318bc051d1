"""The routes that take a deck's photographed cards from pointing to saving. All need the owner's PIN."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any

from flask import Blueprint, request
from pydantic import Field

from companion.decks import card_form, checks, drafts, icons, review
from companion.decks.backlog import Backlog
from companion.decks.legends import Legends
from companion.decks.store import Stored
from companion.engine.decks import MOST_CARDS
from companion.engine.game import Game
from companion.server import languages
from companion.server.bodies import Body, body
from companion.server.callers import Callers
from companion.server.deck_replies import DeckShown, deck_shown
from companion.server.referee import Referee
from companion.server.review_replies import ReviewShown, is_ready, review_shown

_PATIENCE = 1.0  # seconds for which a reply waits for the reading to end
_Share = Annotated[float, Field(ge=0, le=1)]
_Turns = Annotated[int, Field(ge=0, le=3)]


class _Spot(Body):
    path: str


class _Point(_Spot):
    picture: int
    turns: _Turns
    x: _Share
    y: _Share


class _Loan(Body):
    kind: str


class Meaning(Body):
    field: str
    value: str | None


class _Seen(Body):
    pictures: Annotated[list[int], Field(max_length=2 * MOST_CARDS)]


class _Settled(_Seen):
    values: dict[str, Any]


def routes(referee: Referee) -> Blueprint:
    api = Blueprint("review", __name__, url_prefix="/api/decks/<int:number>")
    callers, store = Callers(referee), referee.taught.store
    backlog = Backlog(store, referee.worker)

    def opened(number: int) -> tuple[Legends, Game, Stored]:
        deck = store.get(number)
        return Legends(store, referee.worker, deck.owner), referee.hall.game(deck.game), deck

    @contextmanager
    def changing(number: int) -> Iterator[tuple[Legends, Game, Stored]]:
        with store.editing:
            yield opened(number)

    @api.before_request
    def owner_only() -> None:
        callers.owner()

    @api.get("/review")
    def shown(number: int) -> ReviewShown:
        """Asking sets the reading going, also after a restart."""
        _, game, deck = opened(number)
        if not (failure := backlog.failure(deck)):
            backlog.take_up(game, deck)
        if "wait" in request.args:
            backlog.wait(deck, _PATIENCE)
        return review_shown(*opened(number), languages.of_request(), failure)

    @api.post("/legends/<kind>/points")
    def point(number: int, kind: str) -> ReviewShown:
        with changing(number) as (legends, game, deck):
            sent = body(_Point)
            draft = drafts.one(store, deck, sent.picture)
            card = replace(draft.scan(store), turns=sent.turns)
            legends.point(checks.kind_of(game, kind), sent.path, card, sent.x, sent.y)
            drafts.amend(store, deck, draft, turns=sent.turns, legend=None, sighting=None)
        return shown(number)

    @api.post("/legends/<kind>/skips")
    def skip(number: int, kind: str) -> ReviewShown:
        with changing(number) as (legends, game, _):
            legends.skip(checks.kind_of(game, kind), body(_Spot).path)
        return shown(number)

    @api.post("/legends/<kind>/loan")
    def borrow(number: int, kind: str) -> ReviewShown:
        with changing(number) as (legends, game, _):
            legends.borrow(checks.kind_of(game, kind), checks.kind_of(game, body(_Loan).kind))
        return shown(number)

    @api.delete("/legends/<kind>")
    def point_again(number: int, kind: str) -> ReviewShown:
        with changing(number) as (legends, game, _):
            legends.ask_again(checks.kind_of(game, kind), "point", "skip")
        return shown(number)

    @api.post("/icons/<int:icon>")
    def name_icon(number: int, icon: int) -> ReviewShown:
        with changing(number) as (legends, game, _):
            sent = body(Meaning)
            icons.name(legends, game, icon, sent.field, sent.value)
        return shown(number)

    @api.post("/review/undo")
    def undo(number: int) -> ReviewShown:
        with changing(number) as (legends, _, _):
            legends.undo()
        return shown(number)

    @api.post("/review/settle")
    def settle(number: int) -> ReviewShown:
        """With no values, it says that an odd card is of its kind after all."""
        with changing(number) as (_, game, deck):
            sent = body(_Settled)
            for draft in [drafts.one(store, deck, it) for it in sent.pictures]:
                values = card_form.checked_fields(
                    game.id, checks.kind_of(game, draft.so_far.kind), sent.values
                )
                drafts.amend(store, deck, draft, settled=draft.so_far.settled | values, is_of_kind=True)
        return shown(number)

    @api.post("/review/set-aside")
    def set_aside(number: int) -> DeckShown:
        with changing(number) as (_, game, deck):
            for draft in [drafts.one(store, deck, it) for it in body(_Seen).pictures]:
                drafts.set_aside(store, deck, draft)
        return deck_shown(store, game, deck)

    @api.post("/review/save")
    def save(number: int) -> DeckShown:
        """Those that the sheet showed, and that are free of doubt."""
        with changing(number) as (legends, game, deck):
            seen = set(body(_Seen).pictures)
            found = review.entries(legends, game, deck, drafts.of_deck(store, deck), languages.of_request())
            ready = [it for it in found if is_ready(game, it) and all(one.id in seen for one in it.drafts)]
            return deck_shown(store, game, review.save(store, game, deck, ready))

    return api
