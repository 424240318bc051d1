"""Puts messages into one language."""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass
from functools import cached_property, lru_cache
from typing import Any

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import ast

from companion.words import catalogue
from companion.words.message import Argument, Message

# British English has no comma before the last item of a list.
_LOCALES = {catalogue.SOURCE: "en-GB", catalogue.STRETCHED: "en-GB"}


class Language:
    """What its catalogue lacks is said in English."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.locale = _LOCALES.get(code, code)  # for numbers, plurals, lists and dates
        # A view says much the same after every move, and Fluent is slow with numbers.
        self._format = lru_cache(4096)(self._format_afresh)
        self._parsed = lru_cache(4096)(self._parse)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Another process has its own."""
        return _known, (self.code,)

    @cached_property
    def name(self) -> str:
        """As its own speakers call it."""
        return str(Locale.parse(self.code.partition("-")[0]).display_name).capitalize()

    def has(self, id_: str) -> bool:
        return id_ in catalogue.texts(self.code)

    def say(self, message: Message, names: Sequence[str] = ()) -> str:
        """With the names of the seats, unless `with_names` has given them."""
        if message.said and self.code in message.said:
            return message.said[self.code]
        text = self._sentence(message, names)
        if not _wants_names(message):
            message.said = {**(message.said or {}), self.code: text}
        return text

    def dumps(self, value: object, names: Sequence[str] = ()) -> str:
        """As JSON, with every message in it said."""

        def plain(it: object) -> object:
            if isinstance(it, Message):
                return self.say(it, names)
            if is_dataclass(it):
                return {field.name: getattr(it, field.name) for field in fields(it)}
            raise TypeError(f"A {type(it).__name__} cannot be sent.")

        return json.dumps(value, default=plain, separators=(",", ":"))

    def worded(self, value: object, names: Sequence[str] = ()) -> Any:
        """As a page or a program receives it."""
        return json.loads(self.dumps(value, names))

    @cached_property
    def _bundle(self) -> FluentBundle:
        # Isolation marks would reach programs and spreadsheets too.
        return FluentBundle([self.locale], use_isolating=False)

    def _sentence(self, message: Message, names: Sequence[str]) -> str:
        args = {name: self._argument(it, names) for name, it in message.args.items()}
        match message.id:
            case "@seat":
                seat = args["seat"]
                return str(args.get("name", names[seat] if seat in range(len(names)) else f"<seat {seat}>"))
            case "@typed":
                return str(args["text"])
            case "@ours":
                still_ours = ENGLISH.has(args["of"]) and ENGLISH._format(args["of"]) == args["text"]
                return self._format(args["of"]) if still_ours else str(args["text"])
            case "@and" | "@or":
                style = "or" if message.id == "@or" else "standard"
                return format_list(args["items"], style, self.locale.replace("-", "_"))  # type: ignore[arg-type]
            case "@series" | "@sentences":
                return (", " if message.id == "@series" else " ").join(args["items"])
        return self._format(message.id, **args)

    def _argument(self, it: Argument, names: Sequence[str]) -> Any:
        if isinstance(it, Message):
            return self.say(it, names)
        if isinstance(it, tuple):
            return tuple([str(self._argument(item, names)) for item in it])
        return ("yes" if it else "no") if isinstance(it, bool) else it

    def _format_afresh(self, id_: str, /, **args: Any) -> str:
        if (fill_in := self._parsed(id_)) is None:
            return id_ if self is ENGLISH else ENGLISH._format(id_, **args)
        return fill_in(args)

    def _parse(self, id_: str) -> Callable[[dict[str, Any]], str] | None:
        bundle = self._bundle  # held on to, since two threads that come first may each make one
        bundle.add_resource(ast.Resource(list(catalogue.entries(self.code, [id_]).values())))
        if not bundle.has_message(id_) or (pattern := bundle.get_message(id_).value) is None:
            return None
        return lambda args: str(bundle.format_pattern(pattern, args)[0])


def _known(code: str) -> Language:
    return LANGUAGES[code]


def _wants_names(it: Argument) -> bool:
    if isinstance(it, Message):
        return "name" not in it.args if it.id == "@seat" else any(map(_wants_names, it.args.values()))
    return isinstance(it, tuple) and any(map(_wants_names, it))


LANGUAGES = {code: Language(code) for code in (*catalogue.codes(), catalogue.STRETCHED)}
ENGLISH = LANGUAGES[catalogue.SOURCE]
