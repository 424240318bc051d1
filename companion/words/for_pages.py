"""A language's catalogue as the JSON that web/lib/words.js reads, so that no page has to parse Fluent."""

import json
from functools import cache

from fluent.syntax import ast

from companion.words import catalogue


@cache
def as_json(code: str, wanted: frozenset[str] | None = None) -> str:
    """The `wanted` messages, or all that a page may use, with those that they take in."""
    ids = [
        it
        for it in catalogue.texts(catalogue.SOURCE)
        if catalogue.for_pages(it) and (wanted is None or it in wanted)
    ]
    own = catalogue.entries(code, ids)
    entries = catalogue.entries(catalogue.SOURCE, (it for it in ids if it not in own)) | own
    patterns = {id_: _pattern(it.value) for id_, it in entries.items() if it.value}
    return json.dumps(patterns, ensure_ascii=False, separators=(",", ":"))


def _pattern(pattern: ast.Pattern) -> object:
    parts = [it.value if isinstance(it, ast.TextElement) else _part(it) for it in pattern.elements]
    return parts[0] if len(parts) == 1 else parts


def _part(part: ast.SyntaxNode) -> object:
    match part:
        case ast.Placeable():
            return _part(part.expression)
        case ast.StringLiteral():
            return part.parse()["value"]
        case ast.VariableReference():
            return {"arg": part.id.name}
        case ast.MessageReference(attribute=None):
            return {"see": part.id.name}
        case ast.TermReference(attribute=None):
            given = part.arguments.named if part.arguments else []
            return {
                "see": f"-{part.id.name}",
                "args": {it.name.name: it.value.parse()["value"] for it in given},
            }
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            return {
                "arg": selector.id.name,
                "variants": [[_key(it), _pattern(it.value)] for it in part.variants],
                "otherwise": next(place for place, it in enumerate(part.variants) if it.default),
            }
    raise ValueError(f"The pages cannot show a Fluent {type(part).__name__}.")


def _key(variant: ast.Variant) -> object:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.parse()["value"]
