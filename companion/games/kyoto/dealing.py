"""Setting the table: tiles, studies, hands and agendas."""

from pydantic import TypeAdapter

from companion.engine.asks import Ask, Choice, Pick, Question, Shuffle
from companion.engine.decks import every_copy
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.notes import Note, who
from companion.engine.options import Setup
from companion.engine.parsing import parse
from companion.engine.piles import UNKNOWN, without
from companion.games.kyoto import rounds
from companion.games.kyoto.conference import CRITICAL, opening_coffers
from companion.games.kyoto.deck import AFFLUENCE_IN_BOX, Cards
from companion.games.kyoto.deck.cards import DAMAGE_NAMES, DAMAGES, TILE_TRACKS, TileTrack
from companion.games.kyoto.deck.says import TILE_NAMES
from companion.games.kyoto.moves import Keep
from companion.games.kyoto.state import Country, Round, Settings, State

AGENDAS_DEALT = 3

_SETTINGS = TypeAdapter(Settings)


def new_game(setup: Setup, edition: int) -> State:
    settings, players = parse(_SETTINGS, setup.options, "options"), setup.players
    state = State(
        settings,
        tuple(sorted(set(setup.real))),
        Cards.of(setup.deck),
        [Country(opening_coffers(players)) for _ in range(players)],
        settings.opening_damage(players),
        Round(1, setup.first),
        edition=edition,
    )
    _check_enough(state)
    steps = [f"removed:{track}" for track in TILE_TRACKS]
    if "tiles" in state.real:
        state.tiles = {track: (None,) * state.damage[track] for track in TILE_TRACKS}
    else:
        steps += [f"tiles:{track}" for track in TILE_TRACKS]
    state.to_deal = (
        *steps,
        *(pile for pile in ("studies", "affluence", "agendas") if pile not in state.real),
    )
    if "affluence" in state.real:
        for country in state.countries:
            country.hand = (UNKNOWN,) * state.hand_size
    return state


def _tiles(state: State, track: TileTrack) -> tuple[str, ...]:
    return every_copy(tile for tile in state.cards.tiles.values() if tile.track == track)


def _check_enough(state: State) -> None:
    players, cards = len(state.countries), state.cards
    if "affluence" in state.real and state.hand_size * players > AFFLUENCE_IN_BOX:
        raise Malformed(f"Those hands are too large: the box holds {AFFLUENCE_IN_BOX} affluence cards.")
    for pile, what, have, need in (
        ("affluence", "affluence cards", every_copy(cards.affluence.values()), state.hand_size * players),
        ("studies", "studies", every_copy(cards.studies.values()), 2 * state.rounds),
        ("agendas", "agendas", every_copy(cards.agendas.values()), AGENDAS_DEALT * players),
        *(("tiles", f"{TILE_NAMES[track]}s", _tiles(state, track), CRITICAL + 1) for track in TILE_TRACKS),
    ):
        if pile not in state.real and len(have) < need:
            raise Malformed(
                f"Dealing this game takes {need} {what}, and the deck has {len(have)}. "
                "Add more, or play with real ones."
            )


def ask(state: State) -> Ask:
    step = state.to_deal[0]
    kind, track = _step(step)
    if kind == "removed" and "tiles" in state.real:
        choices = tuple(Choice(it, DAMAGE_NAMES[it].capitalize(), f"icon-{it}") for it in DAMAGES)
        return Question(step, f"Which icon is on the {TILE_NAMES[track]} that you set aside?", choices)
    if kind == "removed":
        tiles = _tiles(state, track)
        return Pick(step, tuple(tile for tile in tiles if state.cards.tiles[tile].icon) or tiles)
    if kind == "tiles":
        tiles = _tiles(state, track)
        removed = next(tile for tile in tiles if state.cards.tiles[tile].icon == state.removed[track])
        return Shuffle(step, without(tiles, removed))
    return Shuffle(step, every_copy(getattr(state.cards, kind).values()))


def _step(step: str) -> tuple[str, TileTrack]:
    return step.partition(":")[0], "air" if step.endswith(":air") else "warming"


def answer(state: State, value: object) -> list[Note]:
    asked = ask(state)
    kind, track = _step(asked.id)
    notes = []
    if isinstance(asked, Shuffle):
        _deal(state, kind, track, tuple(asked.checked(value)))
    else:
        if isinstance(asked, Pick):
            icon = state.cards.tiles[str(value)].icon if value in asked.values else None
        else:
            icon = next((it for it in DAMAGES if it == value), None)
        if icon is None and not (isinstance(asked, Pick) and value in asked.values):
            raise IllegalMove("That is not one of the tiles.")
        state.removed = state.removed | {track: icon}
        shows = DAMAGE_NAMES[icon] if icon else "nothing"
        notes.append(Note("removed", f"The {TILE_NAMES[track]} that is set aside shows {shows}."))
    state.to_deal = state.to_deal[1:]
    if state.to_deal:
        return notes
    if "agendas" in state.real:
        return notes + rounds.open_round(state)
    state.phase = "agendas"
    return [*notes, Note("dealt", "Each country keeps two of its three agendas.", reveals=True)]


def _deal(state: State, kind: str, track: TileTrack, order: tuple[str, ...]) -> None:
    if kind == "tiles":
        state.tiles = state.tiles | {track: tuple(state.cards.tiles[tile].icon for tile in order[:CRITICAL])}
    elif kind == "studies":
        state.studies = order[: 2 * state.rounds]
    elif kind == "agendas":
        for seat, country in enumerate(state.countries):
            country.agendas = order[seat * AGENDAS_DEALT : (seat + 1) * AGENDAS_DEALT]
    else:
        size, defined = state.hand_size, state.cards.affluence
        for seat, country in enumerate(state.countries):
            hand = order[seat * size : (seat + 1) * size]
            country.hand = country.dealt = tuple(sorted(hand, key=lambda card: (defined[card].co2, card)))


def keep(state: State, seat: int, move: Keep) -> list[Note]:
    country = state.countries[seat]
    if country.rejected:
        raise IllegalMove("You have chosen your agendas already.")
    kept = sorted(move.agendas)
    rejected = next((it for it in country.agendas if sorted(without(country.agendas, it)) == kept), None)
    if rejected is None:
        raise IllegalMove("Keep two of the three agendas that you were dealt.")
    country.agendas, country.rejected = without(country.agendas, rejected), rejected
    notes = [Note("keep", f"{who(seat)} has chosen two agendas.")]
    return notes + (rounds.open_round(state) if all(it.rejected for it in state.countries) else [])
