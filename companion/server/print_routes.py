"""The PDFs that the home page links to."""

from functools import lru_cache

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue as Reply

from companion.printing.pdf import printout
from companion.server import languages
from companion.server.games import known_game
from companion.server.referee import Referee
from companion.words import Language


def routes(referee: Referee) -> Blueprint:
    pdfs = Blueprint("print", __name__)

    @lru_cache(maxsize=16)
    def printed(game_id: str, paper: str, low_ink: bool, language: Language) -> bytes:
        return printout(known_game(referee, game_id), paper, low_ink, language=language)

    @pdfs.get("/print/<game>-<any(a4, letter):paper>.pdf")
    def pdf(game: str, paper: str) -> Reply:
        made = printed(game, paper, "low-ink" in request.args, languages.of_request())
        return Response(made, mimetype="application/pdf")

    return pdfs
