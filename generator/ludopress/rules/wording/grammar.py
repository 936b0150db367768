"""Noun phrases and clauses: articles, possessives, and verbs that agree with their subjects."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from ludopress.base.problems import listed
from ludopress.rules.english import participle, plural, singular, third_person

_MODALS = ("can", "cannot", "may", "must")
_AN = re.compile(
    r"(?i)(?!uni[^mn]|u[bdkrst][aeiou]|eu|ewe|one\b|once)[aeiouàáâäéèêíóö]"
    r"|hour|heir|hono|hones|8|1[18](?!\d)"
)


@dataclass(frozen=True)
class Noun:
    text: str
    many: bool = False
    """It takes a plural verb, as `you` and `they` do."""
    long: bool = False
    """Words follow its head, so it cannot take an apostrophe."""
    as_subject: str = ""
    whose: str = ""
    is_player: bool = False
    """It is the subject of a step, and `they` in the next step is the same player."""

    def __str__(self) -> str:
        return self.text

    @property
    def subject(self) -> str:
        return self.as_subject or self.text

    def does(self, verb: str) -> str:
        """The form of the verb that agrees with it."""
        if self.many or verb in _MODALS:
            return "are" if verb == "be" else verb
        return third_person(verb)

    def owning(self, thing: str, *, many: bool = False) -> "Noun":
        if self.long and not self.whose:
            return Noun(f"the {thing} of {self}", many, long=True)
        ending = "'" if is_plural(self.text) else "'s"
        return Noun(f"{self.whose or self.text + ending} {thing}", many)


YOU = Noun("you", many=True, whose="your")
THEY = Noun("them", many=True, as_subject="they", whose="their")
IT = Noun("it", whose="its")
THERE_IS, THERE_ARE = Noun("there"), Noun("there", many=True)


@dataclass(frozen=True)
class Clause:
    """With no subject, it is a command."""

    verb: str
    rest: str = ""
    subject: Noun | None = None
    shared: str = ""
    """If neighbours have the same verb and these same words first, the words are said once."""
    merges: str = ""
    """Only clauses of the same pattern merge, and none that have none."""
    after: str = ""
    """Like ``shared``, but last."""

    def __str__(self) -> str:
        return spaced(self.subject.subject if self.subject else "", self.predicate(self.subject))

    def predicate(self, subject: Noun | None = None) -> str:
        verb = subject.does(self.verb) if subject else self.verb
        return spaced(verb, self.shared, self.rest, self.after)


def merged(clauses: Iterable[Clause], word: str = "and") -> list[Clause]:
    """``gain 1 coin`` and ``gain 2 points`` become ``gain 1 coin and 2 points``."""
    runs: list[list[Clause]] = []
    for clause in clauses:
        last = runs[-1][-1] if runs else None
        if last and _can_merge(last, clause):
            runs[-1].append(clause)
        else:
            runs.append([clause])
    words = {"neither": "or"}
    return [
        replace(run[0], rest=series((c.rest for c in run), words.get(run[0].merges, word)))
        for run in runs
    ]


def _can_merge(first: Clause, then: Clause) -> bool:
    """Nothing can follow `equal to …`, which would swallow it."""
    alike = first.merges == then.merges not in ("", "equal")
    patterns = alike or (first.merges, then.merges) == ("fixed", "equal")
    return patterns and replace(first, rest="", merges="") == replace(then, rest="", merges="")


def spaced(*words: object) -> str:
    return " ".join(str(word) for word in words if word)


def series(parts: Iterable[str], word: str = "and") -> str:
    """Like `listed`, with a comma before the last part if the parts are long or hold lists."""
    *first, last = parts
    heavy = any(re.search(",| and | or ", part) for part in (*first, last))
    heavy = heavy or (len(first) > 1 and any(part.count(" ") > 3 for part in (*first, last)))
    if first and heavy:
        return f"{', '.join(first)}, {word} {last}"
    return listed((*first, last), word)


def is_heavy(words: str) -> bool:
    """Whether an `and` or an `or` after it could be read as part of it."""
    return bool(
        re.search(r",| (and|or|for each|whose|that (is|are|has|have|belongs?|does|do)) ", words)
    )


def a(words: str) -> str:
    if words.startswith("other "):
        return f"an{words}"
    return f"{'an' if _AN.match(words) else 'a'} {words}"


def definite(name: str) -> str:
    return spoken(name if re.match("(this|that|my|your) ", name) else f"the {name}")


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def lowered(sentence: str) -> str:
    """Only a lasting effect can begin with a name from the cards."""
    return sentence[:1].lower() + sentence[1:]


def stopped(*sentences: str) -> str:
    return " ".join(f"{capital(sentence)}." for sentence in sentences if sentence)


def spoken(name: str) -> str:
    """A name from the rules, which may have been written as one word."""
    return " ".join(name.replace("_", " ").split())


def _at_head(name: str, change: Callable[[str], str]) -> str:
    words = name.split(" ")
    at = words.index("of", 1) - 1 if "of" in words[1:] else len(words) - 1
    return " ".join([*words[:at], change(words[at]), *words[at + 1 :]])


def one_of(name: str) -> str:
    """``bottles of rum`` gives ``bottle of rum``."""
    return _at_head(name, singular)


def many_of(name: str) -> str:
    return name if is_plural(name) else _at_head(name, plural)


def is_plural(name: str) -> bool:
    return one_of(name) != name


def done(action: str) -> str:
    """``pick up`` gives ``picked up``."""
    verb, _, rest = action.partition(" ")
    return spaced(participle(verb), rest)
