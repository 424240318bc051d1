"""The owner of a redrawn box, who enters it through the routes as the Teach page would, and counts taps."""

import json
import unicodedata
from base64 import b64decode
from collections import Counter
from urllib.request import Request

import cv2
import numpy as np

from companion.decks import drafts
from companion.engine.spots import MOST_ITEMS, spots_of
from companion.games import GAMES
from companion.vision import pictures
from tests.serving import DIRECT

FINGER = 1.5  # millimetres each way, as a standard deviation
TYPING = 4  # taps to open a card's form, reach a field, type and close


def plain(value):
    """Text is the same whichever space, dash or apostrophe it is set with."""
    if isinstance(value, list):
        return [plain(it.get("text", it) if isinstance(it, dict) else it) for it in value]
    if isinstance(value, str):
        return " ".join(unicodedata.normalize("NFKC", value).translate(str.maketrans("'–−", "’--")).split())
    return value


def truth(game, face):
    """What its two sides show, by field. A sentence is a `manual` clause."""
    kind = next(it for it in GAMES[game].decks.kinds if it.id == face.kind)
    printed = {it.path: it.value for it in face.printed}
    fields = [it.field.name for it in spots_of(kind)] + [it.field for it in kind.signs] + [kind.told_by_back]
    shown = {name: face.card[name] for name in fields if name} | {"name": printed["name"]}
    for spot in (it for it in spots_of(kind) if it.form == "sentence"):
        shown[spot.field.name] = [{"type": "manual", "text": printed["text"]}] if "text" in printed else []
    return shown


def _small(picture):
    small = cv2.resize(np.ascontiguousarray(picture), (24, 24), interpolation=cv2.INTER_AREA)[2:-2, 2:-2]
    return (small - small.mean()) / (small.std() + 1)


class Owner:
    def __init__(self, deck, seed=0):
        self.deck, self.rng = deck, np.random.default_rng(seed)
        self.taps, self.cards, self.faces, self._seen = Counter(), Counter(), [], {}

    def tap(self, why, method, route, body=None):
        self.taps[why] += 1
        status, reply = self.deck.call(method, route, body)
        assert status == 200, reply
        return reply

    def photograph(self, cards, front, back=None):
        self.cards.update(cards)
        self.faces = list(self.cards)
        self._send(f"kind={cards[0].kind}", front)
        self.deck.call("GET", "/review")
        for waiting in self._send("backs", back)["waiting"] if back else ():
            seen = _small(self.picture(waiting["id"], 0))
            side = min(cards, key=lambda it: min(self._gaps(seen, it.back))).back_shows
            self.tap("backs", "POST", f"/pictures/{waiting['id']}", {"face": side, "side": True})

    def _send(self, query, photo):
        """With the page's patience."""
        self.taps["photos"] += 1
        box = self.deck.box
        request = Request(f"{box.url}/api/decks/{self.deck.id}/photo?{query}", photo, box.owner)
        with DIRECT.open(request, timeout=150) as reply:
            return json.load(reply)

    def picture(self, number, turns):
        box = self.deck.box
        reply = box.call("GET", f"/api/pictures/{number}?turns={turns}", None, None, box.owner)[1]
        return pictures.decode(b64decode(reply["picture"]))

    def _gaps(self, seen, side):
        return [np.abs(np.rot90(seen, turns) - _small(side)).mean() for turns in range(4)]

    def sees(self, number):
        """The face in a picture and the turns that set it upright. No face, if it is no whole card."""
        if number not in self._seen:
            seen = _small(self.picture(number, 0))
            face = min(self.faces, key=lambda it: min(self._gaps(seen, it.front)))
            gaps = self._gaps(seen, face.front)
            self._seen[number] = (face if min(gaps) < 0.6 else None), int(np.argmin(gaps))
        return self._seen[number]

    def answer(self):
        """Until the review sheet shows, which is returned."""
        shown = None
        while True:
            now = self.deck.call("GET", "/review?wait")[1]
            assert not now["failure"], now["failure"]
            if now["pointing"]:
                shown = self._point(now["pointing"], shown)
            elif now["icons"]:
                icon = now["icons"][0]
                self.tap("icons", "POST", f"/icons/{icon['id']}", self._meaning(icon))
            elif not now["unread"]:
                return now["entries"]

    def _point(self, asked, shown):
        """Gives the card that the page is left showing."""
        at, path = f"/legends/{asked['kind']}", asked["path"]
        cards = {it["id"]: it["turns"] for it in asked["cards"]}
        shown = shown if shown in cards else next(iter(cards))
        places = {it: self._places(it) for it in (shown, *cards)}
        if asked["loan"] and self._laid_out_alike(asked["kind"], asked["loan"]["kind"]):
            self.tap("pointing", "POST", f"{at}/loan", {"kind": asked["loan"]["kind"]})
        elif number := next((it for it in places if path in places[it]), None):
            face, turns = self.sees(number)
            self.taps["pointing"] += (number != shown) + (turns - cards[number]) % 4
            x, y = self._touch(face, places[number][path], self.picture(number, turns))
            point = {"path": path, "picture": number, "turns": turns, "x": x, "y": y}
            self.tap("pointing", "POST", f"{at}/points", point)
            return number
        else:
            self.tap("pointing", "POST", f"{at}/skips", {"path": path})
        return shown

    def _places(self, number):
        face = self.sees(number)[0]
        return {it.path: it.middle for it in face.printed} if face else {}

    def _laid_out_alike(self, kind, lender):
        ours, theirs = (
            {it.path: it.middle for face in self.faces if face.kind == each for it in face.printed}
            for each in (kind, lender)
        )
        return all(
            np.abs(np.subtract(ours[it], theirs[it])).max() < 0.04 for it in ours.keys() & theirs.keys()
        )

    def _touch(self, face, middle, picture):
        """Where that place of the card is in this picture of it, give or take a finger."""
        sift, size = cv2.SIFT.create(), np.array(face.front.shape[1::-1])
        (ours, described), (theirs, seen) = (sift.detectAndCompute(it, None) for it in (face.front, picture))
        pairs = cv2.BFMatcher(crossCheck=True).match(described, seen)
        ends = np.float32([(ours[it.queryIdx].pt, theirs[it.trainIdx].pt) for it in pairs])
        warp = cv2.estimateAffine2D(ends[:, 0].copy(), ends[:, 1].copy())[0]
        aimed = (middle + self.rng.normal(0, FINGER, 2) / face.size) * size
        return np.clip(warp @ [*aimed, 1] / picture.shape[1::-1], 0, 1).tolist()

    def _meaning(self, icon):
        """By the card that the icon's picture was cut from."""
        store, game = self.deck.box.taught.store, GAMES[self.deck.game]
        spots = {(kind.id, it.path): it for kind in game.decks.kinds for it in spots_of(kind, MOST_ITEMS)}
        held = [it for it in drafts.of_deck(store, store.get(self.deck.id)) if it.so_far.sighting]
        number, path = next(
            (it.id, path)
            for it in held
            for path, found in it.so_far.sighting.found.items()
            if found.icons[:1] == [icon["id"]] and spots[it.so_far.kind, path].shows.key == icon["field"]
        )
        face = self.sees(number)[0]
        printed = {it.path: it.value for it in face.printed} if face else {}
        return {"field": icon["field"], "value": printed.get(path)}

    def settle(self, entries):
        """Every doubt, from the top of the sheet. Then it saves."""
        while entries and (entries[0]["odd"] or entries[0]["doubts"] or entries[0]["fault"]):
            entry = entries[0]
            numbers = [it["id"] for it in entry["pictures"]]
            face = self.sees(numbers[0])[0]
            if face is None:
                self.deck.call("POST", "/review/set-aside", {"pictures": numbers})
                for number in numbers:
                    self.tap("doubts", "DELETE", f"/pictures/{number}")
            else:
                values = {} if entry["odd"] else self._choice(entry, face)
                self.tap("doubts", "POST", "/review/settle", {"pictures": numbers, "values": values})
            entries = self.answer()
        numbers = [it["id"] for entry in entries for it in entry["pictures"]]
        return entries, self.tap("saving", "POST", "/review/save", {"pictures": numbers})

    def _choice(self, entry, face):
        right = face.card | truth(self.deck.game, face)
        for doubt in entry["doubts"][:1]:
            name = doubt["field"]
            offered = any(plain(it["value"]) == plain(right[name]) for it in doubt["choices"])
            self.taps["typing"] += TYPING * (not offered)
            return {name: right[name]}
        self.taps["typing"] += TYPING
        return truth(self.deck.game, face)
