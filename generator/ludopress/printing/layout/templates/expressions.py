"""The ``{{ … }}`` in a layout's values: Jinja2 expressions over plain data.

Only a layout is ever compiled. A cell is a value, so what it holds is never evaluated. There are
no statements and no calls, and the only attributes are those of ``card``, ``item``, ``copy``,
``run`` and ``theme``.
"""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

from ludopress.base.problems import InputError, did_you_mean, is_out_of_memory, quoted
from ludopress.printing.layout import colours
from ludopress.printing.layout.templates.cells import Cells, Signed
from ludopress.printing.layout.text.markup import Formatted
from ludopress.spec.measures import parse_colour

if TYPE_CHECKING:
    from jinja2 import Environment

Scope = Mapping[str, Any]
"""Values by name. ``card.number`` and ``cell.Hit Points`` are single names here."""

MAX_SOURCE = 1000
MAX_RESULT = 100_000

_BRACES = re.compile(r"\{\{(.*?)\}\}(?!\})", re.S)
_PLAIN_NAME = re.compile(r"(?:card\.|item\.|copy\.|run\.|theme\.)?[a-z_][a-z0-9_]*")
_LENGTH = re.compile(rf"({_PLAIN_NAME.pattern}) *\| *length")
_NOT_EMPTY = re.compile(rf"({_PLAIN_NAME.pattern}) *!= *''")
_CONSTANTS = ("true", "false", "none")
_EXACT = 10**15
_MOST_FIGURES = 20
_GROUPS = ("card", "cell", "item", "copy", "run", "theme")
_DEEPEST = 200


class Expression:
    """What stands between one pair of braces."""

    def __init__(self, source: str) -> None:
        source = source.strip()
        if len(source) > MAX_SOURCE:
            hint = "give its parts names under `let`"
            raise InputError(f"an expression may be {MAX_SOURCE:,} characters long at most", hint)
        self.value: Callable[[Scope], Any]
        if _PLAIN_NAME.fullmatch(source) and source not in _CONSTANTS:
            self.names: tuple[str, ...] = (source,)
            self.value = operator.itemgetter(source)
        else:
            self.names, self.value = _remembering(source)
            if len(self.names) == 1:
                self.value = _quicker_for_text(source, self.names[0], self.value)


def _quicker_for_text(
    source: str, name: str, usual: Callable[[Scope], Any]
) -> Callable[[Scope], Any]:
    """Every theme asks these two things of cells that differ from card to card."""
    test = len if _LENGTH.fullmatch(source) else bool if _NOT_EMPTY.fullmatch(source) else None
    if test is None:
        return usual
    return lambda scope: test(text) if type(text := scope[name]) is str else usual(scope)


@lru_cache(maxsize=1024)
def _remembering(source: str) -> tuple[tuple[str, ...], Callable[[Scope], Any]]:
    """The names that an expression reads, and its value in a scope."""
    names, run = _compiled(source)

    @lru_cache(maxsize=256, typed=True)
    def evaluate(*values: Any) -> Any:
        try:
            return _plain(run([_Cell(v) if type(v) in (str, Formatted) else v for v in values]))
        except InputError:
            raise
        except Exception as error:  # a wrong type or index, or a division by zero
            if is_out_of_memory(error):
                raise
            cause = "it divides by zero" if isinstance(error, ZeroDivisionError) else str(error)
            hint = "check the expression against this card's cells"
            raise InputError(f"{quoted(source)} has no value: {cause[:100]}", hint) from None

    if not names:
        return names, lambda _: evaluate()
    read = operator.itemgetter(*names)
    if len(names) == 1:
        return names, lambda scope: evaluate(read(scope))
    return names, lambda scope: evaluate(*read(scope))


class Value:
    """A layout's value: text with any number of expressions in it."""

    def __init__(self, source: str) -> None:
        parts = _BRACES.split(source)
        if any("{{" in text or "{%" in text for text in parts[::2]):
            raise InputError(
                "{{ must be closed with }}, and {% is not supported",
                "for conditions and loops use the keys `if` and `repeat`",
            )
        self._texts, self._expressions = parts[::2], [Expression(part) for part in parts[1::2]]
        self.names = tuple(dict.fromkeys(n for part in self._expressions for n in part.names))
        self.value: Callable[[Scope], Any] = self._joined
        if self._texts == ["", ""]:
            self.value = self._expressions[0].value
        elif not self._expressions:
            self.value = lambda _: source

    def _joined(self, scope: Scope) -> str:
        text = self._texts[0]
        for expression, after in zip(self._expressions, self._texts[1:], strict=True):
            text = _limited(text + as_text(expression.value(scope)) + after)
        return text


def condition(source: str) -> Value:
    """For ``if`` and ``repeat``, whose braces may be left out."""
    return Value(source if "{{" in source else f"{{{{ {source} }}}}")


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, tuple):
        return ", ".join(map(as_text, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else f"{value:.10g}"


def as_number(value: Any) -> float:
    """A cell as a number, with an empty one as 0. Not a number, if it is none."""
    try:
        text = as_text(value).strip().replace(",", ".").replace("−", "-")
        number = float(value if isinstance(value, int | float) else text or 0)
    except (ValueError, OverflowError):
        return math.nan
    return number if math.isfinite(number) else math.nan


class _Cell(str):
    """Text that compares as a number when it is compared with one, so ``cost > 2`` just works."""

    __hash__ = str.__hash__

    def _compare(self, other: Any, test: Callable[[Any, Any], bool]) -> bool:
        numbers = as_number(self), as_number(other)
        if isinstance(other, str) and any(map(math.isnan, numbers)):
            return test(str(self), str(other))
        return test(*numbers)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return str.__eq__(self, other)
        return isinstance(other, int | float) and self._compare(other, operator.eq)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: Any) -> bool:
        return self._compare(other, operator.lt)

    def __le__(self, other: Any) -> bool:
        return self._compare(other, operator.le)

    def __gt__(self, other: Any) -> bool:
        return self._compare(other, operator.gt)

    def __ge__(self, other: Any) -> bool:
        return self._compare(other, operator.ge)


def _plain(value: Any) -> Any:
    """A result as data that can be compared and remembered."""
    if type(value) is int:
        return _number(value)  # which refuses one too large to print
    if isinstance(value, Cells | Signed):
        return value
    if isinstance(value, list | tuple):
        items = tuple(map(_plain, value))
        _limited(repr(items))
        return items
    if isinstance(value, str):
        return _limited(str(value))
    return value if isinstance(value, bool | float) else ""


def _limited(text: str) -> str:
    if len(text) > MAX_RESULT:
        raise InputError(f"a value grows past {MAX_RESULT:,} characters", "make it shorter")
    return text


def _number(value: Any) -> float:
    if type(value) is int and abs(value) < _EXACT:
        return value
    number = as_number(value)
    if math.isnan(number):
        raise InputError(f"{quoted(as_text(value))} is not a number", "to join text, use ~")
    return int(number) if number.is_integer() and abs(number) < _EXACT else number


def _replace(text: Any, old: Any, new: Any) -> str:
    # Enough replacements to pass the limit on a result, and no more.
    enough = MAX_RESULT // max(1, len(as_text(new))) + 1
    return as_text(text).replace(as_text(old), as_text(new), enough)


def _split(text: Any, separator: str = ",") -> list[str]:
    return [part.strip() for part in as_text(text).split(separator) if part.strip()]


def _truncate(text: Any, most: Any) -> str:
    whole, room = as_text(text), max(1, int(_number(most)))
    return whole if len(whole) <= room else whole[: room - 1].rstrip() + "…"


def _pad(number: Any, figures: Any) -> str:
    return as_text(number).zfill(int(min(_number(figures), _MOST_FIGURES)))


def _mix(colour: Any, other: Any, share: Any) -> str:
    return colours.mix(parse_colour(colour), parse_colour(other), _share(share))


def _share(value: Any) -> float:
    return min(1, max(0, _number(value)))


FILTERS: dict[str, Callable[..., Any]] = {
    "upper": lambda text: as_text(text).upper(),
    "lower": lambda text: as_text(text).lower(),
    "length": lambda value: len(value if isinstance(value, list | tuple) else as_text(value)),
    "replace": _replace,
    "split": _split,
    "truncate": _truncate,
    "pad": _pad,
    "number": lambda value: 0 if math.isnan(as_number(value)) else _number(value),
    "round": lambda value: math.floor(_number(value) + 0.5),
    "mix": _mix,
    "lighten": lambda colour, share: _mix(colour, colours.WHITE, share),
    "darken": lambda colour, share: _mix(colour, colours.BLACK, share),
    "vivid": lambda colour, share: colours.vivid(parse_colour(colour), _share(share)),
    "deepen": lambda colour: colours.deepened(parse_colour(colour)),
    "readable": lambda colour: colours.readable_on(parse_colour(colour)),
}


_Step = Callable[[list[Any]], Any]
"""From the values of an expression's names to that of a part of it."""


def _compiled(source: str) -> tuple[tuple[str, ...], _Step]:
    """The names that an expression reads, and a function of their values."""
    from jinja2 import TemplateSyntaxError
    from jinja2.parser import Parser

    names: list[str] = []
    try:
        parser = Parser(_syntax(), source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected {quoted(parser.stream.current.value)}", 1)
        step = _step(tree, names, _DEEPEST)
    except (TemplateSyntaxError, RecursionError) as error:
        cause = error.message if isinstance(error, TemplateSyntaxError) else "it is nested too deep"
        hint = "a column with a space in its name is written cell['Hit Points'] or hit_points"
        raise InputError(f"{quoted(source)} is not an expression: {cause}", hint) from None
    return tuple(names), step


@cache
def _syntax() -> Environment:
    from jinja2 import Environment

    return Environment()


def _step(node: Any, names: list[str], depth: int) -> _Step:
    """Jinja2 only parses. What is not known here cannot be done."""
    if name := _name_of(node):
        if name not in names:
            names.append(name)
        return operator.itemgetter(names.index(name))
    kind = type(node).__name__
    if kind not in _ALLOWED or getattr(node, "kwargs", None) or _has_stars(node):
        hint = "use names, arithmetic, comparisons, `a if b else c` and filters such as | upper"
        raise InputError("a layout cannot call functions, take powers or read attributes", hint)
    if kind == "Filter" and node.name not in FILTERS:
        raise InputError(
            f"there is no filter {quoted(node.name)}", did_you_mean(node.name, FILTERS)
        )
    if not depth:
        raise RecursionError
    return _joined(node, kind, [_step(part, names, depth - 1) for part in node.iter_child_nodes()])


def _has_stars(node: Any) -> bool:
    return bool(getattr(node, "dyn_args", None) or getattr(node, "dyn_kwargs", None))


def _joined(node: Any, kind: str, parts: list[_Step]) -> _Step:
    match kind, parts:
        case "Const", _:
            return lambda _: node.value
        case "Operand", [only]:
            return only
        case "And", [left, right]:
            return lambda values: left(values) and right(values)
        case "Or", [left, right]:
            return lambda values: left(values) or right(values)
        case "CondExpr", [test, then, *others]:
            otherwise = others[0] if others else lambda _: ""
            return lambda values: then(values) if test(values) else otherwise(values)
        case "Compare", _:
            return partial(_compared, [_TESTS[operand.op] for operand in node.ops], parts)
    apply = FILTERS[node.name] if kind == "Filter" else _OPERATIONS[kind]
    return lambda values: apply(*[part(values) for part in parts])


def _compared(
    tests: list[Callable[[Any, Any], Any]], parts: list[_Step], values: list[Any]
) -> bool:
    left = parts[0](values)
    for test, part in zip(tests, parts[1:], strict=True):
        if not test(left, left := part(values)):
            return False
    return True


def _arithmetic(operation: Callable[..., Any]) -> Callable[..., Any]:
    """It is on numbers alone, so that no operator can build a huge text."""
    return lambda *operands: _number(operation(*map(_number, operands)))


def _item(whole: Any, key: Any) -> Any:
    if isinstance(whole, dict):
        return whole.get(key, "")
    index = int(_number(key))
    return whole[index] if -len(whole) <= index < len(whole) else ""


_TESTS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "lt": operator.lt,
    "gteq": operator.ge,
    "lteq": operator.le,
    "in": lambda item, whole: item in whole,
    "notin": lambda item, whole: item not in whole,
}
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "Add": _arithmetic(operator.add),
    "Sub": _arithmetic(operator.sub),
    "Mul": _arithmetic(operator.mul),
    "Div": _arithmetic(operator.truediv),
    "FloorDiv": _arithmetic(operator.floordiv),
    "Mod": _arithmetic(operator.mod),
    "Neg": _arithmetic(operator.neg),
    "Not": operator.not_,
    "Concat": lambda *parts: "".join(map(str, parts)),
    "List": lambda *items: list(items),
    "Tuple": lambda *items: items,
    "Pair": lambda *pair: pair,
    "Dict": lambda *pairs: dict(pairs),
    "Getitem": _item,
}
_ALLOWED = {*_OPERATIONS, "Const", "Operand", "And", "Or", "CondExpr", "Compare", "Filter"}


def _name_of(node: Any) -> str | None:
    from jinja2 import nodes

    if isinstance(node, nodes.Name):
        return node.name
    owner = getattr(node, "node", None)
    if isinstance(owner, nodes.Name) and owner.name in _GROUPS:
        if isinstance(node, nodes.Getattr):
            return f"{owner.name}.{node.attr}"
        key = getattr(node, "arg", None)
        if isinstance(key, nodes.Const) and isinstance(key.value, str):
            return f"{owner.name}.{key.value}"
    return None
