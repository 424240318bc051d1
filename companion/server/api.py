"""The JSON routes of a game: creating a table, playing at it, and scoring."""

from dataclasses import replace

from flask import Blueprint, Response, jsonify, request
from flask.typing import ResponseReturnValue as Reply

from companion.decks.own_box import OwnBox, taught_at_table
from companion.engine.errors import IllegalMove
from companion.server import bodies, languages
from companion.server.bodies import body
from companion.server.callers import Callers
from companion.server.games import known_game
from companion.server.languages import sent
from companion.server.limits import NEW_TABLES
from companion.server.referee import Referee
from companion.table import transcript
from companion.table.cited import Cited
from companion.words import Message


def routes(referee: Referee) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")
    hall, callers = referee.hall, Callers(referee)

    @api.get("/health")
    def health() -> Reply:
        return {"ready": True}

    @api.post("/owner")
    def check_pin() -> Reply:
        callers.owner()
        return {"owner": True}

    @api.post("/score/<game>")
    def score(game: str) -> Reply:
        return known_game(referee, game).score(bodies.json_body()).reply

    @api.post("/tables")
    def create() -> Reply:
        wanted = body(bodies.NewTable)
        referee.limiter.count(NEW_TABLES, request.remote_addr)
        game, options = hall.game(wanted.game), wanted.options
        if options.pad and taught_at_table(game) and "deck" not in options.model_fields_set:
            options = options.model_copy(update={"deck": OwnBox(referee.taught, hall.journal).usual(game)})
        table, host_token = hall.create(game.id, wanted.players, options, referee.deck(game.id, options))
        hall.offer_box(table)
        return {"code": table.code, "host_token": host_token}, 201

    @api.post("/demos")
    def demo() -> Reply:
        game = hall.game(body(bodies.NewDemo).game)
        referee.limiter.count(NEW_TABLES, request.remote_addr)
        return {"code": referee.demos.start(hall, game, referee.taught)}, 201

    @api.get("/demos/<code>/picture.jpg")
    def demo_picture(code: str) -> Reply:
        return Response(referee.demos.picture(code), mimetype="image/jpeg")

    @api.post("/tables/<code>/start")
    def start(code: str) -> Reply:
        table = callers.host(code)
        seq = table.start(body(bodies.Start).first)
        hall.offer_box(table)
        return {"seq": seq}

    @api.get("/tables/<code>/view")
    def view(code: str) -> Reply:
        table = hall.table(code)
        return sent(table.view_for(callers.token(table)))

    @api.post("/tables/<code>/moves")
    def move(code: str) -> Reply:
        (table, seat), made = callers.seat(code), body(bodies.NewMove)
        saw = [Cited(it.path, it.value) for it in made.saw]
        return {"seq": table.move(seat, made.move, made.id, saw, languages.of_request())}

    @api.post("/tables/<code>/undo")
    def undo(code: str) -> Reply:
        (table, seat), wanted = callers.anyone(code), body(bodies.Undo)
        return {"seq": table.undo(seat, wanted.seq, wanted.agree, wanted.without_absent)}

    @api.post("/tables/<code>/corrections")
    def correct(code: str) -> Reply:
        table, made = callers.host(code), body(bodies.Correction)
        return {
            "seq": table.correct(made.correction, made.reason, made.id, made.expect, languages.of_request())
        }

    @api.post("/tables/<code>/corrections/preview")
    def preview(code: str) -> Reply:
        return jsonify(callers.host(code).effect_of(body(bodies.Trial).correction))

    @api.post("/tables/<code>/pause")
    def pause(code: str) -> Reply:
        table, seat = callers.anyone(code)
        return {"seq": table.pause(body(bodies.Pause).paused, None if table.record.hosts(seat) else seat)}

    @api.post("/tables/<code>/quiet")
    def quiet(code: str) -> Reply:
        return {"seq": callers.host(code).set_quiet(body(bodies.Quiet).quiet)}

    @api.post("/tables/<code>/box")
    def claim_box(code: str) -> Reply:
        hall.give_box(callers.host(code))
        return {"has_box": True}

    @api.post("/tables/<code>/bot-play")
    def bot_play(code: str) -> Reply:
        table, wanted = callers.host(code), body(bodies.BotSettings)
        return {"seq": table.set_bots(replace(table.record.bots, **wanted.model_dump(exclude_none=True)))}

    @api.get("/tables/<code>/since")
    def since(code: str) -> Reply:
        table, seat = callers.seat(code)
        return {"notes": table.since_last_turn(seat)}

    @api.get("/tables/<code>/record")
    def record(code: str) -> Reply:
        table = hall.table(code)
        stored = table.record
        if stored.status != "over":
            raise IllegalMove(Message("record-once-over"))
        table.disclose()
        steps = [step for step in table.steps() if step.seq <= stored.seq]
        text = "".join(transcript.lines(stored, steps, languages.of_request()))
        saved_as = f'attachment; filename="{table.game.id}-{table.code}.jsonl"'
        return Response(text, mimetype="application/jsonl", headers={"Content-Disposition": saved_as})

    return api
