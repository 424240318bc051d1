"""What is wrong with an input is said in plain words, by the field's name."""

from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.errors import Malformed
from companion.engine.parsing import EXACT, decoded, parse
from companion.server.bodies import Name


class Count(BaseModel):
    model_config = EXACT

    type: Literal["count"]
    count: Annotated[int, Field(ge=0, le=2)] = 0
    money: int | None = None
    name: Name = "Ada"
    cards: Annotated[list[Literal["oil", "gas"]], Field(min_length=1)] = ["oil"]


class Draw(BaseModel):
    type: Literal["draw"]
    pile: str


MOVE = TypeAdapter(Annotated[Count | Draw, Field(discriminator="type")])


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ({"type": "count", "money": 1.5}, "“money” must be a whole number."),
        ({"type": "count", "count": 3}, "“count” must be at most 2."),
        ({"type": "count", "count": 1, "name": "  "}, "“name” cannot be empty."),
        ({"type": "count", "name": "a\nb"}, "“name”: Keep it to one line, without control characters."),
        ({"type": "count", "cards": []}, "“cards” needs at least 1."),
        ({"type": "count", "cards": ["oil", 4]}, "“cards” no. 2 must be oil or gas."),
        ({"type": "count", "mony": 1}, "“mony” is not known here. Check its spelling."),
        ({"type": "draw"}, "“pile” is missing."),
        ({"type": "jump"}, "“type” must be count or draw."),
        ({}, "“type” is missing."),
        ([], "The move must be a set of named fields."),
    ],
)
def test_a_fault_is_said_plainly(move, said):
    with pytest.raises(Malformed) as refusal:
        parse(MOVE, move, "move")
    assert str(refusal.value) == said


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Уголь", "Ω", "a\u200bb", "Säde"])
def test_a_short_file_in_any_script_is_read_as_it_was_written(name, encoding):
    text = f"name,co2,damage\n{name},5,air"
    assert decoded(text.encode(encoding)) == text
