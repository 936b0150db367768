"""Takes effects; returns the sentences that the cards, the rulebook and the page all show."""

from itertools import groupby

from ludopress.games.atmosfear.effects import FOR_THE_TABLE, Order, Step, Steps
from ludopress.games.atmosfear.spec import STONES, Adjustment, Event

POWERS = {
    "duel": ("Duel", "On lightning, duel a Harbinger. On a skull, duel a Ranger."),
    "dice": ("Double Dice", "Move with one die or two."),
    "flight": ("Flight", "Land on a compass, and fly to any other."),
    "gates": ("Gates", "Pass through gates, and move those you pass."),
    "release": ("Release", "Leave a Black Hole on your next turn."),
    "occupation": ("Occupation", "Land on an opponent."),
}
CALLS = {
    "next": "Whose turn is next?",
    "chosen": "Chosen One, this is for you.",
    "richest": "Who holds the most Keystones?",
    "all": "All of you, listen.",
}

_SUBJECTS = {
    "rival": "point at an opponent, who must",
    "leader": "point at the player with the most Keystones, who must",
    "rivals": "each opponent must",
    "everyone": "everyone must",
    "second": "the next player must",
    "third": "the player after that must",
    "released": "those released must",
}
_SUBJECTS_BY_ROLE = {
    "you": "if you are a {},",
    "rivals": "each other {} must",
    "everyone": "every {} must",
}
_ROLES = {"harbinger": "Harbinger", "ranger": "Soul Ranger"}
_PHRASES = {
    "home": "go back to {your} home",
    "headstone": "return to {your} headstone",
    "fly": "move to any empty compass",
    "banish": "go to the nearest Black Hole",
    "miss": "miss {turns}",
    "free_turns": "take {free_turns}",
    "roll_number": "roll {your} number to play again",
    "roll_six": "roll a 6 to play again",
    "return": "put {keystones} back",
    "keep": "put back all but {keystones}",
    "claim": "take {keystones} of {your} choice from the board",
    "surrender": "let you take one Keystone, unseen",
    "offer": "show you their Keystones and let you take any one",
    "showdown": "roll two dice against your two: the higher takes all the loser’s Keystones",
    "show": "keep {your} Keystones in plain sight for the rest of the game",
    "discard": "throw away {your} highest Duel card",
    "gate": "place a gate anywhere",
    "gate_behind": "place a gate directly behind {you}",
    "thank": "say thank you, or miss a turn",
    "fate": "draw a Fate card and read it aloud",
    "release": "everyone in a Black Hole is released",
    "unleash": "any curfew ends, and the Soul Rangers may leave the sewers",
    "curfew": "put the Soul Rangers under curfew {until}",
    "clear_gates": "take every gate off the board",
    "deadline": "everyone without a headstone becomes a Soul Ranger. If that is more than half of "
    "you, the game is lost",
    "end": "time is up. The Gatekeeper wins",
}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def order_lines(order: Order) -> list[str]:
    """A line for each option, and one for what follows."""
    lines = [_after("Or" if n else "Either", option) for n, option in enumerate(order.either)]
    if order.then:
        lines.append(_after("Then", order.then) if lines else sentence(order.then))
    return lines


def call(event: Event) -> str:
    return CALLS[event.to]


def sentence(steps: Steps, *, rival: str = _SUBJECTS["rival"]) -> str:
    """``rival`` opens the first sentence about the rival, where nobody has to be pointed at."""
    sentences: list[str] = []
    subjects = _SUBJECTS | {"rival": rival}
    for (who, only), run in groupby(steps, _party):
        subject = _SUBJECTS_BY_ROLE[who].format(_ROLES[only]) if only else subjects.get(who, "")
        words = f"{subject} {', then '.join(map(_phrase, run))}".strip()
        sentences.append(f"{words[0].upper()}{words[1:]}.")
        subjects["you"] = "then you must"
        if who in ("rival", "leader"):
            subjects[who] = "that opponent must" if who == "rival" else "the leader must"
    return " ".join(sentences)


def punishment(steps: Steps) -> str:
    return sentence(steps, rival="they must")


def adjustment(changes: Adjustment) -> str:
    """In the rulebook's shorthand."""
    parts = {
        "pause": changes.pause,
        f"head start {changes.head_start}": changes.head_start,
        f"{changes.keystones} of each": changes.keystones < STONES,
    }
    return ", ".join(words for words, used in parts.items() if used).capitalize() or "No change"


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _phrase(step: Step) -> str:
    you, your = ("you", "your") if step.who == "you" else ("them", "their")

    def so_many(thing: str) -> str:
        if step.by:
            measure = f"{your} number" if step.by == "number" else "one die shows"
            return f"as many {thing}s as {measure}"
        n = step.n or 1
        return f"{_NUMBERS[n] if n < len(_NUMBERS) else n} {thing}{'s' * (n > 1)}"

    return _PHRASES[step.do].format(
        you=you,
        your=your,
        turns=so_many("turn"),
        free_turns=so_many("free turn"),
        keystones=so_many("Keystone"),
        until=f"for {so_many('minute')}" if step.n else "until the Gatekeeper lifts it",
    )


def _party(step: Step) -> tuple[str, str | None]:
    return step.do if step.do in FOR_THE_TABLE else step.who, step.only


def _after(word: str, steps: Steps) -> str:
    words = sentence(steps)
    comma = "," if steps[0].only and steps[0].who == "you" else ""
    return f"{word}{comma} {words[0].lower()}{words[1:]}"
