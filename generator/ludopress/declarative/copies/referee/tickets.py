"""Plays a scratch ticket as its buyer would, and counts the prizes."""

from collections import Counter

from ludopress.declarative.copies.referee.rules import (
    Plain,
    Rules,
    Totals,
    demand,
    has_keys,
    is_between,
    is_list,
    no_repeats,
)


class Tickets(Rules):
    promise = "each showing just what it wins"

    def __init__(self, run: Plain, data: Plain) -> None:
        super().__init__(run, data)
        self.prizes = {name: prize["count"] for name, prize in run["ticket"]["prizes"].items()}
        self.game, *play = run["ticket"]["play"].split()
        self.match, self.panels = 1, 1 if self.game == "reveal" else 6
        if self.game == "match":
            self.match, self.panels = int(play[0]), int(play[2])

    def judge(self, values: Plain) -> None:
        has_keys(values, ["prize", "panels", *["lucky", "numbers"] * (self.game == "lucky")])
        prize, panels = values["prize"], values["panels"]
        demand(prize is None or prize in self.prizes, f"the run has no prize called {prize}")
        demand(is_list(panels, self.panels), f"it should have {self.panels} panels")
        allowed = [*self.data["symbols"], *[None] * (self.game == "reveal")]
        demand(all(panel in allowed for panel in panels), "a panel has no symbol of the run's")
        wins, due = self._wins(values), [prize] if prize else []
        shown = " and ".join(wins) or "nothing"
        demand(wins == due, f"it should win {prize or 'nothing'}, and its panels win {shown}")

    def _wins(self, values: Plain) -> list[str]:
        panels = values["panels"]
        if self.game == "lucky":
            lucky, numbers = values["lucky"], values["numbers"]
            sound = is_list(numbers, 6) and all(is_between(n, 1, 40) for n in [lucky, *numbers])
            demand(sound, "it should have a lucky number and six more, from 1 to 40")
            no_repeats(numbers)
            return [panel for n, panel in zip(numbers, panels, strict=True) if n == lucky]
        # One more than a match is a second way to make it.
        times = Counter(filter(None, panels))
        return [symbol for symbol, n in times.items() for _ in range(n - self.match + 1)]

    def plays(self, serial: int, values: Plain) -> list[object]:
        return [serial if self.game == "reveal" else sorted(values.items())]

    def words(self, values: Plain) -> list[list[str]]:
        shown = values["panels"], values.get("numbers", ()), [values.get("lucky")]
        return [[str(word) for word in words if word] for words in shown]

    def counted(self, values: Plain) -> list[str]:
        return [values["prize"]] if values["prize"] else []

    def totals(self, counts: Counter[str], serials: range | None, copies: int) -> Totals:
        lacking = max(0, self.run["count"] - copies)
        faults = [
            f"the run should have {due:,} of {name}, and these tickets win {counts[name]:,}"
            for name, due in self.prizes.items()
            if not due - lacking <= counts[name] <= due
        ]
        if lacking:
            note = f"there are records of only {copies:,} of its {self.run['count']:,} tickets"
            return Totals(faults, f"the run's prizes were not all counted: {note}", False)
        won = ", ".join(f"{due:,} {name}" for name, due in self.prizes.items())
        return Totals(faults, f"the prizes are exactly as stated: {won}")
