import pytest

from ludopress.base.problems import InputError, Problems
from ludopress.spec.yamlfile import MAX_DEPTH, parse_yaml, read_yaml


def parsed(text):
    problems = Problems()
    return parse_yaml(text, "game.yaml", problems), list(problems)


def test_values_stay_as_typed():
    node, problems = parsed("name: No\nid: 010\ntime: 59:01\nversion: 1.10\nnothing:\n")
    expected = {"name": "No", "id": "010", "time": "59:01", "version": "1.10", "nothing": None}
    assert (node.plain(), problems) == (expected, [])


def test_values_know_their_lines():
    node, _ = parsed("a: 1\nb:\n  - x\n  - y: 2\n")
    assert node.nearest(("b", 1, "y")).place.line == 4
    assert node.nearest(("b", "missing")).place.line == 2


@pytest.mark.parametrize(
    ("text", "line", "message", "hint"),
    [
        ("a: 1\nb: 2\na: 3\n", 3, "given twice", "line 1"),
        ("a: 1\ncolour: #ff0000\n", 2, "for a comment", '"#ff0000"'),
        ("a: 1\ntext: {{ name }}\n", 2, "for a mapping", "quotes"),
        ("text: Rank #1 wins\n", 1, "for a comment", "quotes"),
        ("a: !!python/object:os.system x\n", 1, "cannot start with !", "quotes"),
    ],
)
def test_traps_are_reported_and_reading_goes_on(text, line, message, hint):
    (problem,) = parsed(text)[1]
    assert problem.place.line == line
    assert message in problem.message
    assert hint in problem.hint


@pytest.mark.parametrize(
    ("text", "line", "told"),
    [
        ("a:\n\tb: 1\n", 2, "not tabs"),
        ("a: 1\nb: 'open\nc: 2\n", 2, "not valid YAML"),
        ("a: 1\ntext: Pay 2: draw\n", 2, "needs quotes"),
        ('path: "C:\\pictures"\n', 1, "single quotes"),
        ("text: *bold\n", 1, "alias"),
        ("a: &loop [*loop]\n", 1, "alias"),
        ("a: 1\n---\nb: 2\n", 2, "second YAML document"),
        ("a: 1\nb: \x07\n", 2, "control character"),
        ("[" * 60 + "]" * 60, 1, f"{MAX_DEPTH} deep"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_unreadable_files_name_the_line(text, line, told):
    with pytest.raises(InputError) as caught:
        parsed(text)
    assert caught.value.problems[0].place.line == line
    assert told in str(caught.value)


def test_aliases_cannot_multiply_or_nest_past_the_limits():
    wide = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9))
    with pytest.raises(InputError, match="passes the limit"):
        parsed(f"a0: &a0 x\n{wide}")
    deep = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(MAX_DEPTH + 1))
    with pytest.raises(InputError, match="nested"):
        parsed(f"a0: &a0 x\n{deep}")


def test_merge_keys_work():
    node, _ = parsed("base: &base {a: 1, b: 2}\nnew:\n  <<: *base\n  b: 3\n")
    assert node.plain()["new"] == {"a": "1", "b": "3"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "game.yaml"
    path.write_bytes("title: Café crème\r\nseed: 7\r\n".encode(encoding))
    assert read_yaml(path, Problems()).plain() == {"title": "Café crème", "seed": "7"}
