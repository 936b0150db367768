"""Takes the spec and its rules file; returns the lines for the card's back, numbers filled in."""

from string import Template
from typing import Literal

from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Folder, InputError, Place, did_you_mean, listed, quoted

_ORDINALS = ("your only one", "the second", "the third", "the fourth", "the fifth")


def rules_text(spec: Spec, folder: Folder) -> dict[Literal["scratch", "fold"], tuple[str, ...]]:
    """A line that opens with ``[scratch]`` or ``[fold]`` is for that kind of card alone."""
    facts, lines = _facts(spec), []
    for number, line in enumerate(folder.text(spec.rules).splitlines(), 1):
        template = Template(line.strip())
        for name in template.get_identifiers():
            if name not in facts:
                hint = did_you_mean(f"${name}", [f"${fact}" for fact in facts])
                place = Place(spec.rules, number)
                raise InputError(f"the rules have no {quoted('$' + name)}", hint, place=place)
        lines.append(template.safe_substitute(facts))

    def kept(wanted: str, other: str) -> tuple[str, ...]:
        chosen = (line for line in lines if line and not line.startswith(other))
        return tuple(line.removeprefix(wanted).strip() for line in chosen)

    return {"scratch": kept("[scratch]", "[fold]"), "fold": kept("[fold]", "[scratch]")}


def wounding_rolls(spec: Spec) -> str:
    faces = int(spec.spikes * spec.die)
    return "1" if faces == 1 else f"1–{faces}"


def die_name(spec: Spec) -> str:
    return "a die" if spec.die == 6 else f"a die of {spec.die} sides"


def _facts(spec: Spec) -> dict[str, object]:
    tablet = spec.tablet
    return {
        "block": tablet.block,
        "blocks": tablet.blocks,
        "copies": tablet.copies,
        "numbers": listed(map(str, range(1, tablet.highest + 1))),
        "talismans": spec.talismans,
        "last_talisman": _ORDINALS[spec.talismans - 1],
        "spike_chance": f"{spec.spikes.numerator} in {spec.spikes.denominator}",
        "die": die_name(spec),
        "wounding_rolls": wounding_rolls(spec),
        "goal": spec.goal,
    }
