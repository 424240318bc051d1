"""The routes that take or give pictures of cards: teaching a deck, learning in play, and counting an area."""

import threading
from base64 import b64encode
from typing import Annotated

from flask import Blueprint, Response, request
from pydantic import Field

from companion.decks import checks, cutting, naming, photos, teaching
from companion.decks.store import Stored
from companion.decks.taught import table_owner
from companion.engine.decks import MOST_CARDS, Deck, is_back
from companion.engine.errors import IllegalMove
from companion.engine.game import Game
from companion.server import languages, owner
from companion.server.bodies import Body, body
from companion.server.callers import Callers
from companion.server.deck_replies import (
    AreaCounted,
    BatchAdded,
    CardOutline,
    DeckShown,
    Learnt,
    LookAlikes,
    PhotoRead,
    Sightings,
    SightingShown,
    deck_shown,
    faces_shown,
)
from companion.server.limits import PHOTOS
from companion.server.referee import Referee
from companion.table.table import Table
from companion.vision import pictures
from companion.vision.geometry import Image
from companion.watch import snapshots
from companion.watch.inspection import InspectionShown
from companion.watch.sightings import Sighting
from companion.words import Message


class _Naming(Body):
    face: str
    side: bool = False  # then `face` is a word that somebody typed

    def checked(self, game: Game, deck: Deck) -> str:
        return (
            naming.checked_side(game, deck, self.face)
            if self.side
            else naming.checked_face(game, deck, self.face)
        )


class _Lesson(_Naming):
    sighting: Annotated[int, Field(ge=0)]


def routes(referee: Referee) -> Blueprint:
    api = Blueprint("pictures", __name__, url_prefix="/api")
    hall, callers, taught, store = referee.hall, Callers(referee), referee.taught, referee.taught.store
    inspecting = threading.Lock()  # one frame at a time, which bounds the memory

    def photo() -> bytes:
        return pictures.checked(request.get_data())

    def photo_or_camera() -> bytes | Image:
        if "camera" not in request.args:
            return photo()
        referee.watcher.check_free()
        if (table := hall.box_table()) and table.record.status == "playing" and table.record.paused:
            table.tell_of_onlooker()  # its cards still lie there
        return referee.watcher.frame().image

    def owned(number: int) -> tuple[Stored, Game]:
        callers.owner()
        deck = store.get(number)
        return deck, hall.game(deck.game)

    def shown(deck: Stored) -> DeckShown:
        return deck_shown(store, hall.game(deck.game), deck)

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
    def picture(number: int) -> Response:
        """Until a cut-out is named as a card, it may be anything that lay under the camera."""
        jpeg = store.jpeg(number, only_named=True)
        # Asked for again each time, since after a restore the same number is another picture.
        reply = Response(jpeg, mimetype="image/jpeg", headers={"Cache-Control": "no-cache"})
        reply.add_etag()
        reply.make_conditional(request)
        return reply

    @api.get("/pictures/<int:number>")
    def unnamed_picture(number: int) -> dict[str, str]:
        callers.owner()
        jpeg, turns = store.jpeg(number), request.args.get("turns", type=int)
        return {"picture": b64encode(jpeg if turns is None else photos.upright(jpeg, turns)).decode()}

    @api.post("/decks/<int:number>/photo")
    def teach(number: int) -> BatchAdded:
        """With a `kind`, its cards are read. Otherwise they wait to be named."""
        deck, game = owned(number)
        kind = checks.kind_of(game, request.args["kind"]) if "kind" in request.args else None
        image = photo_or_camera()
        if kind and not kind.fixed:
            batch = teaching.add_drafts(store, referee.worker, deck, image, kind)
        else:
            batch = teaching.add_batch(store, referee.worker, deck, image, "backs" in request.args)
        return {**shown(store.get(number)), **batch}

    @api.post("/decks/<int:number>/pictures/<int:picture>")
    def name(number: int, picture: int) -> DeckShown:
        with store.editing:
            deck, game = owned(number)
            held = naming.waiting(store, game, deck, picture)
            naming.name(store, game, deck, held, body(_Naming).checked(game, deck.cards))
        return shown(deck)

    @api.delete("/decks/<int:number>/pictures/<int:picture>")
    def throw_out(number: int, picture: int) -> DeckShown:
        with store.editing:
            deck, _ = owned(number)
            naming.throw_out(store, deck, picture)
        return shown(deck)

    @api.delete("/decks/<int:number>/pictures/<int:picture>/name")
    def ask_again(number: int, picture: int) -> DeckShown:
        with store.editing:
            deck, _ = owned(number)
            naming.ask_again(store, deck, picture)
        return shown(deck)

    @api.post("/decks/<int:number>/look-alikes")
    def look_alikes(number: int) -> LookAlikes:
        deck, game = owned(number)
        with referee.worker.turn():
            faces = store.jpegs(naming.sorted_out(store, game, deck)[0])
            return {"pairs": referee.worker.run(cutting.confusable, faces)}

    @api.post("/decks/<int:number>/check/photo")
    def check(number: int) -> PhotoRead:
        deck, game = owned(number)
        image = photo_or_camera()
        with referee.worker.turn():
            faces = store.jpegs(naming.sorted_out(store, game, deck)[0])
            return _drawn(referee.worker.run(snapshots.read, image, faces))

    @api.post("/tables/<code>/photo")
    def count(code: str) -> AreaCounted:
        """Only its sender is told, and nothing is kept, so it may show a secret card."""
        table, _ = callers.anyone(code)
        referee.limiter.count(PHOTOS, request.remote_addr)
        pixels = "camera" not in request.args or shows_pixels(table)
        image = referee.watcher.area(table) if "camera" in request.args else photo()
        # A face that the rules do not know would be labelled in the photo, and counted as nothing.
        known = naming.known_faces(table.game, table.deck())
        with referee.worker.turn():
            faces = {face: it for face, it in taught.faces(table.record).items() if face in known}
            seen = referee.worker.run(snapshots.read, image, store.jpegs(faces), table.game)
        deck, names = naming.fronts(table.game, table.deck()), naming.names(table.game, table.deck())
        return {
            **_drawn(seen, pixels),
            "deck": {it.face: deck[it.face] for it in seen.cards if it.face in deck},
            "names": {it.face: names[it.face] for it in seen.cards if it.face in names},
        }

    @api.get("/tables/<code>/sightings")
    def sightings(code: str) -> Sightings:
        table, _ = callers.anyone(code)
        seen: list[SightingShown] = [
            {
                "id": it.id,
                "zone": it.zone.label if it.zone else None,
                "face": it.face,
                "strange": it.strange,
                "picture": b64encode(photos.jpeg(it.picture)).decode(),
            }
            for it in in_sight(table)
        ]
        return {
            "sightings": seen,
            **faces_shown(table.game, table.deck()),
            "pictures": taught.faces(table.record),
        }

    @api.post("/tables/<code>/lessons")
    def learn(code: str) -> dict[str, dict[str, int]]:
        (table, _), lesson = callers.anyone(code), body(_Lesson)
        seen = next((it for it in in_sight(table) if it.id == lesson.sighting), None)
        if seen is None:
            raise IllegalMove(Message("deck-card-out-of-sight"))
        learner = table_owner(table.record)
        learnt = store.faces(learner)
        if len(learnt) >= MOST_CARDS:
            raise IllegalMove(Message("deck-game-full", most=MOST_CARDS))
        face = lesson.checked(table.game, table.deck())
        store.add_picture(learner, face, photos.jpeg(seen.picture))
        if seen.face != face and seen.face in learnt:
            store.drop_pictures(learner, learnt[seen.face])  # it was taught under the wrong name
        referee.watcher.relearn()
        return {"pictures": taught.faces(table.record)}

    @api.get("/tables/<code>/learnt")
    def learnt(code: str) -> Learnt:
        table = hall.table(code)
        faces = {*store.faces(table_owner(table.record)), *(card["id"] for _, card in table.learnt())}
        faces = {face for face in faces if not is_back(face)} or faces  # it is told as a count of cards
        return {"faces": sorted(faces), "pictures": taught.faces(table.record)}

    @api.get("/camera")
    def camera() -> InspectionShown:
        callers.owner()
        with inspecting:
            look = referee.watcher.inspect(hall.games.values())
        return look.shown(languages.of_request())

    return api


def _drawn(seen: snapshots.Snapshot, pixels: bool = True) -> PhotoRead:
    """The picture as it was read, upright, with corners as shares of its sides."""
    width, height = seen.size
    found: list[CardOutline] = [
        {"face": card.face, "sure": card.sure, "corners": [(x / width, y / height) for x, y in card.corners]}
        for card in seen.cards
    ]
    picture = b64encode(seen.jpeg).decode() if pixels else None
    return {"cards": found, "picture": picture, "aspect": width / height}
