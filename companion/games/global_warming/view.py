"""What the table and each seat may know."""

from typing_extensions import TypedDict

from companion.games.global_warming import drums, plays
from companion.games.global_warming.board import Board
from companion.games.global_warming.chores.choosing import Choosing
from companion.games.global_warming.chores.hands import Discard
from companion.games.global_warming.state import Red, State
from companion.games.global_warming.tracks import BLACK, Tracks
from companion.words import Message

_LATEST = 4  # cards. The camera catches up by them


class CardShown(TypedDict):
    """With its train symbol read."""

    id: str
    name: Message
    colour: str
    says: Message
    late: bool
    train: int | None  # its train symbol
    cost: int
    oil: int
    income: int
    happiness: int
    cooling: int
    range: tuple[int, int] | None
    effects: list[str]
    aimed: bool


class CardHeld(CardShown):
    why_not: Message | None


class DrumShown(TypedDict):
    at: int | None
    black: bool  # this and `seats` are the trains that have set it off
    seats: list[int]


class TracksShown(TypedDict):
    black: int
    drums: list[DrumShown]
    target: int
    culprit: int | None
    at_stake: list[int]  # by seat: the happiness that the second drum would take now


class PiecesShown(TypedDict):
    happiness: int
    contribution: int
    owes_green: bool


class PlayerShown(PiecesShown):
    money: int
    oil: int
    spare: int
    rigs: tuple[str, ...]
    last: Message
    hand: int
    blocks: list[Message]
    blocked: list[str]


class RegionShown(TypedDict):
    id: str
    name: Message
    area: str
    cost: int
    oil: int
    fields: int
    rigs: list[int]


class ChoreShown(TypedDict):
    kind: str
    seat: int
    text: Message | None


class RedShown(TypedDict):
    card: CardShown
    seat: int
    target: int | None
    vetoes: tuple[int, ...]
    window: str


class Public(TracksShown):
    real: tuple[str, ...]
    turn: int | None
    turns: int
    passes: int
    step: ChoreShown | None
    red: RedShown | None
    deck: int | None
    discards: tuple[str, ...]
    events: tuple[str, ...]
    shown: int
    latest: list[CardShown]
    drew: int | None
    die: int | None
    cards: list[CardShown]
    regions: list[RegionShown]
    players: list[PlayerShown]


class Private(TypedDict):
    hand: list[CardHeld]
    unknown: int
    options: dict[str, Message]
    discard: int


def card(board: Board, face: str) -> CardShown:
    defined, terms = board.catalogue.cards[face], board.catalogue.terms(face, board.tracks.black)
    return {
        "id": face,
        "name": defined.called,
        "colour": terms.colour,
        "says": board.catalogue.says(face),
        "late": defined.is_late(board.tracks.black),
        "train": defined.train,
        "cost": terms.cost,
        "oil": terms.oil,
        "income": terms.income,
        "happiness": terms.happiness,
        "cooling": terms.cooling,
        "range": terms.range,
        "effects": [effect.type for effect in terms.effects],
        "aimed": terms.aimed,
    }


def of_tracks(tracks: Tracks) -> TracksShown:
    shown: list[DrumShown] = [
        {"at": at, "black": BLACK in trains, "seats": [seat for seat in trains if seat != BLACK]}
        for at, trains in zip(tracks.drums, [*tracks.fired, ()], strict=True)
    ]
    return {
        "black": tracks.black,
        "drums": shown,
        "target": tracks.target,
        "culprit": drums.culprit(tracks),
        "at_stake": drums.at_stake(tracks),
    }


def pieces(tracks: Tracks, seat: int) -> PiecesShown:
    truck, train = tracks.trucks[seat], tracks.trains[seat]
    return {"happiness": truck.at, "contribution": train.at, "owes_green": tracks.owes_green[seat]}


def public(state: State) -> Public:
    return {
        **of_tracks(state.tracks),
        "real": state.real,
        "turn": None if state.ending else state.turn,
        "turns": state.turns,
        "passes": state.passes,
        "step": _chore(state) if state.chores else None,
        "red": _red(state, state.red) if state.red else None,
        "deck": len(state.deck) if state.dealt else None,
        "discards": state.discards,
        "events": state.events,
        "shown": len(state.shown),
        "latest": [card(state, face) for face in state.shown[-_LATEST:]],
        "drew": state.drew[0] if state.drew else None,
        "die": state.die,
        "cards": [] if state.dealt else [card(state, face) for face in state.catalogue.cards],
        "regions": [
            {
                "id": face,
                "name": region.called,
                "area": region.area,
                "cost": state.cost(face),
                "oil": state.oil[face],
                "fields": region.room(len(state.players)),
                "rigs": [seat for seat, it in enumerate(state.players) for rig in it.rigs if rig == face],
            }
            for face, region in state.catalogue.regions.items()
        ],
        "players": [
            {
                **pieces(state.tracks, seat),
                "money": player.money,
                "oil": player.oil,
                "spare": player.spare,
                "rigs": player.rigs,
                "last": player.last,
                "hand": len(player.hand),
                "blocks": [state.ban_name(ban) for ban in player.bans],
                "blocked": [ban.colour for ban in player.bans],
            }
            for seat, player in enumerate(state.players)
        ],
    }


def _chore(state: State) -> ChoreShown:
    chore = state.chores[0]
    text = Message("global-warming-doing", kind=chore.kind) if isinstance(chore, Choosing) else None
    return {"kind": chore.kind, "seat": chore.seat, "text": text}


def _red(state: State, red: Red) -> RedShown:
    shown = card(state, red.face)
    return {"card": shown, "seat": red.seat, "target": red.target, "vetoes": red.vetoes, "window": red.window}


def private(state: State, seat: int) -> Private:
    player, chore = state.players[seat], state.chore
    known = player.hand if state.dealt else player.named[: len(player.hand)]
    own = chore if isinstance(chore, Choosing) and chore.seat == seat else None
    return {
        "hand": [{**card(state, face), "why_not": plays.obstacle(state, seat, face)} for face in known],
        "unknown": len(player.hand) - len(known),
        "options": own.options(state) if own else {},
        "discard": own.count(state) if isinstance(own, Discard) else 0,
    }
