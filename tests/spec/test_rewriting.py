import pytest

from ludopress.base.problems import InputError
from ludopress.spec.rewriting import rewritten


@pytest.mark.parametrize(
    ("text", "key", "value", "wanted"),
    [
        ("a: {b: 1,  c: 2}  # é\n", "a.b", "7", "a: {b: 7,  c: 2}  # é\n"),
        ("a: [pay 1, go]\n", "a.0", "pay 2", "a: [pay 2, go]\n"),
        ('a: ["pay 1, go"]\n', "a.0", "pay 2, go", 'a: ["pay 2, go"]\n'),
        ("a:\n- 0\n- 0\n# next\nb: 1\n", "a", [0, 2], "a: [0, 2]\n# next\nb: 1\n"),
        ("a: >-\n  first to\n  9\n\nb: 1\n", "a", "first to 5", "a: first to 5\n\nb: 1\n"),
        ("a:\n  b: 1  # c\n\nd: 1\n", "a.e", [1], "a:\n  b: 1  # c\n  e: [1]\n\nd: 1\n"),
        ("a: {b: 1}", "a.e", [1], "a: {b: 1, e: [1]}"),
        ("a:\nb: 1\n", "a.e", [1], "a: {e: [1]}\nb: 1\n"),
        ("a: {}\n", "a.e", [1], "a: {e: [1]}\n"),
    ],
)
def test_only_the_value_changes(text, key, value, wanted):
    assert rewritten(text, "game.yaml", {tuple(key.split(".")): value}) == wanted


def test_a_value_that_another_shares_is_not_changed_for_both():
    with pytest.raises(InputError, match="cannot be changed by itself"):
        rewritten("a: &same {b: 1}\nc: *same\n", "game.yaml", {("a", "b"): "2"})
