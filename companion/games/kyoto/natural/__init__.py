"""The score pad under a camera, while people put cards in front of their flags as the rulebook says."""

from companion.engine.events import Moved
from companion.engine.piles import UNKNOWN
from companion.engine.tableau import Layout, Natural, Strange, Tableau
from companion.engine.zones import Agrees, Enter, TableView, Verdict
from companion.games.kyoto.natural import earlier
from companion.games.kyoto.natural.lying import Card, Found, Look
from companion.games.kyoto.natural.memory import Memory, talking
from companion.games.kyoto.pad.floor import AsOf
from companion.games.kyoto.pad.moves import MOST_SEEN, SeenCard
from companion.games.kyoto.pad.view import Live, PadPublic

_BUZZER_SECONDS = 8.0  # for hands to leave, before the table is asked to check the cards itself


def reconcile(
    view: TableView[PadPublic], table: Tableau, memory: Memory | None
) -> tuple[Verdict | Strange, Memory | None]:
    public = view["public"]
    round_, live = public["round"], public["live"]
    if view["paused"]:  # the pad takes no moves, and the table is read afresh when it does
        return Agrees(), memory
    if live is None:
        return _seen(round_, cards=[], as_of="talks"), memory
    if public["study"] and not public["study"]["reduction"]:  # the round began before the camera came
        return Agrees(), memory
    if memory is None:
        memory = Memory.picked_up(public, live, table.time)
        lying = [*(it for area in table.areas for it in area.cards), *table.middle]
        memory.furniture = {it.serial for it in lying if not (it.face or public["study"])}
    given_up_faces = earlier.given_up_faces(public)
    look = Look(memory.known, live["copies"], given_up_faces, round_, table.time, memory.furniture)
    found = look.at(table)
    memory.follow(found, public, table.time)
    as_of: AsOf = "talks"
    if public["study"] and not talking(public):
        as_of, at_buzzer = _close(memory, look, table, live)
        found |= at_buzzer
    cards = _contributions(memory, public) if public["study"] else {}
    shown = [{"card": it["card"], "seat": it["seat"], "fate": it["fate"]} for it in live["cards"]]
    given_up = list(earlier.changes(memory.known, public))
    if given_up or (public["study"] and (list(cards.values()), as_of) != (shown, live["as_of"])):
        return _seen(round_, cards=list(cards.values()), as_of=as_of, given_up=given_up), memory
    unread = [card for card, it in zip(cards, live["cards"], strict=True) if it["ruling"] == "unread"]
    if not public["study"]:
        unread = _won_unread(memory, public)
    strange = tuple(found[card][0] for card in unread if card in found)
    return Strange(strange, ("affluence",)) if strange else Agrees(), memory


def _seen(round_: int, **fields: object) -> Enter:
    return Enter((Moved(0, {"type": "seen", "round": round_, **fields}),))


def _won_unread(memory: Memory, public: PadPublic) -> list[Card]:
    """After an early stop. Without their names, cards that are given up could pass for new ones later."""
    last = len(public["outcomes"])
    stays = ((it, it.stays.get(last)) for it in memory.known if it.face is None)
    return [it for it, stay in stays if stay and stay.fate == "lies" and last in earlier.unaccounted(public)]


def _close(memory: Memory, look: Look, table: Tableau, live: Live) -> tuple[AsOf, Found]:
    # After an undo, the last buzzer may be that of a later round.
    if table.at_buzzer and memory.talked in (None, look.round):
        found = look.at(table.at_buzzer)
        memory.close(found, look.round)
        return "buzzer", found
    if live["as_of"] in ("buzzer", "missed"):
        return live["as_of"], {}
    waits = memory.talked == look.round and table.time - memory.talked_at < _BUZZER_SECONDS
    return "talks" if waits else "missed", {}


def _contributions(memory: Memory, public: PadPublic) -> dict[Card, SeenCard]:
    """In the order in which they came, with those that people might wonder about."""
    stays = [(card, stay) for card in memory.known if (stay := card.stays.get(public["round"]))]
    cards: dict[Card, SeenCard] = {}
    for card, stay in sorted(stays, key=lambda it: it[1].since):
        barred = earlier.is_under_flag(card, stay, public)
        if earlier.is_given_up(card, public) or (barred and stay.seat is None):
            continue
        if stay.fate == "lies" or (card.face and not barred):
            fate = "flag" if barred else stay.fate
            cards[card] = {"card": card.face or UNKNOWN, "seat": stay.seat, "fate": fate}
    return dict(list(cards.items())[:MOST_SEEN])


NATURAL = Natural(Layout.LOOSE, reconcile)
