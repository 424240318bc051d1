"""How the server refuses a request before any table hears of it."""

from http import HTTPStatus

from companion.engine.errors import Refusal


class HttpRefusal(Refusal):
    status: HTTPStatus
    code: str


class BadRequest(HttpRefusal):
    status, code = HTTPStatus.BAD_REQUEST, "bad_request"


class NotFound(HttpRefusal):
    status, code = HTTPStatus.NOT_FOUND, "not_found"


class RequestTimeout(HttpRefusal):
    status, code = HTTPStatus.REQUEST_TIMEOUT, "request_timeout"


class RequestEntityTooLarge(HttpRefusal):
    status, code = HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "request_entity_too_large"


class TooManyRequests(HttpRefusal):
    status, code = HTTPStatus.TOO_MANY_REQUESTS, "too_many_requests"


class InternalServerError(HttpRefusal):
    status, code = HTTPStatus.INTERNAL_SERVER_ERROR, "internal_server_error"
