"""Values that readers are likely to get wrong, and phrases in the product's small languages."""

from random import Random

# fmt: off
NUMBERS = [
    0, 0, 1, 1, -1, 2, 3, 5, 7, 12, 40, 99, 200, 500, 1000, 65536, 10**6, 2**31, 10**12, 10**30,
    -(10**9), 0.5, 0.001, 1e-9, 1e-320, -0.5, 2.5, 1e9, 1e308,
]
TEXTS = [
    "", " ", "\n", "\t", "a\nb\n\nc", "0", "-0", "1e999", "nan", "inf", "-inf", "٣", "²", "½",
    "1,5", "1.000", "3x", "9" * 400, "9" * 5000, "0x10", "1_000", "50%", "0%", "-5%", "1e9%",
    "0mm", "-3mm", "0.001mm", "4999mm", "63in", "5x5", "1x1", "40x40", "0x0", "5000x5000mm",
    "5x400mm", "1..13", "9..1", "1..99999999", "2-4", "8", "true", "No", "null", "~", "#fff", "red",
    "rgb(999,0,0)", "hsl(1,2%,3%)", "red, blue", "*", "**bold", "***a** b*", "{coin}", "{", "}",
    "{}", "{0}", "%s", "{{", "{{ 1/0 }}", "{{ name }}", "{% for %}", "<b>", "</i><br>", "&#0;",
    "&#xd800;", "\\", '"', "'", "=1+1", "\x00", "\x1b[31m", "\u200b", "\u202eabc", "\u0301",
    "\xad", "\u2028", "\ufeff", "\uffff", "\U0010ffff", "İß", "שלום עולם 12", "مرحبا", "日本語",
    "👩‍👩‍👧", "W" * 70, "W" * 2500, "word " * 60, "word " * 900, "_", "_x", "a.b", "a/b", "a@fr",
    ".", "..", "../x.png", "x.png", "x.svg", "x.ttf", "art", "art/", "art/spark.svg", "game.yaml",
    "cards.csv", "rules.md", "CON", "x" * 300 + ".png", "poker", "tarot landscape", "classic",
]
_STEPS = [
    "forward #", "back #", "go to #", "go to start", "next Oak", "previous Luck", "swap",
    "roll die and die", "pick from die and die", "spin wind", "draw luck", "gain # acorns",
    "lose # acorns", "pay # acorns", "steal # acorns", "miss # turns", "play again", "win",
    "nothing", "roll die", "roll d6", "first home", "most acorns", "first to # acorns",
]
_NAMES = [
    "name", "text", "cost", "type", "colour", "image", "count", "card.lines", "card.tint",
    "card.number", "card.low_ink", "card.picture", "item", "item.value", "cell['Name']",
]
_OPERATORS = [
    "+", "-", "*", "/", "//", "%", "**", "~", "==", "<", ">=", "and", "or", "in", "not in",
]
_FILTERS = [
    "upper", "lower", "length", "replace(#, #)", "split", "split(#)", "number", "round",
    "round(#)", "lighten(#)", "darken(#)", "mix(#, #)", "vivid(#)", "deepen", "readable",
]
_FORMS = ["(#)", "-#", "not #", "# if # else #", "# if #", "[#, #]", "(#, #)", "{#: #}[#]", "#[#]"]
# fmt: on


def awkward(rng: Random) -> object:
    kind = rng.random()
    if kind < 0.1:
        return rng.choice([None, True, False, [], {}, [[]], [None], {"": None}, {"a": {"b": 1}}])
    return rng.choice(NUMBERS if kind < 0.45 else TEXTS)


def effect(rng: Random) -> str:
    """Something that a space, a card or a turn does, in a designer's rules."""

    def step() -> str:
        who = rng.choice(["", "", "", "", "others ", "everyone ", "leader ", "last ", "rival "])
        return who + rng.choice(_STEPS).replace("#", str(rng.choice([0, 1, 2, 3, 9, 50, 999])))

    return step() + "".join(rng.choice([", ", " or "]) + step() for _ in range(rng.randrange(3)))


def expression(rng: Random, depth: int = 3) -> str:
    """What a layout may hold between braces."""
    if rng.randrange(depth + 1) == 0:
        texts = ["", "red", "a, b", "3", "#c33", rng.choice(TEXTS)[:50]]
        constant = rng.choice([*NUMBERS, 10**400, *texts])
        return rng.choice([rng.choice(_NAMES), repr(constant)])
    forms = [f"# {rng.choice(_OPERATORS)} #", f"(#) | {rng.choice(_FILTERS)}", rng.choice(_FORMS)]
    first, *rest = rng.choice(forms).split("#")
    return first + "".join(expression(rng, depth - 1) + piece for piece in rest)


def outline(rng: Random) -> str:
    """SVG path data."""
    needs = {"M": 2, "L": 2, "h": 1, "V": 1, "c": 6, "S": 4, "q": 4, "T": 2, "A": 7, "z": 0}
    numbers = [0, 0, 1, 1, 10, -5, rng.choice(NUMBERS)]
    return " ".join(
        " ".join([letter, *map(str, rng.choices(numbers, k=needs[letter]))])
        for letter in ["M", *rng.choices(list(needs), k=rng.randrange(5))]
    )
