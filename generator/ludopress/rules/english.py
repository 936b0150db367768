"""The English that both reading and wording need: plurals, and the forms of a verb."""

import re

_PLURALS = {
    "die": "dice", "man": "men", "woman": "women", "child": "children", "person": "people",
    "mouse": "mice", "goose": "geese", "foot": "feet", "tooth": "teeth", "ox": "oxen",
    "hero": "heroes", "potato": "potatoes", "tomato": "tomatoes", "volcano": "volcanoes",
    "torpedo": "torpedoes", "domino": "dominoes", "echo": "echoes", "cactus": "cacti",
    "fungus": "fungi", "thief": "thieves", "leaf": "leaves", "loaf": "loaves", "wolf": "wolves",
    "elf": "elves", "dwarf": "dwarves", "shelf": "shelves", "half": "halves", "calf": "calves",
    "knife": "knives", "life": "lives", "wife": "wives", "scarf": "scarves", "fish": "fish",
    "sheep": "sheep", "deer": "deer", "chaos": "chaos", "kudos": "kudos", "news": "news",
    "series": "series", "species": "species", "gas": "gases", "canvas": "canvases",
    "atlas": "atlases", "lens": "lenses", "oasis": "oases", "crisis": "crises", "iris": "irises",
}  # fmt: skip
_SINGULARS = {many: one for one, many in _PLURALS.items()}
_IN_IE = ("pie", "tie", "lie", "cookie", "zombie", "pixie", "genie", "brownie", "movie", "selkie")
_IN_E = ("axe", "cache", "niche", "quiche", "avalanche", "mousse", "posse")
_THIRD_PERSON = {"do": "does", "go": "goes", "have": "has", "be": "is", "undo": "undoes"}
_PARTICIPLES = dict(
    pair.split(":")
    for pair in """bear:borne beat:beaten begin:begun bend:bent bet:bet bid:bid bind:bound
    bite:bitten blow:blown break:broken breed:bred bring:brought build:built buy:bought cast:cast
    catch:caught choose:chosen cut:cut deal:dealt dig:dug do:done draw:drawn drink:drunk
    drive:driven eat:eaten feed:fed fight:fought find:found fling:flung fly:flown forget:forgotten
    freeze:frozen get:got give:given grind:ground grow:grown hang:hung hide:hidden hit:hit hold:held
    hurt:hurt keep:kept lay:laid lead:led leave:left lend:lent light:lit lose:lost make:made
    meet:met pay:paid put:put read:read rebuild:rebuilt ride:ridden ring:rung run:run say:said
    see:seen seek:sought sell:sold send:sent set:set shake:shaken shed:shed shoot:shot show:shown
    shut:shut sing:sung sink:sunk slay:slain sow:sown spend:spent spin:spun split:split steal:stolen
    stick:stuck strike:struck sweep:swept take:taken teach:taught tear:torn tell:told throw:thrown
    wake:woken wear:worn weave:woven win:won withdraw:withdrawn write:written equip:equipped
    commit:committed control:controlled expel:expelled dispel:dispelled repel:repelled
    transfer:transferred untap:untapped cancel:cancelled""".split()  # noqa: SIM905
)


def _with_s(word: str) -> str:
    if re.search("(?i)(s|x|z|ch|sh)$", word):
        return f"{word}es"
    return f"{word[:-1]}ies" if re.search("(?i)[^aeiou]y$", word) else f"{word}s"


def _irregular(word: str, table: dict[str, str]) -> str:
    found = table.get(word.casefold(), "")
    return found and word[0] + found[1:]


def plural(noun: str) -> str:
    """Of one word that is singular."""
    return _irregular(noun, _PLURALS) or _with_s(noun)


def singular(noun: str) -> str:
    """Of one word, which may be singular already."""
    if noun.casefold() in _PLURALS:
        return noun
    if noun.casefold().removesuffix("s") in _IN_IE + _IN_E:
        return noun.removesuffix("s")
    return _irregular(noun, _SINGULARS) or re.sub(
        "(?<=ch|sh|ss)es$|(?<=x)es$|(?<=[^aeiou]us)es$|(?<=.[^su])s$", "", re.sub("ies$", "y", noun)
    )


def spellings(noun: str) -> set[str]:
    """All that could be this word's singular or plural. Too many do no harm."""
    one = singular(noun)
    return {noun, one, plural(one), f"{one}s", noun.removesuffix("s") or noun}


def third_person(verb: str) -> str:
    return _THIRD_PERSON.get(verb) or _with_s(verb)


def participle(verb: str) -> str:
    if verb in _PARTICIPLES:
        return _PARTICIPLES[verb]
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", verb):
        return f"{verb}{verb[-1]}ed"
    return re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
