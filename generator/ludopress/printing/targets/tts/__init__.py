"""Takes a game's parts; writes a saved object for Tabletop Simulator, and its pictures.

``decks`` and ``pieces`` turn parts into the simulator's objects, and ``table`` lays those out.
"""

import json
from collections.abc import Sequence

from ludopress.printing.components.component import Component
from ludopress.printing.formats.pixels import png_bytes
from ludopress.printing.targets.job import Job
from ludopress.printing.targets.sets import form_of, sets_of, spoken, stem
from ludopress.printing.targets.tts import pieces, table
from ludopress.printing.targets.tts.assets import Assets
from ludopress.printing.targets.tts.decks import CARD_TYPES, deck
from ludopress.printing.targets.tts.objects import Thing, numbered

_MOST_LOOSE = 24
"""Of pieces in a set. More go in a bag, from which they can be drawn at random."""


def write_tts(job: Job, *, base_url: str | None) -> None:
    assets = Assets(job.output, base_url)
    groups: list[list[Thing]] = []
    for document in job.documents:
        sets = [things for s in sets_of(document.components) if (things := _set(s, job, assets))]
        if sets and document.role not in ("print", "rules"):
            # Such as answers, which must not lie face up.
            sets = [[pieces.bag(document.role, [thing for things in sets for thing in things])]]
        groups += sets
    name = stem(job.game)
    if groups:
        laid = table.laid_out(groups)
        states = numbered([state for spot in laid for state in spot.states()], job.edition)
        saved = {"SaveName": job.title, "GameMode": job.title, "ObjectStates": states}
        job.output.write(f"{name}.json", json.dumps(saved, indent=1).encode(), role="tts")
        job.output.write(f"{name}.png", png_bytes(table.thumbnail(laid)), role="thumbnail")


def _set(parts: Sequence[Component], job: Job, assets: Assets) -> list[Thing]:
    first = parts[0]
    if first.kind == "box":
        job.leave_out(parts, "Tabletop Simulator has no folded boxes")
        return []
    if form_of(first) == "several":
        job.leave_out(parts, "it is a sheet of stickers or small pieces, for a real table")
        return []
    job.made(parts)
    if first.kind == "card" and form_of(first) in CARD_TYPES:
        return [deck(parts, assets, job)]
    things = pieces.things(parts, assets, job)
    small = first.kind in ("tile", "token", "standee", "die", "card")
    # Cards that cannot be a deck are still drawn at random.
    if small and sum(part.count for part in parts) > (1 if first.kind == "card" else _MOST_LOOSE):
        return [pieces.bag(spoken(first.name), things)]
    return things
