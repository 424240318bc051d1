"""How a table refuses, beyond the rules."""

from companion.engine.errors import Refusal


class NoSuchTable(Refusal):
    pass


class UnknownToken(Refusal):
    pass


class NotAllowed(Refusal):
    """The token is this table's, but not the one that may do this."""


class StorageError(Refusal):
    """Nothing was stored, and so nothing has changed."""
