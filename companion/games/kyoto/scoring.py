"""The final scoring, for the refereed game, the score pad and positions alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from companion.engine.errors import Malformed
from companion.engine.notes import counted, who
from companion.engine.parsing import EXACT
from companion.engine.scores import Line, Result
from companion.games.kyoto.agendas import World, worth
from companion.games.kyoto.conference import BILLS, CRITICAL
from companion.games.kyoto.deck import AFFLUENCE_IN_BOX, Cards
from companion.games.kyoto.deck.cards import DAMAGE_NAMES, Agenda, Manual, MoneyRank

Count = Annotated[int, Field(ge=0, le=10_000)]

_MONEY_AWARDS = ((4, "the most"), (2, "the second most"), (1, "the third most"))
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
    agendas: Annotated[list[str], Field(max_length=2)] = []
    agenda_points: Annotated[int, Field(ge=-200, le=200)] | None = None
    agenda_money: Annotated[int, Field(ge=-200, le=200)] = 0
    swiss_bank: bool = False

    def holdings(self, cards: Cards) -> Holdings:
        if self.agendas and (self.agenda_points is not None or self.agenda_money):
            raise Malformed("Give a country’s agendas, or its agenda_points and agenda_money, not both.")
        if unknown := [agenda for agenda in self.agendas if agenda not in cards.agendas]:
            raise Malformed(f"There is no agenda {unknown[0][:60]!r}. Give agenda_points instead.")
        agendas = tuple(cards.agendas[agenda] for agenda in self.agendas)
        if self.swiss_bank and not _banks(agendas):
            agendas += (_SWISS_BANK,)
        return Holdings(self.cards, self.money, agendas, self.agenda_points, self.agenda_money)


def check_box(countries: Sequence[Holdings], reduced: int = 0, fund: int = 0) -> None:
    """Refuses holdings that need more than exists."""
    if (cards := sum(country.cards for country in countries) + reduced) > AFFLUENCE_IN_BOX:
        raise Malformed(f"That makes {cards} affluence cards, but the box holds {AFFLUENCE_IN_BOX}.")
    if (money := sum(country.money for country in countries) + fund) > BILLS:
        raise Malformed(f"That makes {money} million, but the box holds {BILLS}.")
    held = [agenda for country in countries for agenda in country.agendas]
    for agenda in held:
        if (count := sum(other.id == agenda.id for other in held)) > agenda.copies:
            raise Malformed(f"That makes {count} {agenda.name} agendas, but the box holds {agenda.copies}.")


def final_score(countries: Sequence[Holdings], world: World) -> Result:
    coffers = [_coffers(country, world) for country in countries]
    lines = tuple(
        (
            Line(country.cards, counted(country.cards, "affluence card")),
            *_agenda_lines(country, world),
            *_money_lines(country, money, coffers),
            *country.adjustments,
        )
        for country, money in zip(countries, coffers, strict=True)
    )
    scores = tuple(sum(line.points for line in own) for own in lines)
    out = excluded(scores, world)
    rest = {seat: score for seat, score in enumerate(scores) if seat not in out}
    winners = tuple(seat for seat, score in rest.items() if score == max(rest.values()))
    return Result("failed" if world.failed else "succeeded", scores, winners, lines, _remark(scores, world))


def _coffers(country: Holdings, world: World) -> int:
    """Agendas pay out before money is ranked."""
    gains = country.agenda_money + sum(worth(agenda, world)[1] for agenda in country.agendas)
    return max(0, country.money + gains)


def excluded(scores: Sequence[int], world: World) -> list[int]:
    return [seat for seat, score in enumerate(scores) if world.failed and score == max(scores)]


def _remark(scores: Sequence[int], world: World) -> str:
    if not world.failed:
        return "No damage became critical, so nobody is excluded."
    critical = " and ".join(DAMAGE_NAMES[track] for track, hits in world.damage.items() if hits >= CRITICAL)
    out = excluded(scores, world)
    return (
        f"The conference failed: {critical} became critical. {' and '.join(map(who, out))} "
        f"{'is' if len(out) == 1 else 'are'} excluded for having the most points ({max(scores)}), "
        "and so the most guilt."
    )


def _agenda_lines(country: Holdings, world: World) -> list[Line]:
    lines = []
    if country.agenda_points is not None or country.agenda_money:
        gain = f" ({country.agenda_money:+} million)" if country.agenda_money else ""
        lines.append(Line(country.agenda_points or 0, f"Agendas{gain}"))
    for agenda in country.agendas:
        if all(isinstance(clause, MoneyRank) for clause in agenda.clauses):
            continue
        points, money = worth(agenda, world)
        extras = [f"{money:+} million"] if money else []
        extras += [f"add by a correction: {c.text}" for c in agenda.clauses if isinstance(c, Manual)]
        lines.append(Line(points, f"Agenda: {agenda.name}" + "".join(f" ({extra})" for extra in extras)))
    return lines


def _banks(agendas: Sequence[Agenda]) -> list[tuple[str, MoneyRank]]:
    return [(agenda.name, c) for agenda in agendas for c in agenda.clauses if isinstance(c, MoneyRank)]


def _money_lines(country: Holdings, money: int, coffers: Sequence[int]) -> list[Line]:
    rank = sorted(set(coffers), reverse=True).index(money)
    award, place = _MONEY_AWARDS[rank] if rank < len(_MONEY_AWARDS) else (0, "not among the top three")
    lines = [Line(award, f"{money} million, {place}")]
    for name, bank in _banks(country.agendas):
        lines.append(Line(award * (bank.multiplier - 1), f"{name}: the money award × {bank.multiplier}"))
        if coffers.count(money) > 1:
            lines.append(Line(bank.tie_bonus, f"{name}: tied on money"))
    return lines
