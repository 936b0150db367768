"""Writes coordinates as PDF and SVG both accept them: short, and with no exponent."""

from functools import lru_cache


def filled(template: str, numbers: tuple[float, ...]) -> str:
    """Put numbers in place of each ``%g``. The template must not hold a letter e."""
    text = template % numbers
    return template.replace("%g", "%.9f") % numbers if "e" in text else text


@lru_cache(maxsize=1024)
def path_template(verbs: str, move: str, line: str, curve: str, close: str) -> str:
    """The template for an outline, given the template for each of its verbs."""
    return "".join(map({"M": move, "L": line, "C": curve, "Z": close}.__getitem__, verbs))
