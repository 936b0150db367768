"""The names that a game's phrases may use, by category, whatever their case or number."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ludopress.base.problems import Place
from ludopress.rules.english import spellings, third_person
from ludopress.rules.program import Material, TermDefinition
from ludopress.rules.reading.tokens import Spelling, spelling


class Kind(NamedTuple):
    word: str
    column: str
    faces: frozenset[int]
    is_name: bool


class Names:
    def __init__(self) -> None:
        self._meanings: dict[str, dict[Spelling, str]] = defaultdict(dict)
        self._longest = 1
        self._words: set[str] = set()

    def add(self, category: str, written: str, key: str = "", *, verb: bool = False) -> None:
        """A name as it is written beats another name's plural."""
        words, known, key = spelling(written), self._meanings[category], key or written
        if not words:
            return
        known[words] = key
        self._longest = max(self._longest, len(words))
        at = 0 if verb else words.index("of") - 1 if "of" in words[1:] else len(words) - 1
        for form in [third_person(words[0])] if verb else sorted(spellings(words[at])):
            known.setdefault((*words[:at], form, *words[at + 1 :]), key)
            self._words.add(form)
        self._words.update(words)

    def find(self, category: str, words: Sequence[str], at: int) -> Iterator[tuple[str, int]]:
        """Each name that starts at that word, and where it ends."""
        known = self._meanings[category]
        for end in range(at + 1, min(len(words), at + self._longest) + 1):
            if (key := known.get(tuple(words[at:end]))) is not None:
                yield key, end

    def called(self, category: str, written: str) -> str:
        return self._meanings[category].get(spelling(written), "")

    def all(self, category: str) -> list[str]:
        return list(dict.fromkeys(self._meanings[category].values()))

    def has_word(self, word: str) -> bool:
        return word in self._words

    def category_of(self, word: str) -> str:
        return next((name for name, known in self._meanings.items() if (word,) in known), "")


@dataclass
class Vocabulary:
    """Categories: pile, counter, shared, mark, term, action, column, text, and kind."""

    material: Material
    names: Names
    kinds: dict[str, Kind]
    listing: dict[tuple[str, str], frozenset[int]]
    """The faces that have each word in each column, alone or in a list."""
    oddities: dict[str, tuple[str, Place | None]]
    """For a column of words, the first cell that is no number."""
    terms: dict[str, TermDefinition] = field(default_factory=dict)
    """Those that have been read so far."""
