"""Takes the rules, the cards and the start of a card's phrase; returns what may follow."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ludopress.base.problems import InputError, Problems
from ludopress.rules.program import Material
from ludopress.rules.reading.declarations import Declarations
from ludopress.rules.reading.parsing import MAX_LENGTH, Parser
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sheets import LASTING, Sheet, key_of
from ludopress.rules.tree import Origin
from ludopress.rules.values import IT, THIS, YOU
from ludopress.spec.nodes import Node

_LIKELIEST = ("counter", "shared", "mark", "action", "pile", "term", "text", "kind", "column")


def next_words(
    rules: Node, sheets: Sequence[Sheet], table: Material, heading: str, typed: str
) -> tuple[list[str], list[str]]:
    """The game's own names, and the words of the language. ``typed`` ends with a whole word."""
    vocabulary = Declarations(rules, sheets, table, Problems(), partial=True).vocabulary
    scope = replace(Scope(you=YOU, owner=YOU), it=IT, this=THIS)
    rule = "lastings" if key_of(heading) == LASTING else "phrase"
    with suppress(InputError, RecursionError):
        parser = Parser(Origin(typed[:MAX_LENGTH], heading), vocabulary)
        words, categories = parser.expected(rule, scope)
        kinds = (kind for kind in _LIKELIEST if kind in categories)
        names = [name for kind in kinds for name in vocabulary.names.all(kind)]
        return list(dict.fromkeys(names)), sorted(word for word in words if word.isalpha())
    return [], []
