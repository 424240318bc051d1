"""How far a deck's photographed cards have come, and what their owner is asked next."""

from typing import Any

from typing_extensions import TypedDict

from companion.decks import backlog, drafts, icons, review, teaching
from companion.decks.drafts import Draft
from companion.decks.entries import Entry
from companion.decks.icons import IconShown
from companion.decks.legends import Legends
from companion.decks.readings import Mark, PointingShown, ReadingShown, marks, pointing_shown, reading_shown
from companion.decks.store import Stored
from companion.engine.decks import Kind, called
from companion.engine.game import Game
from companion.engine.spots import spots_of
from companion.words import Language, Message


class DraftShown(TypedDict):
    id: int
    turns: int


class Loan(TypedDict):
    """The places of another kind, which may be this one's too."""

    kind: str
    marks: list[Mark]


class KindPointing(PointingShown):
    cards: list[DraftShown]
    loan: Loan | None


class EntryShown(ReadingShown):
    pictures: list[DraftShown]  # one for each copy
    called: Message
    odd: bool  # it does not look like its kind
    known: bool  # the deck has it already


class IconAnswered(IconShown):
    answer: Message


class ReviewShown(TypedDict):
    photographed: dict[str, int]  # cards that are not saved yet, by kind
    unread: int
    failure: Message | None
    awaits_backs: bool
    pointing: KindPointing | None
    icons: list[IconShown]
    entries: list[EntryShown]  # doubts first; none while anything above is open
    answered: list[IconAnswered]
    can_undo: bool


def is_ready(game: Game, entry: Entry) -> bool:
    return not (entry.odd or entry.values.doubts or reading_shown(game, entry.kind, entry.values)["fault"])


def review_shown(
    legends: Legends, game: Game, deck: Stored, language: Language, failure: Message | None
) -> ReviewShown:
    held = drafts.of_deck(legends.store, deck)
    unread = backlog.unread(legends, game, held)
    busy = {kind.id for kind, _ in unread}
    entries = review.entries(legends, game, deck, [it for it in held if it.so_far.kind not in busy], language)
    listed = {draft.id for it in entries for draft in it.drafts}
    unknown = [it for it in held if it.id not in listed and it.so_far.kind not in busy]
    pointing = _pointing(legends, game, unknown)
    unnamed = {key: field for it in entries if not it.odd for key, field in it.values.unnamed.items()}
    sheet = [] if unread or pointing or unnamed else sorted(entries, key=lambda it: is_ready(game, it))
    two_sided = {it.id for it in game.decks.kinds if it.told_by_back}
    return {
        "photographed": {it.id: sum(one.so_far.kind == it.id for one in held) for it in game.decks.kinds},
        "unread": len(unread),
        "failure": failure,
        "awaits_backs": teaching.awaits_backs(legends.store.pictures(deck.owner), two_sided),
        "pointing": pointing,
        "icons": [icons.shown(legends, game, icon, field) for (icon, _), field in unnamed.items()],
        "entries": [_entry_shown(game, it) for it in sheet],
        "answered": [{**it, "answer": answer} for it, answer in icons.answered(legends, game)]
        if sheet
        else [],
        "can_undo": bool(held and legends.notes("point", "skip", "meaning")),
    }


def _pointing(legends: Legends, game: Game, unknown: list[Draft]) -> KindPointing | None:
    """For the kind that was photographed first."""
    kind = next((it for draft in unknown for it in game.decks.kinds if it.id == draft.so_far.kind), None)
    if kind is None or not (shown := pointing_shown(legends, game, kind)):
        return None
    cards = drafts.busiest_first([it for it in unknown if it.so_far.kind == kind.id])
    return {**shown, "cards": _drafts_shown(cards), "loan": _loan(legends, game, kind)}


def _loan(legends: Legends, game: Game, kind: Kind[Any]) -> Loan | None:
    def likeness(other: Kind[Any]) -> float:
        ours, theirs = ({it.path for it in spots_of(each)} for each in (kind, other))
        return len(ours & theirs) / len(ours | theirs)

    least = max(2, len([it for it in spots_of(kind) if not (it.index or it.shows.optional)]) / 2 + 0.5)
    lenders = [it for it in game.decks.kinds if len(marks(legends, game, kind, it)) >= least]
    if legends.points(kind) or not lenders:
        return None
    lender = max(lenders, key=likeness)
    return {"kind": lender.id, "marks": marks(legends, game, kind, lender)}


def _drafts_shown(held: list[Draft]) -> list[DraftShown]:
    return [{"id": it.id, "turns": it.turns} for it in held]


def _entry_shown(game: Game, entry: Entry) -> EntryShown:
    return {
        **reading_shown(game, entry.kind, entry.values),
        "pictures": _drafts_shown(entry.drafts),
        "called": called(entry.face or "", entry.values.card.get("name", "")),
        "odd": entry.odd,
        "known": entry.face is not None,
    }
