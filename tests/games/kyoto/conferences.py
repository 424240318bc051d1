"""Ways to bring a conference to the moment that a test is about."""

from companion.games.kyoto import GAME
from tests.playing import Match

AMBER, LIN, MALIK = range(3)
EVERYTHING = ["affluence", "studies", "agendas", "tiles", "money"]
HANDS = (
    ("speedboat-commute", "monster-truck-league", "jet-to-the-summit"),
    ("lawn-in-the-desert", "desert-ski-slope"),
    ("floating-casino", "same-hour-delivery"),
)
STUDY = "air-best-served-sliced"  # two air icons and 3 million, or air, air and warming


def seated(real=(), **options):
    match = Match(GAME, 3, real=list(real), **options)
    while match.questions:
        match.answer("warming")
    for seat in match.seats:
        if keep := match.moves(seat, "keep"):
            match.move(seat, "keep", agendas=keep[0]["agendas"])
        if "affluence" not in real:
            match.state.players[seat].hand = HANDS[seat]
    return match


def open_floor(match, study=STUDY):
    speaker, card = match.public["speaker"], match.state.cards.studies[study]
    if "studies" in match.state.real:
        match.move(
            speaker, "announce", co2=card.co2, icon=card.icon, funding=card.funding, visible=card.visible
        )
    else:
        match.state.round.drawn = (study,)
        match.move(speaker, "study", card=study)
    match.move(speaker, "start")
    return match


def offer(match, seat, to, amount, want, **terms):
    match.move(seat, "bribe", to=to, amount=amount, want=want, **terms)
    return match.public["offers"][-1]["id"]


def laid(match, seat):
    return [card["id"] for card in match.public["countries"][seat]["laid"]]


def play_out_impacts(match, answers):
    answers = iter(answers)
    while match.public["phase"] == "impacts":
        match.answer(next(answers)) if match.questions else match.time_out()


def fail_round(match, study="fewer-fish-than-forks"):
    """By default one species dies out, and nothing else."""
    open_floor(match, study).time_out()
    if match.public["phase"] == "closing":
        match.move(0, "close")
    play_out_impacts(match, ["none"])
    return match


def pad(**options):
    return Match(GAME, 3, pad=True, **options)


def fail_on_pad(match, *tracks):
    match.move(0, "start", co2=100, funding=2)
    for track in tracks:
        match.move(0, "impact", track=track)
    return match


def count_all(match, cards=(9, 6, 3), money=(10, 10, 10)):
    for seat in match.seats:
        match.move(0, "count", player=seat, cards=cards[seat], money=money[seat])
    return match
