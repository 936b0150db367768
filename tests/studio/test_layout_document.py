"""Edits to a layout's file, against a plain tree that is edited in the obvious way."""

import random
from pathlib import Path

import pytest

from ludopress.base.problems import Place, Problems
from ludopress.printing.layout.templates.reading import find_layout, read_layout
from ludopress.printing.layout.templates.tree import befores_of, given, in_order, kind_of, ways
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node
from ludopress.spec.rewriting import reshaped
from ludopress.spec.yamlfile import parse_yaml
from ludopress.studio.layouts.document import Document
from tests.support.decks import write

pytestmark = pytest.mark.usefixtures("here")

OWN = """\
# A card.
front:
  column:
    # On top.
    head:
      row:
        a: {text: A}  # first
        b: {text: B, before: a}
    c:
      text: C
    d: {layers: {e: {fill: red}}}
"""
HOLDERS = ("row", "column", "layers")


def opened(text):
    own, folder = parse_yaml(text, "own.yaml", Problems()).plain(), Folder(Path(), Problems())
    theme = own.get("extends")
    base = read_layout(find_layout(theme, folder), folder) if theme else Node({}, Place(""))
    return Document(own, base, "own.yaml")


def tree_of(element):
    """Its opacity, which marks it, and those inside it, in order."""
    inner = element.fields(kind_of(element))
    befores = befores_of(inner)
    assert set(befores.values()) <= {None, *befores}
    names = [name for name in in_order(befores) if inner[name].value is not None]
    mark = given(element).get("opacity")
    return [mark and mark.value, [tree_of(inner[name]) for name in names]]


def model_of(document, tree, way):
    for n in range(2, len(way), 2):
        tree = tree[1][document.children(way[: n - 1]).index(way[n])]
    return tree


def random_edit(luck, document, model, mark):
    every = [way for way in ways(document.whole) if way[0] == "front"]
    way = luck.choice(every[1:] or every)
    holders = [w for w in every if given(document.whole.nearest(w)).keys() & HOLDERS]
    parent = luck.choice([w for w in holders if w[: len(way)] != way] or every[:1])
    parent = way[:-2] if way[1:] and luck.random() < 0.3 else parent
    edit = luck.choice(["set", "add", "move", "move", "remove"] if way[1:] else ["add"])
    leaving = way[-1] if edit == "move" and parent == way[:-2] else None
    others = [name for name in document.children(parent) if name != leaving]
    at = luck.randint(0, len(others))
    own, into, before = *(model_of(document, model, w) for w in (way, parent)), [*others, None][at]
    if edit in ("move", "remove"):
        del model_of(document, model, way[:-2])[1][document.children(way[:-2]).index(way[-1])]
    if edit == "set":
        own[0] = luck.choice([mark, None])
        document.set(way, {"opacity": own[0]})
    elif edit == "add":
        into[1].insert(at, [mark, []])
        document.add(parent, document.fresh_name("new"), {"opacity": mark, "row": {}}, before)
    elif edit == "move":
        into[1].insert(at, own)
        document.move(way, parent, before)
    else:
        document.remove(way)


@pytest.mark.parametrize("start", [OWN, "extends: classic\n", "extends: playing\n"])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 25))]
)
def test_any_edits_give_the_tree_that_was_meant(start, seed):
    luck, document, text = random.Random(seed), opened(start), start
    model = tree_of(document.whole.fields()["front"])
    for step in range(25):
        random_edit(luck, document, model, f"0.{step + 10}")
        text = reshaped(text, "own.yaml", document.own)
        assert list(document.problems) == [], text
        assert tree_of(document.whole.fields()["front"]) == model, text
    folder = Folder(Path(), Problems())
    assert tree_of(read_layout(Path(write("own.yaml", text)), folder).fields()["front"]) == model


def edited(text, edit):
    edit(document := opened(text))
    return reshaped(text, "own.yaml", document.own)


def test_a_change_that_is_taken_back_leaves_nothing_behind():
    def there_and_back(document):
        title = document.way_to(["front", "face", "header", "title"])
        size = document.keys(title)["size"]
        document.set(title, {"size": "30", "padding": None})
        assert document.own["change"] == {"title": {"size": "30", "padding": None}}
        document.set(title, {"size": size})
        document.reset(title, ["padding"])
        document.remove(document.add(("front",), "new", {"text": "A"}))
        document.move(document.move(title, ("front",)), title[:-2])

    assert edited("extends: classic\n", there_and_back) == "extends: classic\n"


def test_an_element_of_ones_own_moves_with_its_comments():
    def move(document):
        document.move(document.way_to(["front", "head"]), ("front",))
        document.move(document.way_to(["front", "head", "a"]), ("front",), "c")

    assert edited(OWN, move).splitlines()[3:] == [
        "    a: {text: A}  # first",
        "    c:",
        "      text: C",
        "    d: {layers: {e: {fill: red}}}",
        "    # On top.",
        "    head:",
        "      row:",
        "        b: {text: B}",
    ]
