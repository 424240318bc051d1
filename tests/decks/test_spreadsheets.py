"""Decks through spreadsheets, as people save them."""

import csv
import io

import openpyxl
import pytest

from companion.decks import checks, spreadsheets
from companion.engine.errors import Malformed
from companion.games import GAMES
from companion.words import ENGLISH
from tests.serving import companion

KYOTO, KLIMATO = GAMES["kyoto"], GAMES["klimato"]
EVERY_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def house(game):
    return checks.whole_deck(game, game.decks.house)


def read(game, files):
    return checks.whole_deck(game, spreadsheets.read(game, files)[0])


def resaved(content, change=lambda rows: rows, cell=lambda text: text, encoding="utf-8", **dialect):
    rows = [[cell(text) for text in row] for row in csv.reader(content.decode().splitlines())]
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(change(rows))
    return text.getvalue().encode(encoding)


def shouted(rows):
    name = rows[0].index("name")
    return [
        [it if index == name and row is not rows[0] else it.upper() for index, it in enumerate(row)]
        for row in rows
    ]


SAVED = {
    "semicolons": {"delimiter": ";"},
    "tabs in UTF-16": {"delimiter": "\t", "encoding": "utf-16"},
    "a byte-order mark": {"encoding": "utf-8-sig", "quoting": csv.QUOTE_ALL},
    "a Windows code page": {"encoding": "cp1252", "delimiter": ";"},
    "capitals": {"change": shouted},
    "stray spaces": {"cell": lambda text: f" {text}\u00a0"},
    "empty rows": {"change": lambda rows: [row for it in rows for row in (it, [], [""] * 4)]},
    "a title": {"change": lambda rows: [["My cards, by name; 2026"], [], *rows]},
    "2.0": {"cell": lambda text: f"{text}.0" if text.lstrip("-").isdigit() else text},
    "2,0": {"cell": lambda text: f"{text},0" if text.isdigit() else text, "delimiter": ";"},
    "another order": {"change": lambda rows: [row[::-1] for row in (rows[0], *rows[:0:-1])]},
    "a column of notes": {"change": lambda rows: [[*row, "Remarks"] for row in rows]},
}


@EVERY_GAME
@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_gives_the_same_deck(game, how):
    files = spreadsheets.to_csv(game, house(game))
    assert read(
        game, {name.title(): resaved(content, **SAVED[how]) for name, content in files.items()}
    ) == house(game)


@EVERY_GAME
def test_a_workbook_gives_the_same_deck(game):
    assert read(game, {"deck.xlsx": spreadsheets.to_xlsx(game, house(game))}) == house(game)


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+cmd",
        "-2",
        "@SUM(A1)",
        "'=guarded",
        "'plain",
        "Уголь",
        "Ω",
        'a "b", c; d',
        "#N/A",
        "نیم\u200cروز",
    ],
)
def test_a_name_comes_back_as_it_was_and_never_runs_as_a_formula(name):
    deck = checks.whole_deck(KYOTO, {"affluence": [{"name": name, "co2": 10, "damage": "air"}]})
    files, workbook = spreadsheets.to_csv(KYOTO, deck), spreadsheets.to_xlsx(KYOTO, deck)
    cell = openpyxl.load_workbook(io.BytesIO(workbook))["affluence"]["B2"]
    assert cell.data_type == "s" and cell.value[0] not in "=+-@"
    assert list(csv.reader(files["affluence.csv"].decode().splitlines()))[1][1][0] not in "=+-@"
    assert read(KYOTO, files) == read(KYOTO, {"deck.xlsx": workbook}) == deck


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        (
            "affluence.csv",
            "name,co2,damage\n\nJet,lots,air",
            "affluence.csv, row 3, column “co2”: “lots” will not do. Give a whole",
        ),
        ("affluence.csv", "name,co2,damage\nJet,2.5,air", "row 2, column “co2”"),
        (
            "affluence.csv",
            "name,co2,damage\nJet,5,warmign",
            "column “damage”: “warmign” is not known. Did you mean “warming”?",
        ),
        (
            "affluence.csv",
            "name,co2,damge\nJet,5,air",
            "row 1, column “damge”: there is no such column. Did you mean “damage”?",
        ),
        ("affluence.csv", "name,damage\nJet,air", "row 2, column “co2”: it is missing."),
        (
            "affluence.csv",
            "id,name,co2,damage\njet,Jet,5,air\njet,Yacht,6,air",
            "row 3, column “id”: it is taken by affluence.csv, row 2. Empty this cell",
        ),
        ("affluence.csv", "id,name,co2,damage\nunknown,Jet,5,air", "column “id”: the referee keeps"),
        ("affluence.csv", "name,co2,damage", "No cards were found. affluence.csv has only a header."),
        ("affluence.csv", "name,co2,damage\nJet, private,5,air", "row 2, column 4"),
        ("affluence.csv", "Jet,5,air", "has no header row"),
        ("afluence.csv", "name\nJet", "Did you mean “affluence”?"),
        (
            "studies.csv",
            "name,funding,visible\nIce,2,air",
            "row 2: Give either a CO2 goal or an icon goal.",
        ),
        (
            "agendas.csv",
            "name,clauses 1 type,clauses 1 text\nOdd,band,x",
            "column “clauses 1 text”: “band” has no use for it",
        ),
        ("affluence.csv", "name,co2,damage\n\u200b ,5,air", "column “name”: it is empty."),
        ("affluence.csv", f"name,co2,damage\n{'x' * 61},5,air", "“name” can have at most 60 letters."),
        ("affluence.csv", "id,name,co2,damage\nj.e.t,Jet,5,air", "column “id”: An id has only the letters"),
        ("agendas.csv", "name,clauses 1 type\nOdd,", "column “clauses” needs at least 1."),
        (
            "agendas.csv",
            f"name,clauses 1 type,clauses 2 type,clauses 2 text\nOdd,,manual,{'x' * 301}",
            "column “clauses 2 text” can have at most 300 letters.",
        ),
        (
            "agendas.csv",
            "name,clauses 1 type,clauses 1 metric\nOdd,linear,most",
            "column “clauses 1 type”: “most” and “least” need a track",
        ),
        ("deck.xlsx", "name,co2", "deck.xlsx is damaged"),
    ],
)
def test_a_mistake_names_its_place_and_the_fix(file, text, said):
    with pytest.raises(Malformed) as refusal:
        spreadsheets.read(KYOTO, {file: text.encode()})
    assert said in str(refusal.value)


def test_a_stored_card_with_what_no_workbook_can_hold_is_still_exported():
    manual = {"type": "manual", "text": "Two\nlines\x01"}
    deck = checks.whole_deck(KYOTO, {"agendas": [{"name": "Odd\ufffe one", "clauses": [manual]}]})
    (card,) = read(KYOTO, {"deck.xlsx": spreadsheets.to_xlsx(KYOTO, deck)})["agendas"]
    assert (card["name"], card["clauses"][0]["text"]) == ("Odd one", "Two lines")


@pytest.mark.parametrize("tags", [["b + c"], ["rock and roll", "a/b", 'the "best"', "+1"], ["none"], ['"']])
def test_a_list_comes_back_with_the_same_items(tags):
    deck = checks.whole_deck(KLIMATO, {"cities": [{"name": "Oslo", "tags": tags}]})
    assert read(KLIMATO, spreadsheets.to_csv(KLIMATO, deck))["cities"][0]["tags"] == tags


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title.replace("_", " "))
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(("file", "title"), [("Ours.xlsx", "Cities"), ("cities.xlsx", "Sheet1")])
def test_a_sheet_of_notes_is_left_out_and_said_to_be(file, title):
    notes = [["Bought in 2019"], ["Two are torn"]]
    content = workbook(Notes=notes, Notes_on_cities=notes, **{title: [["name", "points"], ["Oslo", 2]]})
    deck, remarks = spreadsheets.read(KLIMATO, {file: content})
    assert [card["name"] for card in deck["cities"]] == ["Oslo"]
    assert [ENGLISH.say(it).split("“")[1].split("”")[0] for it in remarks] == ["Notes", "Notes on cities"]


def test_a_misnamed_sheet_of_cards_is_refused_rather_than_left_out():
    content = workbook(Cities=[["name"], ["Oslo"]], Houses=[["name", "cost"], ["Hut", 1]])
    with pytest.raises(Malformed, match="“Houses” is not named after a kind of card"):
        spreadsheets.read(KLIMATO, {"Ours.xlsx": content})


def test_the_commands_round_trip_and_a_mistake_leaves_the_stored_deck_alone(tmp_path):
    data, first, second = ("--data", tmp_path / "new/data"), tmp_path / "a/b", tmp_path / "c"
    assert companion("deck", "export", "klimato", "--out", first, *data).returncode == 0
    clean = {file.name: file.read_bytes() for file in first.iterdir()}
    assert (
        companion("deck", "import", "klimato", first, "--deck", "Ours", *data).stdout
        == "Stored “Ours” with 93 cards.\n"
    )
    (first / "buildings.csv").write_text("name,cost\nHut,1\n")
    (first / "missions.csv").write_text("name\nNo conditions\n")
    refused = companion("deck", "import", "klimato", first, "--deck", "Ours", *data)
    assert refused.returncode == 2 and "missions.csv, row 2, column “conditions”" in refused.stderr
    assert companion("deck", "export", "kyoto", "--deck", "Ours", "--out", second, *data).returncode == 2
    companion("deck", "export", "klimato", "--deck", "Ours", "--out", second, *data)
    assert {file.name: file.read_bytes() for file in second.iterdir()} == clean
    (first / "missions.csv").unlink()
    warned = companion("deck", "import", "klimato", first, "--deck", "Ours", *data)
    assert warned.returncode == 0 and "Buildings: the box holds 39, and this deck has 1." in warned.stdout
