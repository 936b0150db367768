from collections import Counter
from hashlib import blake2b

from ludopress.generators.streams import Stream


def test_bytes_are_keyed_blake2_and_never_change():
    key = blake2b(b"seed", digest_size=32, person=b"ludopress seed").digest()
    fork = blake2b(b"\0\0\0\5board\0\0\0\0017", key=key, digest_size=32, person=b"fork").digest()
    expected = b"".join(blake2b(n.to_bytes(8), key=fork).digest() for n in range(2))
    stream = Stream("seed").fork("board", 7)
    assert stream.take(3) + stream.take(100) == expected[:103]


def test_choices_never_change():
    stream = Stream(1)
    drawn = stream.shuffled(range(8)), stream.between(1, 1000), round(stream.uniform(), 6)
    assert drawn == ([1, 7, 0, 4, 3, 6, 2, 5], 926, 0.726479)


def test_a_fork_ignores_its_parent_and_its_siblings():
    used = Stream("a")
    used.take(99)
    used.fork("deck").take(5)
    assert used.fork("board").take(8) == Stream("a").fork("board").take(8)
    assert Stream("a").fork("ab", "c").take(8) != Stream("a").fork("a", "bc").take(8)


def test_shuffles_are_fair():
    stream = Stream("fair")
    counts = Counter(tuple(stream.shuffled("abc")) for _ in range(6000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 6
    assert chi_squared < 20.5  # the 99.9th percentile with five degrees of freedom
