"""What to tell a designer: how each step is written, and what to write for what cannot be read."""

import re
from collections.abc import Sequence

_TEST = "if coins are at least 3; if you have a card in hand; if deck is empty"
VERBS = {
    "gain": "gain 2 coins; gain 1 coin for each card in hand; gain coins equal to its cost",
    "lose": "lose 2 coins; lose coins equal to its cost; lose the game",
    "pay": "pay 2 coins; pay coins equal to its cost",
    "steal": "steal 2 coins from a rival",
    "set": "set coins to 0",
    "add": "add 1 to pot",
    "move": "move a card in hand to discards",
    "put": "put a card in hand on the bottom of deck",
    "draw": "draw 2 cards; draw 1 card from discards",
    "deal": "deal 5 cards to each player; deal 3 cards to market",
    "discard": "discard 2 cards in hand; discard hand",
    "shuffle": "shuffle deck",
    "swap": "swap hand with a rival's hand",
    "pass": "pass each hand left",
    "show": "show a card in hand to a rival",
    "reveal": "reveal the top card in deck",
    "look": "look at a rival's hand",
    "throw": "throw cup; throw any number of dice in cup",
    "roll": "roll cup; roll any number of dice in cup",
    "choose": "choose a card in hand; choose a rival; choose a number from 1 to 6",
    "do": "do its effect",
    "miss": "miss 1 turn",
}
USAGE = VERBS | {
    "if": _TEST,
    "until": _TEST.replace("if", "until"),
    "whose": "a card in hand whose cost is at most 3",
    "with": "the card in hand with the highest cost",
    "run": "the longest run of rank in hand",
    "total": "the total cost of hand",
    "repeat": "repeat 3 times; repeat until deck is empty",
    "for": "for each card in hand",
    "turns": "take turns from dealer until deck is empty",
}
RULES = {
    "phrase": "draw 2 cards; each rival loses 1 coin",
    "key": "each player; if deck is empty; repeat 3 times",
    "else key": "otherwise if deck is empty",
    "definition": "its cost is at most 3; the number of cards in hand; 2 if it is red, otherwise 0",
    "goals": "most points; fewest points; first to 10 points; last left. "
    "For any other way, leave `win` out, and use a step: if hand is empty, win",
    "lastings": "your other creatures have +1 attack",
}

_NO = "the rules cannot say {}"
_LACKS = (
    # A pattern of words, the message, and the hint.
    (
        r"^(if|otherwise|else|repeat|for|each player|choose|together|take turns|first)\b[^-]* -",
        "a colon is missing after {}",
        "a line that has steps under it ends with a colon",
    ),
    (
        r"^[^-]* -(?= [a-z])",
        "two lines have run together, after {}",
        "line the two dashes up; a line that has steps under it ends with a colon",
    ),
    (r"\d+ \. \d+|\d+ %", "{} is not a whole number", "count in smaller units, such as halves"),
    (r"[$£€] ?\d+", "{} does not name a counter", "write it like: 2 coins"),
    (
        r"\(( [^)]*\))?",
        "a phrase has no brackets, as in {}",
        "name a part of it as a term; put a reminder in a column headed Text",
    ),
    (
        r"[{\[] \w+ [}\]]",
        "{} is not plain words",
        "write the name alone: it is printed with its icon",
    ),
    (
        r"draws? up to \d+",
        "{} can mean two things",
        "write: draw until you have 5 cards; or: choose a number from 0 to 5, draw that many cards",
    ),
    (
        r"(end|ends) (your|the|their|this) turn|end turn|(your|the) turn ends",
        "no step means {}",
        "a turn ends after its last line; `stop` leaves a `repeat`",
    ),
    (
        r"(until (the )?end of|(for the rest of|during) (the|this|your)|this|next) (turn|round)",
        "an effect cannot last for a time, as in {}",
        "give the card a mark or the player a counter, and set it back to 0 in the turn",
    ),
    (
        r"(^|(?<=[,.] ))(when(ever)?|at the (start|beginning|end) of|after|before)\b",
        "a step cannot wait for something, as with {}",
        "put it in the turn, under `always`, or in a column such as When played; or use `if`",
    ),
    (
        r"instead|cannot|can't|prevent|unless (you|they) pay",
        _NO,
        "write what does happen, with `if` and `otherwise`; to bar an option, use `only if`",
    ),
    (r"he|she|his|him|her", "the rules do not know the word {}", "write: they, their or them"),
    (
        r"discards? down to \d+",
        _NO,
        "write a line like: repeat until you have at most 5 cards in hand: discard a card",
    ),
    (
        r"pass(es)? (an?|\d+|your|their) [\w ]*(left|right)",
        "only whole piles are passed, all at once, so {} is not enough",
        "move the cards to an `each` pile, under `together`; then: pass each gift left",
    ),
    (
        r"(?<= )or(?! else) .* or else|or else .* or(?! else)",
        "a sentence cannot have both `or` and `or else`",
        "use a list, under `choose` or `first possible`",
    ),
    (
        r"^(worth|costs)",
        "{} is no step",
        "put the number in a column; read it like: gain points equal to the total value of hand",
    ),
    (r"^\w+ [-+]?=", "{} is no step", "write it like: set coins to 0; or: gain 2 coins"),
    (
        r"if (you|they) (do|did)\b(?! not have)",
        _NO,
        "join the steps with a comma, as in: you may discard a card in hand, draw 1 card",
    ),
    (r"if (you can|possible|able)", _NO, "write it like: play a card in hand or else draw 1 card"),
    (
        r"(gives?|pays?) ((\d+|a) coins to( \w+){1,2}|(a rival|them|you) (\d+|a) coins)",
        "no one step means {}",
        "write both halves, as in: pay 2 coins, a rival gains 2 coins",
    ),
    (
        r"(add|move|put) (\d+|a) coins (to|in|into|on)( the)? \w+",
        "{} names two things to change",
        "write it like: pay 1 coin, add 1 to pot",
    ),
    (
        r"deals? \d+ damage",
        "{} needs a counter or a mark called damage",
        "add one; or write it like: a rival loses 2 life",
    ),
    (
        r"deal (out )?(all|every|the (whole |entire )?deck|the cards)",
        _NO,
        "write a line like: repeat until deck is empty: everyone draws 1 card",
    ),
    (
        r"gains? (an?|\d+) (cards?|(?!coins)\w+ from( \w+){1,2})",
        "{} does not say where the card goes",
        "write it like: draw 1 card; or: move a card in market to discards",
    ),
    (
        r"(roll|throw)s? (an? )?\d*d\d+",
        "{} does not say what the number is for",
        "write it like: gain coins equal to a throw of 2d6",
    ),
    (
        r"richest|wealthiest|poorest|strongest|weakest|leading|winning|losing",
        "{} does not say what is compared",
        "write it like: the player with the most coins",
    ),
    (r"search(es)?", _NO, "write it like: look at deck, move a card in deck to hand, shuffle deck"),
    (
        r"(flip|turn)s? .*(over|face (up|down))|face (up|down)",
        "no step means {}",
        "move the card to a pile that is face up or face down; or use `show`",
    ),
    (
        r"(?<!^)(?<![,.] )(?<!or )only if",
        "{} comes before the step",
        "write it like: only if coins are 0, draw 1 card",
    ),
    (
        r"^\d+ [.)](?= [a-z])",
        "steps have no numbers, such as {}",
        "leave it out: the rulebook numbers them",
    ),
    (
        r"(?<=\w )(?<! or )(?<! and )(?<! then )you may",
        "a new step begins at {}, with no comma",
        "put a comma before it; in a list, begin each line with a dash",
    ),
    (r"repeat up to \d+", _NO, "write a line like: repeat 2 times: draw 1 card or stop"),
    (
        r"from the game",
        "cards always lie in a pile, so none goes {}",
        "move them to a pile, such as box",
    ),
    (
        r"the (rest|other cards?)",
        _NO,
        "put the cards in a pile of their own first; then move that pile",
    ),
    (
        r"(pairs?|sets?) of( \d+)?",
        "{} can be counted in two ways",
        "write: for every 2 ships in hand; or, to count each way: groups of 2 ships in hand",
    ),
    (
        r"(take|gain|win)s? (all )?(the )?(coins (from|in) )?(the )?pot",
        _NO,
        "write it like: gain coins equal to pot, set pot to 0",
    ),
    (
        r"the (lowest|lower|highest|higher) of coins",
        _NO,
        "make a term like: coins if coins are less than life, otherwise life",
    ),
    (
        r"(more|fewer|less) cards( in \w+)? than",
        _NO,
        "compare: the number of cards in hand is more than the number of cards in their hand",
    ),
    (
        r"repeat (until|while)(?= .* ,)",
        "{} needs a line of its own",
        "write it under actions, with a colon and its steps; a card can use that action",
    ),
    (
        r"(your|their) card(?! in)",
        "{} does not say in which pile",
        "write it like: the card in their hand",
    ),
    (
        r"you lose$",
        "{} does not say what is lost",
        "write it like: lose 2 coins; or: lose the game",
    ),
    (
        r"is (even|odd)",
        _NO,
        "make a term `half: coins divided by 2`, and test: half times 2 is coins",
    ),
)
_PATTERNS = [(re.compile(rf"(?<!\S)(?:{p})(?!\w)"), message, hint) for p, message, hint in _LACKS]


def about(rule: str, words: Sequence[str], at: int) -> tuple[int, int, str, str] | None:
    """The words that the language is known to lack, if the fault at that word lies in them."""
    said = " ".join(words)
    for pattern, message, hint in _PATTERNS if rule != "goals" else ():
        for match in pattern.finditer(said):
            start, end = said.count(" ", 0, match.start()), said.count(" ", 0, match.end()) + 1
            if start <= at <= end:
                return start, end - (words[end - 1] == "-"), message, hint
    return None
