"""Damages a sample at one of three levels: its bytes, its lines, or its tree of values."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from random import Random

from tests.fuzz.words import NUMBERS, TEXTS, awkward

# fmt: off
_MARKS = [
    b"\x00", b"\xff", b"\xc3", b"\xef\xbb\xbf", b"\xff\xfe", b"\xed\xa0\x80", b"\r", b"\n", b"\t",
    b'"', b"'", b",", b";", b": ", b"- ", b"? ", b"[", b"]", b"{", b"}", b"&a ", b"*a", b"<<: ",
    b"!!set ", b"|", b"#", b"\n---\n", b"%YAML 9.9\n", b"\\", b'"\\ud800"', b'"\\U7fffffff"', b"<",
    b">", b"&", b"[" * 3000, b"9" * 30,
]
# fmt: on


def few(rng: Random) -> range:
    """Mostly one change, since each further one makes a refusal at the door more likely."""
    return range(rng.choice([1, 1, 1, 1, 2, 2, 3, 6]))


def in_bytes(rng: Random, data: bytes) -> bytes:
    for _ in few(rng):
        at = rng.randrange(len(data) + 1)
        end = at + rng.choice([1, 1, 2, 4, 40])
        head, part, tail = data[:at], data[at:end], data[end:]
        data = head + rng.choice(
            [
                tail,
                b"",
                rng.randbytes(len(part)) + tail,
                bytes(byte ^ 1 << rng.randrange(8) for byte in part[:1]) + part[1:] + tail,
                part * rng.choice([2, 300]) + tail,
                rng.choice(_MARKS) + part + tail,
                rng.choice(_MARKS) + tail,
            ]
        )
    return data


def in_lines(rng: Random, data: bytes) -> bytes:
    lines = data.split(b"\n")
    for _ in few(rng):
        at, other = rng.randrange(len(lines)), rng.choice(lines)
        line = lines[at]
        changes = [[b""], [line] * 2, [other, line], [other], [b"  " + line], [line[2:]]]
        lines[at : at + 1] = rng.choice([*changes, [line + other], [_one_word(rng, line)]])
    return b"\n".join(lines)


def _one_word(rng: Random, line: bytes) -> bytes:
    return in_text(rng, line.decode(errors="replace")).encode()


def in_text(rng: Random, text: str) -> str:
    """Changes one number or word, so that a phrase keeps its grammar."""
    words = list(re.finditer(r"\d+(?:\.\d+)?|[^\W\d]+", text))
    if not words:
        return rng.choice(TEXTS)
    numbers = [word for word in words if word[0][0].isdigit()]
    word = rng.choice(numbers if numbers and rng.random() < 0.7 else words)
    others = NUMBERS if word in numbers else ["", rng.choice(words)[0], rng.choice(TEXTS)]
    return text[: word.start()] + str(rng.choice(others)) + text[word.end() :]


def in_tree(rng: Random, tree, invent: Callable[[Random], object] = awkward):
    """A changed copy. ``invent`` makes the values that owe nothing to the sample."""
    root = [deepcopy(tree)]
    for _ in few(rng):
        # Each sort of value is as likely as any other, or a board's many points would get them all.
        sorts: dict[tuple, list] = {}
        for sort, holder, key in _slots(root, ()):
            sorts.setdefault(sort, []).append((holder, key))
        alike = rng.choice(list(sorts.values()))
        holder, key = rng.choice(alike)
        change = rng.random()
        if change < 0.1 and holder is not root:
            del holder[key]
        elif change < 0.17 and isinstance(holder, dict):
            holder[rng.choice([in_text(rng, str(key)), rng.choice(TEXTS)])] = holder.pop(key)
        elif change < 0.3:
            donor, name = rng.choice(rng.choice([alike, rng.choice(list(sorts.values()))]))
            holder[key] = deepcopy(donor[name])
        elif change < 0.45:
            holder[key] = invent(rng)
        else:
            value = _nearby(rng, holder[key])
            for each, name in alike if change > 0.92 else [(holder, key)]:
                each[name] = deepcopy(value)
    return root[0]


def _slots(holder, sort: tuple) -> Iterator[tuple]:
    listed = isinstance(holder, list)
    for key, value in enumerate(holder) if listed else holder.items():
        inner = (*sort, "*" if listed or len(holder) > 30 else key)
        yield inner, holder, key
        if isinstance(value, list | dict):
            yield from _slots(value, inner)


def _nearby(rng: Random, value):
    """Another value of the same type, which a check of types alone lets through."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        far = rng.choice([n for n in NUMBERS if isinstance(n, int | type(value))])
        return rng.choice([value + 1, value - 1, value * 2, value // 2, -value, 0, far, far])
    if isinstance(value, str):
        return in_text(rng, value) if rng.random() < 0.6 else rng.choice(TEXTS)
    if isinstance(value, list):
        shuffled = rng.sample(value, len(value))
        return rng.choice([[], value[:1], value[:-1], value * 2, value[:1] * 40, shuffled])
    if isinstance(value, dict):
        items = rng.sample(list(value.items()), len(value))
        return dict(rng.choice([[], items[:1], items[1:], items]))
    return awkward(rng)
