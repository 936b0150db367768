"""Takes effects; returns the sentences that the cards, the rulebook and the page all show."""

from itertools import groupby

from ludopress.games.atmosfear.effects import FOR_THE_TABLE, Order, Step, Steps
from ludopress.games.atmosfear.spec import Event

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
    "rivals": "each opponent must",
    "everyone": "everyone must",
    "second": "the next player must",
    "third": "the player after that must",
    "released": "those released must",
}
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
    lines = [
        f"{'Or' if n else 'Either'} {_uncapitalised(sentence(option))}"
        for n, option in enumerate(order.either)
    ]
    if order.then:
        after = sentence(order.then)
        lines.append(f"Then {_uncapitalised(after)}" if lines else after)
    return lines


def call(event: Event) -> str:
    return CALLS[event.to]


def sentence(steps: Steps, *, rival: str = _SUBJECTS["rival"]) -> str:
    """``rival`` opens the first sentence about the rival, where nobody has to be pointed at."""
    sentences: list[str] = []
    for who, run in groupby(steps, lambda step: step.do if step.do in FOR_THE_TABLE else step.who):
        subject = rival if who == "rival" else _SUBJECTS.get(who, "")
        subject = "then you must" if who == "you" and sentences else subject
        words = f"{subject} {', then '.join(map(_phrase, run))}".strip()
        sentences.append(f"{words[0].upper()}{words[1:]}.")
        rival = "that opponent must" if who == "rival" else rival
    return " ".join(sentences)


def punishment(steps: Steps) -> str:
    return sentence(steps, rival="they must")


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


def _uncapitalised(words: str) -> str:
    return words[0].lower() + words[1:]
