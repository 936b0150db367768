"""Reads a layout's file, and those that it extends, into one tree that keeps every line."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from ludopress.base.problems import InputError, Problems, did_you_mean, listed, placing, quoted
from ludopress.base.resources import TEMPLATES
from ludopress.printing.layout.templates.keys import CONTENTS, SIDES
from ludopress.printing.layout.templates.tree import moved, ways
from ludopress.spec.folder import Folder
from ludopress.spec.models import pruned
from ludopress.spec.nodes import Node
from ludopress.spec.yamlfile import read_yaml

MAX_EXTENDS = 16

_THEMES = TEMPLATES / "layouts"
PARTS = TEMPLATES / "parts"
"""The layouts of tokens, tiles and other parts, which are found as the cards' themes are."""


def theme_names(themes: Path = _THEMES) -> list[str]:
    return sorted(path.stem for path in themes.glob("*.yaml"))


def find_layout(
    name: str, folder: Folder, beside: Path | None = None, *, themes: Path | None = None
) -> Path:
    """``themes`` is the folder of the built-in layouts, unless they are the cards' themes."""
    if themes is None and name.lower() in theme_names(PARTS):
        return PARTS / f"{name.lower()}.yaml"
    themes = themes or _THEMES
    if name.lower() in (names := theme_names(themes)):
        return themes / f"{name.lower()}.yaml"
    if not name.lower().endswith((".yaml", ".yml")):
        hint = f"name a layout's .yaml file, or a theme: {listed(names, 'or')}"
        near = did_you_mean(name, names, otherwise=hint)
        raise InputError(f"there is no theme called {quoted(name)}", near)
    return folder.find(name, beside=beside)


def read_layout(
    path: Path,
    folder: Folder,
    chain: tuple[Path, ...] = (),
    *,
    themes: Path | None = None,
    restyle: Callable[[str, Node], Node] | None = None,
) -> Node:
    """The whole layout, with no ``extends`` or ``change`` left. Faulty keys are left out.

    ``restyle`` changes a theme, given its name, before any file that extends it does.
    """
    if restyle and path.parent == _THEMES:
        return restyle(path.stem, read_layout(path, folder, chain))
    problems = folder.problems
    if path.parent == _THEMES:  # the tests check these, so a plain deck need not load the model
        node = read_yaml(path, problems, encoding="utf-8")
    else:
        from ludopress.printing.layout.templates.model import Layout

        node = pruned(Layout, read_yaml(path, problems), problems)
    base: dict[str, Node] = {}
    if (extends := node.get("extends")) and extends.value:
        with placing(extends.place):
            parent = find_layout(str(extends.value), folder, path, themes=themes)
            if parent in (*chain, path) or len(chain) >= MAX_EXTENDS:
                ring = " → ".join(file.name for file in (*chain, path, parent))
                raise InputError(
                    f"layouts extend each other in a ring, or over {MAX_EXTENDS} deep: {ring}",
                    "make the last one extend a theme, or nothing",
                )
            base = read_layout(
                parent, folder, (*chain, path), themes=themes, restyle=restyle
            ).fields()
    return laid_over(base, node, problems)


def laid_over(base: dict[str, Node], node: Node, problems: Problems) -> Node:
    """The whole layout that one file makes of the one that it extends."""
    own = {key: item for key, item in node.fields().items() if key not in ("change", "extends")}
    sides = {side: own.pop(side) for side in SIDES if side in own}
    whole = Node(Node(base, node.place).merged(Node(own, node.place)).fields() | sides, node.place)
    for name, change in node.fields("change").items():
        whole = _with_change(whole, name, change, problems)
    if "let" in base:
        _warn_of_misspelt_lets(whole, base["let"].fields(), problems)
    return whole


def overlaid(layout: Node, theme: str, variants: Path, problems: Problems) -> Node:
    """With the ``let`` and the ``change`` that a folder has for every theme, and for this one."""
    paths = (variants / f"{name}.yaml" for name in dict.fromkeys(("plain", theme)))
    for changes in (read_yaml(path, problems) for path in paths if path.exists()):
        for name, value in changes.fields("let").items():
            layout = layout.with_value(("let", name), value)
        for name, change in changes.fields("change").items():
            layout = _with_change(layout, name, change, problems)
    return layout


def _warn_of_misspelt_lets(layout: Node, inherited: dict[str, Node], problems: Problems) -> None:
    """A new name that nothing reads was most likely meant to replace an inherited one."""
    words = Counter(re.findall(r"\w+", repr(layout.plain())))
    for name, item in layout.fields("let").items():
        if name not in inherited and words[name] == 1:
            hint = did_you_mean(name, inherited, otherwise="use it, or remove it")
            problems.warn(f"nothing in the layout uses {quoted(name)}", hint, place=item.place)


def _with_change(layout: Node, name: str, change: Node, problems: Problems) -> Node:
    paths = ways(layout)
    matching = [path for path in paths if path[-1] == name]
    if not matching:
        hint = did_you_mean(name, [path[-1] for path in paths])
        problems.error(f"there is no element {quoted(name)} to change", hint, place=change.place)
    # An element holds one thing, so new content of another kind takes the place of the old.
    given = [kind for kind in CONTENTS if change.get(kind)]
    cleared = {kind: Node(None, change.place) for kind in CONTENTS if given and kind not in given}
    if given and "grid" not in given:
        cleared["each"] = Node(None, change.place)
    if inside := change.get("inside"):
        change = change.without(("inside",))
    for path in matching:
        if inside and inside.value:
            with problems.catching(inside.place):
                layout, path = moved(layout, path, str(inside.value))
        layout = layout.with_value(path, Node(cleared, change.place)).with_value(path, change)
    return layout
