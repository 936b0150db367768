"""Takes an effect as a designer writes it; returns its options and steps.

The vocabulary is closed: `or` parts options, a comma or `then` parts steps, and each step is one
of the forms below. Nothing is ever evaluated.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import cast, get_args

from ludopress.base.problems import InputError, did_you_mean, listed, quoted
from ludopress.declarative.race.model import MOVES, Effect, Goal, Option, Step, Verb, Who

ORDINARY_DICE = {f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20)}
MAX_OPTIONS, MAX_STEPS, MAX_AMOUNT, MAX_LENGTH = 4, 6, 200, 300

_N = r"(?P<amount>[0-9]{1,9}|an?|one)"
_NAME = r"(?:the )?(?P<name>.+)"
_SPACES = "(?: spaces?)?"
_FORMS: dict[Verb, tuple[str, str]] = {
    "forward": (rf"(?:(?:moves? |go )?forward |\+|(?=[0-9])){_N}{_SPACES}", "forward 3"),
    "back": (rf"(?:(?:moves? |go )?back |[-−]){_N}{_SPACES}", "back 2"),
    "next": (rf"go to (?:the )?next {_NAME}", "go to next Well"),
    "previous": (rf"go to (?:the )?previous {_NAME}", "go to previous Well"),
    "go": (r"go (?:back )?to (?:the |space )?(?P<space>-?[0-9]{1,9}|start|finish)", "go to 12"),
    "swap": ("swap(?: places)?", "swap"),
    "again": ("(?:play|roll|spin) again", "play again"),
    "roll": (f"roll {_NAME}", "roll d6"),
    "pick": (f"pick from {_NAME}", "pick from d6 and d6"),
    "spin": (f"spin {_NAME}", "spin wheel"),
    "draw": (f"draw (?:from )?{_NAME}", "draw omens"),
    "miss": (f"miss(?:es)? {_N}(?: turns?)?", "miss 1 turn"),
    "gain": (f"gains? {_N} {_NAME}", "gain 2 coins"),
    "lose": (f"loses? {_N} {_NAME}", "lose 1 coin"),
    "pay": (f"pay {_N} {_NAME}", "pay 2 coins"),
    "steal": (f"steal {_N} {_NAME}", "steal 1 coin"),
    "win": ("win", "win"),
    "nothing": ("(?:do )?nothing", "nothing"),
}
EXAMPLES = tuple(example for _, example in _FORMS.values())
_FOR_ANYONE = (*MOVES, "miss", "gain", "lose")
_GOALS = {
    "home": "first home",
    "most": f"most {_NAME}",
    "collect": f"first to {_N} {_NAME}",
    "bring": f"first home with {_N} {_NAME}",
}


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """What the effects of one game can name."""

    home: int
    dice: Collection[str] = ()
    odd_dice: Collection[str] = ()
    """Those with a face that is not a plain number."""
    spinners: Collection[str] = ()
    decks: Collection[str] = ()
    counters: Collection[str] = ()
    specials: Collection[str] = ()

    def effect(self, written: str) -> Effect:
        if len(written) > MAX_LENGTH:
            raise InputError(f"an effect is over {MAX_LENGTH} characters long", "shorten it")
        options = re.split(",? or ", _folded(written).rstrip(".!") or "nothing")
        if len(options) > MAX_OPTIONS:
            raise InputError(f"an effect has over {MAX_OPTIONS} options", "remove some")
        effect = tuple(dict.fromkeys(map(self._option, options)))
        # Nobody can be made to pay what they do not have.
        return (*effect, (Step(verb="nothing"),)) if all(map(price, effect)) else effect

    def goal(self, written: str) -> Goal:
        for kind, form in _GOALS.items():
            if match := re.fullmatch(form, _folded(written)):
                name = match.groupdict().get("name")
                counter = _named(name, self.counters, "counter") if name else ""
                return Goal.model_validate(
                    {"kind": kind, "counter": counter, "amount": _amount(match)}
                )
        hint = "write first home, most coins, first to 10 coins, or first home with 3 keys"
        raise InputError(f"{quoted(written)} is not a way to win", hint)

    def _option(self, written: str) -> Option:
        phrases = re.split(r" ?[,;:] ?(?:then )?| then ", written)
        if len(phrases) > MAX_STEPS:
            raise InputError(f"an effect has over {MAX_STEPS} steps in a row", "remove some")
        steps = tuple(map(self._step, phrases))
        if any(step.verb == "pay" for step in steps[1:]):
            hint = "write it like: pay 2 coins, forward 4"
            raise InputError("pay must come first, and only once", hint)
        return steps

    def _step(self, phrase: str) -> Step:
        first, _, rest = phrase.partition(" ")
        who = cast(Who, first if first in get_args(Who) else "you")
        words = rest if first == who else phrase
        for verb, (form, _) in _FORMS.items():
            if match := re.fullmatch(form, words):
                if who != "you" and verb not in _FOR_ANYONE:
                    hint = "other players can only move, miss turns, gain and lose"
                    raise InputError(f"{quoted(phrase)} cannot be done by {who}", hint)
                amount = self._space(match["space"]) if verb == "go" else _amount(match)
                if verb in ("forward", "back") and not amount:
                    return Step(verb="nothing")
                names = self._names(verb, match.groupdict().get("name"))
                if verb in ("roll", "pick") and (odd := set(names) & set(self.odd_dice)):
                    if len(names) > 1:
                        cause = f"not every face of {quoted(min(odd))} is a number"
                        raise InputError(cause, "roll it on its own")
                    return Step(verb="throw", names=names)
                return Step(verb=verb, amount=amount, names=names, who=who)
        hint = did_you_mean(words, EXAMPLES, otherwise=f"write one like {listed(EXAMPLES, 'or')}")
        raise InputError(f"{quoted(phrase)} is not an effect", hint)

    def _space(self, word: str) -> int:
        space = {"start": 0, "finish": self.home}[word] if word.isalpha() else int(word)
        return on_board(space, self.home)

    def _names(self, verb: Verb, written: str | None) -> tuple[str, ...]:
        if written is None:
            return ()
        if verb in ("roll", "pick"):
            words = re.sub(r"\b([1-9])(d[0-9]+)\b", _spelt_out, written).split(" and ")
            dice = [_named(word, [*self.dice, *ORDINARY_DICE], "die") for word in words]
            if len(dice) not in ((2,) if verb == "pick" else (1, 2, 3)):
                hint = "roll takes one to three, and pick from takes two"
                raise InputError(f"{verb} cannot use {len(dice)} dice", hint)
            return tuple(dice)
        kinds = {"spin": (self.spinners, "spinner"), "draw": (self.decks, "deck")}
        kinds |= dict.fromkeys(("next", "previous"), (self.specials, "special space"))
        return (_named(written, *kinds.get(verb, (self.counters, "counter"))),)


def on_board(space: int, home: int) -> int:
    if not 0 <= space <= home:
        raise InputError(f"space {space} is off the board", f"its spaces run from 0 to {home}")
    return space


def price(option: Option) -> Step | None:
    return option[0] if option[0].verb == "pay" else None


def steps_of(effects: Iterable[Effect]) -> list[Step]:
    return [step for effect in effects for option in effect for step in option]


def singular(name: str) -> str:
    return re.sub("(?<=ch|sh|ss)es$|(?<=x)es$|(?<!s)s$", "", re.sub("(?<=[^k])ies$", "y", name))


def _spelt_out(dice: re.Match[str]) -> str:
    """2d6 is d6 and d6."""
    return " and ".join([dice[2]] * int(dice[1]))


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _amount(match: re.Match[str]) -> int:
    word = match.groupdict().get("amount") or "0"
    amount = int(word) if word.isdecimal() else 1
    if amount > MAX_AMOUNT:
        raise InputError(f"{amount:,} is too large for an effect", f"give at most {MAX_AMOUNT}")
    return amount


def _named(written: str, names: Collection[str], kind: str) -> str:
    """Case does not matter, nor a plural, nor whether words are joined by - or _."""
    plain = {_folded(re.sub("[-_]", " ", name)): name for name in names}
    forms = {singular(form): name for form, name in plain.items()} | plain
    word = _folded(re.sub("[-_]", " ", written))
    if name := forms.get(word) or forms.get(singular(word)):
        return name
    hint = did_you_mean(word, names) or f"this game has no {kind}: add one to its spec"
    raise InputError(f"there is no {kind} called {quoted(written)}", hint)
