import pytest

from ludopress.base.problems import InputError
from ludopress.spec.measures import parse_colour, parse_length, parse_sides, parse_size


@pytest.mark.parametrize("text", ["63.5mm", "2.5in", '2.5"', "6.35 cm", "180pt", "63,5", 63.5])
def test_lengths(text):
    assert parse_length(text) == pytest.approx(63.5)


@pytest.mark.parametrize("text", ["poker", "Poker", "2.5x3.5in", "63.5 × 88.9 mm", ["2.5in", 88.9]])
def test_sizes(text):
    assert parse_size(text) == pytest.approx((63.5, 88.9))


def test_sides_follow_css():
    assert parse_sides("1mm") == (1, 1, 1, 1)
    assert parse_sides("1 mm 2 mm") == (1, 2, 1, 2)
    assert parse_sides("1mm, 2mm, 3mm, 4mm") == (1, 2, 3, 4)


@pytest.mark.parametrize("text", ["#F00", "#ff0000", "ff0000", "Red", "rgb(255, 0, 0)"])
def test_colours(text):
    assert parse_colour(text) == "#ff0000"


@pytest.mark.parametrize(
    ("parse", "text", "told"),
    [
        (parse_length, "wide", "not a length"),
        (parse_length, "3px", "not a unit"),
        (parse_length, "630in", "check the unit"),
        (parse_length, float("nan"), "check the unit"),
        (parse_size, "pokr", 'did you mean "poker"'),
        (parse_size, "2.5x3.5", "for inches"),
        (parse_sides, "1 2 3", "one, two or four"),
        (parse_colour, "crimsn", 'did you mean "crimson"'),
        (parse_colour, "rgb(300,0,0)", "not a colour"),
    ],
)
def test_bad_values_get_a_hint(parse, text, told):
    with pytest.raises(InputError) as caught:
        parse(text)
    assert told in str(caught.value)
