import json
import random

import pytest
import yaml

from ludopress.base.problems import InputError, Problems
from ludopress.spec.rewriting import reshaped, rewritten
from ludopress.spec.yamlfile import parse_yaml


@pytest.mark.parametrize(
    ("text", "key", "value", "wanted"),
    [
        ("a: {b: 1,  c: 2}  # é\n", "a.b", "7", "a: {b: 7,  c: 2}  # é\n"),
        ("a: [pay 1, go]\n", "a.0", "pay 2", "a: [pay 2, go]\n"),
        ('a: ["pay 1, go"]\n', "a.0", "pay 2, go", 'a: ["pay 2, go"]\n'),
        ("a:\n- 0\n- 0\n# next\nb: 1\n", "a", [0, 2], "a:\n- 0\n- 2\n# next\nb: 1\n"),
        ("a: >-\n  first to\n  9\n\nb: 1\n", "a", "first to 5", "a: first to 5\n\nb: 1\n"),
        ("a:\n  b: 1  # c\n\nd: 1\n", "a.e", [1], "a:\n  b: 1  # c\n  e: [1]\n\nd: 1\n"),
        ("a: {b: 1}", "a.e", [1], "a: {b: 1, e: [1]}"),
        ("a:\nb: 1\n", "a.e", [1], "a:\n  e: [1]\nb: 1\n"),
        ("a: {}  # c\n", "a.e", [1], "a:  # c\n  e: [1]\n"),
        ("é: 竜🔴\nb:   1 # c\n", "b", "#fff", 'é: 竜🔴\nb:   "#fff" # c\n'),
        ("# only this\n", "a.b.c", True, "# only this\na:\n  b:\n    c: true\n"),
        ("a: 1\n# of b\nb:\n  c: 2\n\nd: 3\n", "b", None, "a: 1\n\nd: 3\n"),
        ("# of all\na: 1\nb: 2\n", "a", None, "# of all\nb: 2\n"),
        ("a: {b: 1, c: 2, d: 3}\n", "a.c", None, "a: {b: 1, d: 3}\n"),
        ("a:\n  b: 1\n", "a.b", None, "a: {}\n"),
        ("a: 1\n", "b.c", None, "a: 1\n"),
        ("a:\n  - x  # c\n", "a", ["x", "y: z"], 'a:\n  - x  # c\n  - "y: z"\n'),
        ("a: &r red\nb:\n  c: *r\n", "b.d", "1", "a: &r red\nb:\n  c: *r\n  d: 1\n"),
        ("a: &s {b: 1}\nc: {<<: *s}\n", "c.b", "2", "a: &s {b: 1}\nc: {<<: *s, b: 2}\n"),
    ],
)
def test_only_the_value_changes(text, key, value, wanted):
    assert rewritten(text, "game.yaml", {tuple(key.split(".")): value}) == wanted


def test_a_value_that_another_shares_is_not_changed_for_both():
    with pytest.raises(InputError, match="cannot be changed by itself"):
        rewritten("a: &same {b: 1}\nc: *same\n", "game.yaml", {("a", "b"): "2"})


def test_an_entry_that_moves_takes_its_comments_along():
    text = "x:\n  # of a\n  a:\n    k: 1  # one\n  b: 2  # two\n  c: 3\ny:\n  z:\n    d: 4\n"
    wanted = {"x": {"c": "3", "b": "2"}, "y": {"z": {"a": {"k": "1", "n": "5"}, "d": "4"}}}
    assert reshaped(text, "own.yaml", wanted) == (
        "x:\n  c: 3\n  b: 2  # two\n"
        "y:\n  z:\n    # of a\n    a:\n      k: 1  # one\n      n: 5\n    d: 4\n"
    )


WORDS = ["a", "null", "~", "", " b", "x: y", "x #y", "{{ n }}", "1, 2", "-", "-3mm", "it's", "é\n"]
WORDS += ['"', "a:", "50%", "*a", "[x]", "a\x85b", "a\u2028", "?", "a\tb", "<"]


def tree(luck, depth):
    kind = luck.random()
    if depth == 3 or (depth and kind < 0.5):
        names = luck.sample(["p", "q", "r s", "t:"], luck.randint(0, 4))
        return {name: tree(luck, depth - 1) for name in names}
    if depth and kind < 0.65:
        return [tree(luck, depth - 1) for _ in range(luck.randint(0, 3))]
    return luck.choice([*WORDS, None])


@pytest.mark.parametrize("flow", [False, None, True])
def test_any_file_can_be_given_any_shape(flow):
    luck = random.Random(f"shapes {flow}")
    for _ in range(150):
        text = yaml.safe_dump(tree(luck, 3), default_flow_style=flow, sort_keys=False)
        wanted = tree(luck, 3)
        found = parse_yaml(reshaped(text, "a.yaml", wanted), "a.yaml", Problems()).plain()
        assert json.dumps(found) == json.dumps(wanted)
