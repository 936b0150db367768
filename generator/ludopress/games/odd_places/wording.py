"""Takes effects, modifiers and cards; returns the sentences that are printed for them.

The sentences use ``**bold**``, so they never hold a user's own words.
"""

from collections.abc import Sequence
from itertools import groupby

from ludopress.games.odd_places.effects import (
    TURN_CONDITIONS,
    VERBS,
    Condition,
    Effect,
    Modifiers,
    Trait,
)
from ludopress.games.odd_places.spec import Criterion, Inhabitant, ItemCard, PopCorn
from ludopress.kit import counted, listed

# What is said of "you", and of anyone else.
_DEEDS = {
    "hurt": ("lose {n} Health", "loses {n} Health"),
    "scare": ("lose {n} Sanity", "loses {n} Sanity"),
    "tire": ("lose {n} Run", "loses {n} Run"),
    "heal": ("regain {n} Health", "regains {n} Health"),
    "calm": ("regain {n} Sanity", "regains {n} Sanity"),
    "rest": ("regain {n} Run", "regains {n} Run"),
    "hurry": ("regain {actions}", "regains {actions}"),
    "find": ("draw {cards}", "draws {cards}"),
    "hold": ("you are held", "is held"),
    "drop": ("discard your Active Item", "discards their Active Item"),
    "muddle": ("shuffle your backpack", "shuffles their backpack"),
    "forget": ("forget a Path", "forgets a Path"),
    "lock": ("you are locked in", "is locked in"),
}
_EVENTS = {
    "unlock": "open a padlock that you could pick",
    "trail": "a face-down pathfinding token beside you becomes the Path",
    "chase": "{it} moves {tiles} towards the Prey",
    "check": "{it} checks the hiding spots",
    "smash": "{it} knocks over placed devices",
    "rage": "{it} gains a die",
    "weaken": "{it} loses a die",
    "vanish": "{it} leaves the map",
}
_STATES: dict[Condition, tuple[str, str]] = {
    "alone": ("are alone", "is alone"),
    "together": ("have company", "has company"),
    "indoors": ("are indoors", "is indoors"),
    "outdoors": ("are outdoors", "is outdoors"),
    "rested": ("did not run", "did not run"),
    "hidden": ("are hidden", "is hidden"),
    "panicking": ("are panicking", "is panicking"),
    "footage": ("have Footage", "has Footage"),
    "blood": ("", "it wounded anyone"),
    "found": ("", "it found anyone hiding"),
    "missed": ("", "it struck nobody"),
}
_DICE: dict[Trait, str] = {
    "lockpick": "to pick locks",
    "investigate": "to investigate",
    "capture": "to capture",
    "attack": "to attack",
}
PREY: dict[Criterion, str] = {
    "footage": "has Footage",
    "device": "Active Item is a device",
    "weapon": "Active Item is a weapon",
    "alone": "is alone",
    "nearest": "fewest walls away",
    "ran": "ran this round",
    "outdoors": "is outdoors",
    "weakest": "least Health",
    "strongest": "most Health",
    "shaken": "least Sanity",
    "calmest": "most Sanity",
    "laden": "most items",
    "famous": "most followers",
}
OUTDOOR_DOORS = (
    "For range and the inhabitant, an edge between two outdoor tiles is one door, Path or no Path, "
    "and is never padlocked. A room has only its own doors."
)
"""The rulebook and the player aid print these same words."""


def sentences(effects: Sequence[Effect], *, inhabitant: bool = False) -> str:
    """Effects in a row that strike the same explorers share a sentence."""
    runs = groupby(effects, lambda e: (VERBS[e.do].aimed, e.who, e.when))
    said = (_sentence(list(run), inhabitant) for _, run in runs)
    return " ".join(f"{words[0].upper()}{words[1:]}." for words in said)


def _sentence(run: list[Effect], inhabitant: bool) -> str:
    first = run[0]
    aimed, when = VERBS[first.do].aimed, first.when
    yours = first.who == "you" and not inhabitant
    if aimed:
        words = _in_series([_filled(_DEEDS[e.do][not yours], e) for e in run])
    else:
        it = "it" if inhabitant else "the inhabitant"
        deeds = [_filled(_EVENTS[e.do], e) for e in run]
        words = listed([deeds[0], *(d.removeprefix("{it} ") for d in deeds[1:])]).format(it=it)
    if aimed and not yours:
        subject = {
            "prey": "the Prey",
            "here": "everyone on its tile" if inhabitant else "everyone on your tile",
            "near": "everyone within 1 wall",
            "all": "everyone",
        }[first.who]
        if when and when not in TURN_CONDITIONS and first.who != "prey":
            return f"{subject} who {_STATES[when][1]} {words}"
        words = f"{subject} {words}"
    if not when:
        return words
    if when in TURN_CONDITIONS:
        return f"if {_STATES[when][1]}, {words}"
    return (
        f"if you {_STATES[when][0]}, {words}"
        if yours
        else f"if the Prey {_STATES[when][1]}, {words}"
    )


def _filled(template: str, effect: Effect) -> str:
    n = effect.amount
    amounts = {"actions": "Action", "cards": "Item card", "tiles": "tile"}
    return template.format(n=n, it="{it}", **{k: counted(n, noun) for k, noun in amounts.items()})


def _in_series(deeds: list[str]) -> str:
    """``loses 1 Health and 2 Run``, without the verb again."""
    verbs = [deed.split()[0] for deed in deeds]
    return listed(
        deed.partition(" ")[2] if n and verbs[n] == verbs[n - 1] and verbs[n] != "you" else deed
        for n, deed in enumerate(deeds)
    )


def changes(modifiers: Modifiers) -> str:
    return " ".join(_change(trait, by) for trait, by in modifiers.items() if by)


def _change(trait: Trait, by: int) -> str:
    signed, many = f"{by:+}".replace("-", "−"), abs(by) > 1
    if trait in _DICE:
        return f"{signed} {'dice' if many else 'die'} {_DICE[trait]}."
    if trait in ("armour", "nerve"):
        counter = "Health" if trait == "armour" else "Sanity"
        how = f"{by} smaller{', but at least 1' * many}" if by > 0 else f"{-by} greater"
        return f"A loss of 2 or more {counter} is {how}."
    return {
        "hide": f"{signed} Not Found token{'s' * many} to hide.",
        "actions": f"{signed} Action{'s' * many} as a turn begins.",
        "recovery": f"{signed} to each cooldown gain.",
    }[trait]


def item_text(item: ItemCard) -> str:
    cost = counted(item.cost, "Action") if item.cost else "free"
    signals = listed((f"**{signal}**" for signal in item.signals), "or")
    lines = []
    if item.area:
        lines.append(f"**Place ({cost}):** It rolls by itself to capture {signals}.")
    elif item.signals or item.damage or item.does:
        deed = f"Roll to capture {signals}. " if item.signals else ""
        deed += f"Roll to attack with **{item.damage}**. " if item.damage else ""
        also = sentences(item.does)
        also = f"Then {also[0].lower()}{also[1:]}" if deed and also else also
        lines.append(f"**Use{' once' * item.once} ({cost}):** {deed}{also}".strip())
    if item.modifiers:
        lines.append(f"**While active:** {changes(item.modifiers)}")
    return "\n".join(lines)


def item_range(item: ItemCard) -> str:
    return counted(item.range, item.through[:-1]) if item.range else "own tile"


def popcorn_text(card: PopCorn) -> str:
    cost = counted(card.cost, "Action")
    successes = "a success" if card.need == 1 else f"{card.need} successes"
    objective = {
        "evade": "Hide on this tile, and flip Not Found.",
        "investigate": f"On the Fate square, spend {cost} and roll {successes}.",
        "search": f"On the Fate square, spend {cost}.",
        "wait": "Spend a whole turn on this tile.",
        "permanent": "",
    }[card.kind]
    lines = {
        "Claim": objective,
        "Then": sentences(card.reward),
        "On this tile": changes(card.modifiers),
        "End a turn here unhidden": sentences(card.lingering),
        "{fate} Fate": sentences(card.fate),
    }
    return "\n".join(f"**{lead}:** {words}" for lead, words in lines.items() if words)


def seeking(card: Inhabitant) -> str:
    way = f"through {card.through}"
    said = [
        f"Moves {counted(card.speed, 'tile')} towards the Prey, {way}."
        if card.speed
        else f"Stays put. When made to move, it goes {way}.",
        "Out of bounds, it " + ("spawns anyway." if card.virtual else "loses its turn."),
    ]
    return " ".join(said)


def inhabitant_traits(card: Inhabitant) -> str:
    """All but the gain of dice, which the profile shows apart."""
    keen = f"Hiders take {counted(card.keen, 'Not Found token')} fewer." if card.keen else ""
    ending = sentences([e for e in card.traits if e.do != "rage"], inhabitant=True)
    said = [keen, f"*As its turn ends:* {ending}" if ending else ""]
    return " ".join(filter(None, said)) or "None."


def dice_gain(card: Inhabitant) -> str:
    gains = sentences([e for e in card.traits if e.do == "rage"], inhabitant=True)
    return f"One for each 6 that it rolls. {gains}".strip()


def dice_loss(card: Inhabitant) -> str:
    needed = "a success" if card.resistance == 1 else f"{card.resistance} successes"
    return f"Attack it with **{card.weakness}**, and roll {needed}."
