"""Logs what goes wrong in the referee itself. An exception's text may hold a secret, so it is left out."""

import logging
import traceback

_log = logging.getLogger(__name__)


class Failures:
    def __init__(self) -> None:
        self._logged: set[str] = set()

    def log(self, error: BaseException) -> None:
        """Its kind and the lines that led to it, and only once: pages ask again and again."""
        entry = f"{type(error).__name__} in\n{''.join(traceback.format_tb(error.__traceback__))}"
        if entry not in self._logged:
            self._logged.add(entry)
            _log.error("%s", entry)
