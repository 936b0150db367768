"""The inspector's fields, derived from the layout's model, and what one deck offers for them."""

import os
from collections.abc import Iterator
from pathlib import Path

from ludopress.base.problems import printable
from ludopress.declarative.decks.identity import FACES
from ludopress.declarative.decks.values import PICTURE_NAME
from ludopress.printing.layout.templates.keys import CONTAINERS, CONTENTS, EDGES
from ludopress.printing.layout.templates.look import PARSERS, STYLE_PARSERS, Number, OneOf
from ludopress.printing.layout.templates.model import Element
from ludopress.printing.layout.templates.reading import theme_names
from ludopress.printing.layout.templates.shapes import SHAPES
from ludopress.printing.layout.text.families import FONT_SUFFIXES, bundled_names
from ludopress.spec.files import is_folder, names_in
from ludopress.studio.layouts.cards import literal
from ludopress.studio.layouts.proofs import Proof
from ludopress.studio.preview import Json

KEYS = {
    key: field.description or ""
    for name, field in Element.model_fields.items()
    if (key := field.alias or name) not in (*CONTAINERS, "before", "inside")
}
"""Each key that has a field, and its help."""

_GROUPS = {
    "Shows": (*CONTENTS, "fit", "focus", "if"),
    "Style": ("font", "size", "weight", "colour", "align", "valign", "italic", "leading"),
    "Box": ("fill", "stroke", "stroke_width", "shape", "radius", "padding", "gap", "opacity"),
    "Place": ("rotate",),
}
"""Any other key goes under More."""
_LABELS = {
    "if": "When",
    "stroke": "Border",
    "stroke_width": "Border width",
    "radius": "Corners",
    "valign": "Up and down",
    "halo": "Outline",
    "leading": "Line spacing",
    "tracking": "Letter spacing",
    "min_size": "Smallest size",
    "max_lines": "Most lines",
}
_WRITTEN = ("text", "boxes", "lines", "grid", *CONTAINERS)
_ONLY_FOR = {
    **{kind: (kind,) for kind in CONTENTS},
    **dict.fromkeys((*STYLE_PARSERS, "min_size"), _WRITTEN),
    "colour": (*_WRITTEN, "icon", "path"),
    "valign": ("text", "grid", *CONTAINERS),
    **dict.fromkeys(("fit", "focus", "picture_bleed"), ("picture",)),
    "gap": ("row", "column", "grid", "boxes", "lines"),
    "max_lines": ("text",),
    "wrap": ("row",),
    "stretch": ("grid",),
    "columns": ("grid", "boxes"),
}
_NOT_FOR_A_SIDE = (*EDGES, "width", "height", "offset", "grow", "max_width", "min_height", "repeat")
_CONTROLS = {
    **dict.fromkeys(("fill", "stroke", "colour", "halo", "pattern_colour"), "colour"),
    **dict.fromkeys(("size", "min_size"), "points"),
    **dict.fromkeys((*EDGES, "width", "height", "max_width", "min_height"), "length"),
    **dict.fromkeys(("gap", "stroke_width", "radius", "padding"), "length"),
    **{key: key for key in ("text", "picture", "icon", "font", "if")},
}
_CHOICES = {"shape": list(SHAPES), "weight": ["light", "regular", "medium", "bold", "black"]}
_OF_CARDS = {
    "{{ card.serial }}/{{ card.total }}": "Its number, as 12/60",
    "{{ card.deck }}": "The deck's name",
    "{{ card.game }}": "The game's title",
}
_FEW_VALUES, _MOST_FILES, _MOST_FOLDERS = 12, 500, 60


def fields() -> list[Json]:
    order = [key for keys in _GROUPS.values() for key in keys if key in KEYS]
    return [_field(key) for key in dict.fromkeys([*order, *KEYS])]


def _field(key: str) -> Json:
    field: Json = {
        "key": key,
        "label": _LABELS.get(key) or key.replace("_", " ").capitalize(),
        "help": KEYS[key].replace("`", ""),
        "group": next((group for group, keys in _GROUPS.items() if key in keys), "More"),
        "kinds": _ONLY_FOR.get(key),
        "for_sides": key not in _NOT_FOR_A_SIDE,
        "control": _CONTROLS.get(key, "words"),
    }
    if key in _CHOICES:
        return field | {"control": "choice", "choices": _CHOICES[key]}
    if isinstance(parser := PARSERS.get(key), Number):
        return field | {"control": "number", "step": 1 if parser.high > 10 else 0.05}
    if isinstance(parser, OneOf):
        meanings = {meaning: word for word, meaning in reversed(parser.choices.items())}
        words = [word for word in parser.choices if word in meanings.values()]
        return field | {"control": "switch" if "true" in words else "choice", "choices": words}
    return field


def choices(proof: Proof, root: Path) -> Json:
    """Each list has pairs of a value for the layout and its label."""
    cards, deck, lets = proof.cards, proof.deck, proof.node.fields("let")
    columns, conditions, pictured = [], [], []
    for column, n in deck.own_columns().items():
        name, label = cards.reference(column, lets), printable(column, 40)
        cells = dict.fromkeys(row[n] for row in deck.rows)
        columns.append((f"{{{{ {name} }}}}", label))
        conditions += [(name, f"{label} is filled in"), (f"not {name}", f"{label} is empty")]
        if len(cells) <= _FEW_VALUES and deck.roles[column] not in ("text", "flavour", "image"):
            words = (cell for cell in cells if 0 < len(cell) <= 30)
            conditions += [(f"{name} == {literal(w)}", f"{label} is {w}") for w in sorted(words)]
        if deck.roles[column] == "image":
            pictured.append(("{{ card.picture }}", f"The card's {label}"))
        elif any(map(PICTURE_NAME.fullmatch, cells)):
            pictured.append((columns[-1][0], f"The card's {label}"))
    files = [name for name in _files(root) if "{" not in name][:_MOST_FILES]
    fonts = [name for name in files if name.lower().endswith(FONT_SUFFIXES)]
    own_icons = [(name, name) for name in proof.layout.icons]
    return {
        "text": [*columns, *_OF_CARDS.items()],
        "if": conditions,
        "picture": pictured + [(name, name) for name in files if name not in fonts],
        "font": [(name, name) for name in (*bundled_names(), *fonts)],
        "icon": [("{{ card.emblem }}", "The card's icon"), *own_icons, *columns],
        "themes": [name for name in theme_names() if name != FACES or FACES in deck.own_layout],
        "cards": [cards.name(number) for number in range(len(cards.values))],
    }


def _files(root: Path) -> Iterator[str]:
    """The project's pictures and fonts, saved or not."""
    folders = [root]
    for number, folder in enumerate(folders):
        for name in names_in(folder) if number < _MOST_FOLDERS else ():
            if name.startswith(".") or (path := folder / name) == root / "output":
                continue
            if PICTURE_NAME.fullmatch(name) or name.lower().endswith(FONT_SUFFIXES):
                yield path.relative_to(root).as_posix()
            elif "." not in name and is_folder(path) and not os.path.islink(path):  # noqa: PTH114
                folders.append(path)
