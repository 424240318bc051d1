"""The final scoring, for the refereed game, the score pad and positions alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from companion.engine.errors import Malformed
from companion.engine.parsing import EXACT
from companion.engine.scores import Line, Result
from companion.games.kyoto.agendas import World, worth
from companion.games.kyoto.constants import BILLS, IN_BOX, MONEY_AWARDS, critical
from companion.games.kyoto.deck import Cards, says
from companion.games.kyoto.deck.cards import Agenda, Manual, MoneyRank
from companion.words import Message, all_of, series, who

Count = Annotated[int, Field(ge=0, le=10_000)]
Gain = Annotated[int, Field(ge=-200, le=200)]
Kept = Annotated[list[str], Field(max_length=2)]

_SWISS_BANK = Agenda(id="swiss-bank", name="Swiss Bank", clauses=[MoneyRank()])


@dataclass(frozen=True, slots=True)
class Holdings:
    """What one country has at the end."""

    cards: int
    money: int
    agendas: tuple[Agenda, ...] = ()
    agenda_points: int | None = None  # typed in, for agendas that the referee does not know
    agenda_money: int = 0  # the same, for the millions that they give
    adjustments: tuple[Line, ...] = ()


class Declared(BaseModel):
    """What people count up and type in."""

    model_config = EXACT

    cards: Count = 0
    money: Count = 0
    agendas: Kept = []
    agenda_points: Gain | None = None
    agenda_money: Gain = 0
    swiss_bank: bool = False

    def holdings(self, cards: Cards) -> Holdings:
        if self.agendas and (self.agenda_points is not None or self.agenda_money):
            raise Malformed(Message("kyoto-agendas-or-points"))
        if unknown := [agenda for agenda in self.agendas if agenda not in cards.agendas]:
            raise Malformed(Message("kyoto-no-such-agenda", card=unknown[0][:60]))
        agendas = tuple(cards.agendas[agenda] for agenda in self.agendas)
        if self.swiss_bank and not _banks(agendas):
            agendas += (_SWISS_BANK,)
        return Holdings(self.cards, self.money, agendas, self.agenda_points, self.agenda_money)


def check_box(countries: Sequence[Holdings], reduced: int = 0, fund: int = 0) -> None:
    """Refuses holdings that need more than exists."""
    if (cards := sum(country.cards for country in countries) + reduced) > IN_BOX["affluence"]:
        raise Malformed(Message("kyoto-too-many-cards", count=cards, most=IN_BOX["affluence"]))
    if (money := sum(country.money for country in countries) + fund) > BILLS:
        raise Malformed(Message("kyoto-too-much-money", millions=money, most=BILLS))
    held = [agenda for country in countries for agenda in country.agendas]
    for agenda in held:
        if (count := sum(other.id == agenda.id for other in held)) > agenda.copies:
            raise Malformed(
                Message("kyoto-too-many-agendas", count=count, card=agenda.called, most=agenda.copies)
            )


def final_score(countries: Sequence[Holdings], world: World) -> Result:
    coffers = [_coffers(country, world) for country in countries]
    lines = tuple(
        (
            Line(country.cards, Message("kyoto-line-cards", count=country.cards)),
            *_agenda_lines(country, world),
            *_money_lines(country, money, coffers),
            *country.adjustments,
        )
        for country, money in zip(countries, coffers, strict=True)
    )
    scores = tuple(sum(line.points for line in own) for own in lines)
    out = tuple(seat for seat, score in enumerate(scores) if world.failed and score == max(scores))
    rest = {seat: score for seat, score in enumerate(scores) if seat not in out}
    winners = tuple(seat for seat, score in rest.items() if score == max(rest.values()))
    remark = Message(
        "kyoto-remark-failed" if world.failed else "kyoto-remark-succeeded",
        tracks=all_of(map(says.damage, critical(world.damage))),
        excluded=all_of(map(who, out)),
        count=len(out),
        points=max(scores),
    )
    return Result("failed" if world.failed else "succeeded", scores, winners, lines, remark, out)


def _coffers(country: Holdings, world: World) -> int:
    """Agendas pay out before money is ranked."""
    gains = country.agenda_money + sum(worth(agenda, world)[1] for agenda in country.agendas)
    return max(0, country.money + gains)


def _agenda_lines(country: Holdings, world: World) -> list[Line]:
    lines = []
    if country.agenda_points is not None or country.agenda_money:
        reason = _remarked(Message("kyoto-line-agendas"), country.agenda_money)
        lines.append(Line(country.agenda_points or 0, reason))
    for agenda in country.agendas:
        if not all(isinstance(clause, MoneyRank) for clause in agenda.clauses):
            points, money = worth(agenda, world)
            manual = [
                Message("kyoto-line-manual", text=it.text) for it in agenda.clauses if isinstance(it, Manual)
            ]
            lines.append(
                Line(points, _remarked(Message("kyoto-line-agenda", card=agenda.called), money, *manual))
            )
    return lines


def _remarked(reason: Message, money: int, *remarks: Message) -> Message:
    if money:
        remarks = (Message("kyoto-line-gain", gains=money > 0, millions=abs(money)), *remarks)
    return Message("kyoto-line-remarked", reason=reason, remarks=series(remarks)) if remarks else reason


def _banks(agendas: Sequence[Agenda]) -> list[tuple[Message, MoneyRank]]:
    return [(agenda.called, c) for agenda in agendas for c in agenda.clauses if isinstance(c, MoneyRank)]


def _money_lines(country: Holdings, money: int, coffers: Sequence[int]) -> list[Line]:
    rank = sorted(set(coffers), reverse=True).index(money)
    award = MONEY_AWARDS[rank] if rank < len(MONEY_AWARDS) else 0
    lines = [Line(award, Message("kyoto-line-money", millions=money, place=rank + 1))]
    for name, bank in _banks(country.agendas):
        times = bank.multiplier
        lines.append(Line(award * (times - 1), Message("kyoto-line-bank", card=name, times=times)))
        if coffers.count(money) > 1:
            lines.append(Line(bank.tie_bonus, Message("kyoto-line-bank-tied", card=name)))
    return lines
