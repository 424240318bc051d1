"""The routes for stored decks. Anyone may look; a change needs the owner's PIN."""

import threading
from io import BytesIO
from typing import Any

from flask import Blueprint, Response, request, send_file
from flask.typing import ResponseReturnValue as Reply

from companion.decks import archives, bundle, checks, spreadsheets
from companion.decks.fields import fields_of
from companion.decks.own_box import OwnBox
from companion.decks.store import Stored, checked_name
from companion.decks.taught import table_owner
from companion.engine.decks import Deck, face_id
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.game import Game
from companion.engine.parsing import Json
from companion.server import bodies
from companion.server.bodies import Body, body
from companion.server.callers import Callers
from companion.server.referee import Referee


class _Named(Body):
    name: bodies.Name


class _NewDeck(_Named):
    house: bool = False


class _Card(Body):
    card: dict[str, Any]
    replaces: str | None = None


def routes(referee: Referee) -> Blueprint:
    api = Blueprint("decks", __name__, url_prefix="/api")
    hall, callers, store = referee.hall, Callers(referee), referee.taught.store
    editing = threading.Lock()  # two phones may enter cards at once

    def owned(number: int) -> tuple[Stored, Game]:
        callers.owner()
        deck = store.get(number)
        return deck, hall.game(deck.game)

    def saved(deck: Stored, cards: Deck) -> Json:
        return shown(
            referee, store.save(deck.game, deck.name, checks.whole_deck(hall.game(deck.game), cards))
        )

    @api.get("/games/<game>/decks")
    def of_game(game: str) -> Reply:
        kinds = [
            {
                **{
                    name: getattr(kind, name)
                    for name in ("id", "label", "in_box", "pile", "asked", "told_by_back")
                },
                "fields": [field.shown() for field in fields_of(kind.definition)],
            }
            for kind in hall.game(game).decks.kinds
        ]
        decks = [{"id": id, "name": name} for name, id in store.names(game).items()]
        usual = (
            OwnBox(referee.taught, hall.journal).usual(hall.game(game)) if hall.game(game).natural else None
        )
        return {"kinds": kinds, "decks": decks, "usual": usual}

    @api.post("/games/<game>/says/<kind>")
    def says(game: str, kind: str) -> Reply:
        of = checks.kind_of(hall.game(game), kind)
        card = checks.whole_card(of, body(_Card).card)
        return {"card": card, "says": checks.says(of, card)}

    @api.post("/games/<game>/decks")
    def create(game: str) -> Reply:
        callers.owner()
        title, wanted = hall.game(game), body(_NewDeck)
        if checked_name(wanted.name) in store.names(game):
            raise IllegalMove("This game has a deck of that name already.")
        return shown(
            referee,
            store.save(
                game, wanted.name, checks.whole_deck(title, title.decks.house if wanted.house else {})
            ),
        ), 201

    @api.post("/decks/upload")
    def restore() -> Reply:
        callers.owner()
        given = bundle.unpacked(
            archives.unzipped(request.get_data(), "That file", bundle.LARGEST), hall.games
        )
        names = (given.name if n == 1 else f"{given.name[:54]} ({n})" for n in range(1, 999))
        name = next(it for it in names if checked_name(it) not in store.names(given.game.id))
        return shown(referee, store.save(given.game.id, name, given.cards, given.pictures)), 201

    @api.get("/decks/<int:number>")
    def one(number: int) -> Reply:
        return shown(referee, store.get(number))

    @api.delete("/decks/<int:number>")
    def delete(number: int) -> Reply:
        store.delete(owned(number)[0])
        return {}

    @api.post("/decks/<int:number>/cards/<kind>")
    def put_card(number: int, kind: str) -> Reply:
        with editing:
            (deck, game), sent = owned(number), body(_Card)
            card = checks.whole_card(checks.kind_of(game, kind), sent.card)
            others = [it for it in deck.cards[kind] if it["id"] != sent.replaces]
            return {**saved(deck, deck.cards | {kind: [*others, card]}), "face": card["id"]}

    @api.delete("/decks/<int:number>/cards/<kind>/<face>")
    def drop_card(number: int, kind: str, face: str) -> Reply:
        with editing:
            deck, game = owned(number)
            cards = [it for it in deck.cards[checks.kind_of(game, kind).id] if it["id"] != face]
            if len(cards) < len(deck.cards[kind]) and (picture := store.faces(deck.owner).get(face)):
                store.drop_pictures(deck.owner, picture)
            return saved(deck, deck.cards | {kind: cards})

    @api.post("/decks/<int:number>/upload")
    def read_sheets(number: int) -> Reply:
        with editing:
            (deck, game), name = owned(number), request.args.get("file", "")[:120]
            files = {name: request.get_data()}
            if name.lower().endswith(".zip"):
                files = archives.unzipped(files[name], name, bundle.LARGEST)
            files = {
                file: content
                for file, content in files.items()
                if file.lower().endswith(spreadsheets.SUFFIXES)
            }
            if not files:
                raise Malformed("Choose a CSV file, an xlsx workbook, or a zip of CSV files.")
            cards, remarks = spreadsheets.read(game, files)
            return {**saved(deck, deck.cards | cards), "remarks": remarks}

    @api.get("/decks/<int:number>/<any(xlsx, csv, file):form>")
    def download(number: int, form: str) -> Response:
        deck = store.get(number)
        game, name = hall.game(deck.game), face_id(deck.name) or "deck"
        if form == "xlsx":
            content, name = spreadsheets.to_xlsx(game, deck.cards), f"{name}.xlsx"
        elif form == "csv":
            content, name = archives.zipped(spreadsheets.to_csv(game, deck.cards)), f"{name}-csv.zip"
        else:
            pictures = {face: store.jpeg(picture) for face, picture in store.faces(deck.owner).items()}
            content, name = bundle.Bundle(game, deck.name, deck.cards, pictures).packed(), f"{name}.deck.zip"
        return send_file(BytesIO(content), as_attachment=True, download_name=name)

    @api.post("/tables/<code>/deck")
    def save_learnt(code: str) -> Reply:
        """Only what the table learnt is added, so that edits made to the deck since are kept."""
        callers.owner()
        table, name = hall.table(code), checked_name(body(_Named).name)
        record = table.record
        with editing:
            known = name in store.names(record.game)
            cards = dict(store.find(record.game, name).cards if known else record.deck)
            for kind, card in table.learnt():
                cards[kind] = [*(it for it in cards.get(kind, []) if it["id"] != card["id"]), card]
            faces = store.faces(table_owner(record)) if known else referee.taught.faces(record)
            pictures = {face: store.jpeg(picture) for face, picture in faces.items()}
            return shown(
                referee, store.save(record.game, name, checks.whole_deck(table.game, cards), pictures)
            )

    return api


def shown(referee: Referee, deck: Stored) -> Json:
    game, pictures = referee.hall.game(deck.game), referee.taught.store.pictures(deck.owner)
    return {
        "id": deck.id,
        "game": deck.game,
        "name": deck.name,
        "cards": deck.cards,
        "says": {
            card["id"]: checks.says(kind, card) for kind in game.decks.kinds for card in deck.cards[kind.id]
        },
        "warnings": checks.warnings(game, deck.cards),
        "pictures": {it.face: it.id for it in pictures if it.face},
        "waiting": [{"id": it.id, **it.about} for it in pictures if not it.face],
    }
