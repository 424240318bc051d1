"""The routes that take or give pictures of cards: teaching a deck, learning in play, and counting an area."""

import threading
from base64 import b64encode
from dataclasses import replace
from typing import Annotated

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue as Reply
from pydantic import Field

from companion.decks import photos, teaching
from companion.decks.taught import table_owner
from companion.engine.decks import MOST_CARDS, FaceId
from companion.engine.errors import IllegalMove
from companion.engine.parsing import Json
from companion.server import owner
from companion.server.bodies import Body, body
from companion.server.callers import Callers
from companion.server.deck_routes import shown
from companion.server.limits import PHOTOS
from companion.server.referee import Referee
from companion.table.table import Table
from companion.vision import pictures
from companion.vision.artwork import Card
from companion.vision.geometry import Image
from companion.watch import counting
from companion.watch.sightings import Sighting

_WORKING_SIDE = 2600  # pixels; a 50-megapixel photo names cards no better


class _Naming(Body):
    face: FaceId


class _Lesson(_Naming):
    sighting: Annotated[int, Field(ge=0)]


def routes(referee: Referee) -> Blueprint:
    api = Blueprint("pictures", __name__, url_prefix="/api")
    hall, callers, taught, store = referee.hall, Callers(referee), referee.taught, referee.taught.store
    reading = threading.Lock()  # one photo at a time, which bounds the memory

    def photo() -> Image:
        return pictures.decode(request.get_data(), "That photo", long_side=_WORKING_SIDE)

    def photo_or_camera() -> Image:
        if "camera" not in request.args:
            return photo()
        if referee.watcher.table_in_play():
            raise IllegalMove("A game is being played under the camera. Take a photo with your phone.")
        return referee.watcher.frame().image

    def shows_pixels(table: Table) -> bool:
        """Whether the caller has given the owner's PIN. A game under way is then told."""
        if owner.HEADER not in request.headers:
            return False
        callers.owner()
        if table.record.status == "playing":
            table.tell_of_onlooker()
        return True

    def in_sight(table: Table) -> list[Sighting]:
        """Anyone may see a card in an open zone. A whole table may have a hand lying on it."""
        seen = referee.watcher.sightings(table)
        return seen if table.natural and shows_pixels(table) else [it for it in seen if it.zone]

    @api.get("/pictures/<int:number>.jpg")
    def picture(number: int) -> Reply:
        return Response(store.jpeg(number), mimetype="image/jpeg", headers={"Cache-Control": "max-age=86400"})

    @api.post("/decks/<int:number>/photo")
    def teach(number: int) -> Reply:
        callers.owner()
        deck = store.get(number)
        with reading:
            batch = teaching.add_batch(taught, deck, photo_or_camera(), "backs" in request.args)
        return {**shown(referee, deck), **batch}

    @api.route("/decks/<int:number>/pictures/<int:picture>", methods=["POST", "DELETE"])
    def name(number: int, picture: int) -> Reply:
        callers.owner()
        deck = store.get(number)
        held = next((it for it in store.pictures(deck.owner) if it.id == picture), None)
        if held is None:
            raise IllegalMove("That picture has been dealt with already.")
        if request.method == "DELETE":
            store.drop_pictures(deck.owner, held.id)
        else:
            store.amend_picture(deck.owner, replace(held, face=body(_Naming).face))
        return shown(referee, deck)

    @api.post("/decks/<int:number>/look-alikes")
    def look_alikes(number: int) -> Reply:
        callers.owner()
        with reading:
            return {"pairs": teaching.confusable(taught, store.get(number))}

    @api.post("/decks/<int:number>/check/photo")
    def check(number: int) -> Reply:
        callers.owner()
        with reading:
            image, reader = photo_or_camera(), taught.reader(store.faces(store.get(number).owner))
            return _drawn(image, reader.read(image) if reader else [])

    @api.post("/tables/<code>/photo")
    def count(code: str) -> Reply:
        """Only its sender is told, and nothing is kept, so it may show a secret card."""
        table, _ = callers.anyone(code)
        referee.limiter.count(PHOTOS, request.remote_addr)
        pixels = "camera" not in request.args or shows_pixels(table)
        with reading:
            image = referee.watcher.area(table) if "camera" in request.args else photo()
            cards = counting.count(image, table.game, taught.reader(taught.faces(table.record)))
        deck = {card["id"]: card for cards in table.deck().values() for card in cards}
        return {
            **_drawn(image, cards, pixels),
            "deck": {it.face: deck[it.face] for it in cards if it.face in deck},
        }

    @api.get("/tables/<code>/sightings")
    def sightings(code: str) -> Reply:
        table, _ = callers.anyone(code)
        seen = [
            {
                "id": it.id,
                "zone": it.zone.label if it.zone else None,
                "face": it.face,
                "strange": it.strange,
                "picture": b64encode(photos.jpeg(it.picture)).decode(),
            }
            for it in in_sight(table)
        ]
        names = {card["id"]: card["name"] for cards in table.deck().values() for card in cards}
        return {"sightings": seen, "names": names, "pictures": taught.faces(table.record)}

    @api.post("/tables/<code>/lessons")
    def learn(code: str) -> Reply:
        (table, _), lesson = callers.anyone(code), body(_Lesson)
        seen = next((it for it in in_sight(table) if it.id == lesson.sighting), None)
        if seen is None:
            raise IllegalMove("That card has left the camera’s sight. Lay it down again.")
        if len(store.faces(table_owner(table.record))) >= MOST_CARDS:
            raise IllegalMove(f"A game holds at most {MOST_CARDS} different cards.")
        store.add_picture(table_owner(table.record), lesson.face, photos.jpeg(seen.picture))
        referee.watcher.relearn()
        return {"pictures": taught.faces(table.record)}

    @api.get("/tables/<code>/learnt")
    def learnt(code: str) -> Reply:
        table = hall.table(code)
        faces = {*store.faces(table_owner(table.record)), *(card["id"] for _, card in table.learnt())}
        return {"faces": sorted(faces), "pictures": taught.faces(table.record)}

    @api.get("/camera")
    def camera() -> Reply:
        callers.owner()
        with reading:
            look = referee.watcher.inspect(hall.games.values())
        return {**look.shown(), "picture": b64encode(photos.jpeg(look.picture, 1152)).decode()}

    return api


def _drawn(image: Image, cards: list[Card], pixels: bool = True) -> Json:
    """The picture as it was read, upright, with corners as shares of its sides."""
    height, width = image.shape[:2]
    found = [
        {"face": card.face, "sure": card.sure, "corners": [[x / width, y / height] for x, y in card.corners]}
        for card in cards
    ]
    picture = b64encode(photos.jpeg(image, 900)).decode() if pixels else None
    return {"cards": found, "picture": picture, "aspect": width / height}
