"""A table whose luck and choices are written beforehand, to test one rule at a time."""

from collections import deque


class ScriptedTable:
    """Each roll, draw and real choice takes the next of ``answers``, which must be possible."""

    def __init__(self, *answers, players=2):
        self.players = players
        self.answers = deque(answers)
        self.asked = []  # (player, question, options)
        self.notes = []  # (event, subject, facts)
        self.samples = {}

    def _next(self, name, options):
        assert self.answers, f"the script has no answer for {name!r}, one of {options}"
        answer = self.answers.popleft()
        assert answer in options, f"{answer!r} is not possible for {name!r}: {options}"
        return answer

    def choose(self, player, question, options, /, **facts):
        if len(options) == 1:
            return options[0]
        self.asked.append((player, question, list(options)))
        return self._next(question, options)

    def chance(self, name, faces, /, *, weights=None):
        return self._next(name, faces)

    def draw(self, name, pile, /):
        return pile.pop(pile.index(self._next(name, pile)))

    def note(self, event, subject=None, /, **facts):
        self.notes.append((event, subject, facts))

    def measure(self, name, value, /, *, by=None):
        self.samples.setdefault(name if by is None else f"{name}[{by}]", []).append(value)

    def turn_of(self, player, /):
        self.notes.append(("turn of", player, {}))
