"""The one vocabulary of effects, which the simulator runs and the cards' sentences are made from.

An effect is written as a few words: a verb, then perhaps an amount, whom it strikes and a
condition, as in ``scare 2 prey if alone``.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple, Self, cast, get_args

from pydantic import Field, GetJsonSchemaHandler, model_serializer, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from ludopress.kit import InputError, Model, did_you_mean, listed, quoted

Who = Literal["you", "prey", "here", "near", "all"]
Condition = Literal[
    "alone", "together", "indoors", "outdoors", "rested", "hidden", "panicking", "footage",
    "blood", "found", "missed",
]  # fmt: skip
TURN_CONDITIONS = ("blood", "found", "missed")
"""These ask what the inhabitant has done this turn. The others ask about an explorer."""

Trait = Literal[
    "lockpick", "investigate", "capture", "attack", "hide", "actions", "armour", "nerve", "recovery"
]
Modifiers = dict[Trait, Annotated[int, Field(ge=-3, le=3)]]

Source = Literal["item", "popcorn", "panic", "cooldown", "inhabitant"]


class Grammar(NamedTuple):
    counted: bool
    """Whether it takes an amount."""
    aimed: bool
    """Whether it happens to explorers, and so takes a "who"."""
    sources: tuple[Source, ...]


_ANYWHERE: tuple[Source, ...] = ("item", "popcorn", "panic", "inhabitant")
_RECOVERY: tuple[Source, ...] = ("item", "popcorn", "cooldown")
VERBS = {
    "hurt": Grammar(True, True, _ANYWHERE),
    "scare": Grammar(True, True, _ANYWHERE),
    "tire": Grammar(True, True, _ANYWHERE),
    "heal": Grammar(True, True, _RECOVERY),
    "calm": Grammar(True, True, _RECOVERY),
    "rest": Grammar(True, True, (*_RECOVERY, "panic")),
    "hurry": Grammar(True, True, ("item",)),
    "find": Grammar(True, True, ("item", "popcorn")),
    "hold": Grammar(False, True, _ANYWHERE),
    "drop": Grammar(False, True, ("popcorn", "panic", "inhabitant")),
    "muddle": Grammar(False, True, _ANYWHERE),
    "forget": Grammar(False, True, _ANYWHERE),
    "lock": Grammar(False, True, _ANYWHERE),
    "unlock": Grammar(False, False, ("item",)),
    "trail": Grammar(False, False, ("item",)),
    "chase": Grammar(True, False, _ANYWHERE),
    "check": Grammar(False, False, ("inhabitant",)),
    "smash": Grammar(False, False, ("inhabitant",)),
    "rage": Grammar(False, False, _ANYWHERE),
    "weaken": Grammar(False, False, ("item", "popcorn")),
    "vanish": Grammar(False, False, _ANYWHERE),
}
_PLACES: dict[Source, str] = {
    "item": "on an Item card",
    "popcorn": "on a PopCorn card",
    "panic": "in a Panic Attack",
    "cooldown": "in a cooldown",
    "inhabitant": "on an inhabitant's profile",
}
_MOST = 6
_EXAMPLE = 'write it like "scare 2 prey if alone"'


class Effect(Model):
    """A verb, then perhaps an amount, whom it strikes, and "if" with a condition."""

    do: str
    amount: int = 1
    who: Who = "you"
    when: Condition | None = None

    @model_validator(mode="before")
    @classmethod
    def _read(cls, written: object) -> dict[str, object]:
        if not isinstance(written, str) or not written.strip():
            raise InputError("an effect is a few words", _EXAMPLE)
        verb, *words = written.lower().split()
        if verb not in VERBS:
            raise InputError(f"there is no effect {quoted(verb)}", did_you_mean(verb, VERBS))
        fields: dict[str, object] = {"do": verb}
        if words[-2:-1] == ["if"]:
            fields["when"] = _one_of(words.pop(), get_args(Condition), "condition")
            words.pop()
        if words and VERBS[verb].counted and words[0].lstrip("-").isdecimal():
            if words[0] not in map(str, range(1, _MOST + 1)):
                raise InputError(f"{quoted(words[0])} is not from 1 to {_MOST}", "change it")
            fields["amount"] = int(words.pop(0))
        if words and VERBS[verb].aimed:
            fields["who"] = _one_of(words.pop(0), get_args(Who), "target")
        if words:
            raise InputError(f"{quoted(verb)} cannot be followed by {quoted(words[0])}", _EXAMPLE)
        return fields

    @model_validator(mode="after")
    def _hurries_only_you(self) -> Self:
        if self.do == "hurry" and self.who != "you":
            raise InputError("only the player whose turn it is can hurry", 'write "hurry 2"')
        return self

    @model_serializer
    def __str__(self) -> str:
        grammar = VERBS[self.do]
        words = [self.do, *[str(self.amount)] * grammar.counted, *[self.who] * grammar.aimed]
        return " ".join(words + (["if", self.when] if self.when else []))

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler, /
    ) -> JsonSchemaValue:
        return {"type": "string", "description": cast(str, cls.__doc__)}


Effects = Annotated[tuple[Effect, ...], Field(max_length=3)]


def _one_of(word: str, known: tuple[str, ...], noun: str) -> str:
    if word not in known:
        raise InputError(f"there is no {noun} {quoted(word)}", did_you_mean(word, known))
    return word


def check_source(effects: Iterable[Effect], source: Source, *key: str | int) -> None:
    """Refuse an effect that has no meaning where it stands."""
    for index, effect in enumerate(effects):
        at, grammar = (*key, index), VERBS[effect.do]
        if source not in grammar.sources:
            usable = [verb for verb, other in VERBS.items() if source in other.sources]
            message = f"{quoted(effect.do)} cannot be used {_PLACES[source]}"
            raise InputError(message, f"use {listed(usable, 'or')}", key=at)
        if source == "inhabitant" and grammar.aimed and effect.who == "you":
            message = f"{quoted(effect.do)} does not say whom the inhabitant strikes"
            raise InputError(message, "add prey, here, near or all", key=at)
        if source != "inhabitant" and effect.when in TURN_CONDITIONS:
            message = f"{quoted(effect.when)} asks about the inhabitant's turn"
            raise InputError(message, "use it only on an inhabitant's profile", key=at)
