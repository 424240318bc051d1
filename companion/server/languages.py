"""Which language a caller is answered in: the one chosen on their device, or else their browser's."""

from typing import Any

from a2wsgi.asgi_typing import HTTPScope
from flask import Response, has_request_context, request
from flask.json.provider import DefaultJSONProvider
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header, parse_cookie

from companion.table import views
from companion.table.shown import View
from companion.words import ENGLISH, Language, catalogue
from companion.words.language import LANGUAGES

COOKIE = "language"  # web/ui/language.js sets it


def _chosen(cookies: str, accepted: str) -> Language:
    """A browser that asks for Swiss German, and then English, gets German."""
    asked = (tag.lower() for tag, quality in parse_accept_header(accepted, LanguageAccept) if quality)
    known = {code.lower(): code for code in catalogue.codes()}
    wanted = (known.get(tag) or known.get(tag.partition("-")[0]) for tag in asked)
    return (
        LANGUAGES.get(parse_cookie(cookies).get(COOKIE, ""))
        or LANGUAGES[next(filter(None, wanted), ENGLISH.code)]
    )


def of_request() -> Language:
    return _chosen(request.headers.get("Cookie", ""), request.headers.get("Accept-Language", ""))


def of_scope(scope: HTTPScope) -> Language:
    """For what is answered without Flask."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    return _chosen(headers.get(b"cookie", ""), headers.get(b"accept-language", ""))


class WordedJSON(DefaultJSONProvider):
    """Says every message in a reply or a page, so that no route has to."""

    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return (of_request() if has_request_context() else ENGLISH).dumps(obj)


def sent(view: View) -> Response:
    """A view has seats in its messages, so it is said with their names."""
    return Response(views.sent(view, of_request()), mimetype="application/json")
