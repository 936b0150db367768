"""Takes a game; returns what a browser needs to run its module, and to word what happens there.

The page knows no rule. It reads the module's memory, and puts these words to what it finds.
"""

import hashlib
from base64 import b64encode
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import Dash
from ludopress.rules.compiler.code import ENDINGS, HIDDEN, PLACE, Call, Code, Site
from ludopress.rules.compiler.expanding import AGAIN, MISS, ROUND
from ludopress.rules.playing.engine import BOTS, ROLLOUTS, Playable
from ludopress.rules.playing.records import CAUSES
from ludopress.rules.program import MAX_GROUP, PileKind
from ludopress.rules.reading.scope import picks_in
from ludopress.rules.runtime import codes
from ludopress.rules.tree import Origin, found_in
from ludopress.rules.wording.grammar import capital, one_of, spoken
from ludopress.rules.wording.labels import Labels
from ludopress.rules.wording.lexicon import Forms, Lexicon, pile_names
from ludopress.simulation.engine import Progress

Json = dict[str, Any]

SLOT = "\ue000"
"""Stands in a label for what is picked."""
_SHARED_REGIONS = ("G", "S", "Q", "R")
_TABLES = ("owner", "seen_by", "values", "start_face", "start_pile")


def for_screen(game: Playable, progress: Progress | None = None) -> Json:
    module, code = game.compiled.on_screen, game.code
    memory = module.memory
    fewest, most = code.material.players
    teams = code.material.teams
    return {
        "engine": {
            "module": b64encode(module.binary()).decode(),
            "weights": b64encode(game.weights(progress)).decode(),
            "fields": {
                f"{region}.{name}": (field.address, field.length)
                for (region, name), field in memory.fields.items()
                if region in _SHARED_REGIONS or (region == "T" and name in _TABLES)
            },
            "state": (memory.spans["G"][0], memory.spans["K"][1]),
            "learned": memory.spans["W"][0],
            "rollouts": ROLLOUTS,
        },
        # Games that have the same play alike, whatever their cards look like.
        "digest": hashlib.sha256(module.text.encode()).hexdigest()[:12],
        "codes": {name: value for name, value in vars(codes).items() if name.isupper()}
        | {"GROUP": MAX_GROUP},
        "bots": BOTS | {"racer": codes.ADVISED} if code.is_race else BOTS,
        "usual": "racer" if code.is_race else "learned",
        "counts": [count for count in range(fewest, most + 1) if count % (teams or 1) == 0],
        "teams": teams,
        "causes": CAUSES,
        "endings": ENDINGS,
        **_Words(game).all(),
    }


def lines_of(game: Playable) -> Json:
    """Where the designer wrote each step, question and topic. A friend's copy has none of it."""
    code, questions, options = game.code, dict[str, Origin](), dict[tuple[str, str], Origin]()
    lexicon = Lexicon(code.program) if code.program else None
    for node in lexicon.all(s.Placed) if lexicon else ():
        questions[str(node.origin)] = node.origin
        # A list of options has a line for each, under one that says only `choose`.
        for option in map(node.origin_of, node.options) if isinstance(node, s.Choice) else ():
            if option.place != node.origin.place:
                options[str(node.origin), option.words] = option
    return {
        "steps": [None, *map(_line, code.origins)],
        "sites": [
            _line(options.get((site.question, site.words)) or questions.get(site.question))
            for site in code.sites
        ],
        "topics": [_line(topic.origin) for topic in code.topics],
        "otherwise": _line(next(iter(code.origins))) if code.is_race else None,
    }


def _line(origin: Origin | None) -> Json | None:
    if origin is None:
        return None
    place = origin.place
    where = f"{PurePath(place.file).name}, line {place.line}" if place and place.line else ""
    return {"words": origin.words, "within": origin.within, "where": where}


class _Words:
    def __init__(self, game: Playable) -> None:
        self._code, self._layout = game.code, game.compiled.layout
        self._material = game.code.material
        self._lexicon = Lexicon(game.code.program) if game.code.program else None
        self._labels = Labels(self._lexicon) if self._lexicon else None
        steps = self._lexicon.all(s.Step) if self._lexicon else []
        self._dashes = {step.origin.words for step in steps if isinstance(step.deed, Dash)}
        """Such a step offers the spaces that its dice lead to."""
        self._several = {
            step.origin.words
            for step in steps
            if any(pick.chooser and not pick.single for pick in picks_in(step))
        }

    def all(self) -> Json:
        code, material, slots = self._code, self._material, self._layout.slots
        faces = len(material.faces) + 1
        return {
            "faces": [
                None,
                *(
                    {"name": face.name if face.sides else name, "die": bool(face.sides)}
                    for name, face in zip(
                        material.face_names(), material.faces.values(), strict=True
                    )
                ),
            ],
            "piles": [None, *self._piles()],
            "stores": list(self._stores()),
            "marks": {"first": self._layout.first_mark, "each": len(self._layout.marks)},
            "slots": {
                key: slots.get(name)
                for key, name in {
                    "place": PLACE,
                    "miss": MISS,
                    "again": AGAIN,
                    "round": ROUND,
                }.items()
            },
            "words": material.words,
            "sites": [
                {
                    "label": self._label(site),
                    "whole": self._whole(site),
                    "sort": site.sort,
                    "question": self._layout.questions.index(site.question),
                    "quiet": site.words.casefold() in ("done", "stop"),
                }
                for site in code.sites
            ],
            "secrets": any(kind.facing == "private" for kind in material.piles.values())
            or bool(self._lexicon and any(show.to for show in self._lexicon.all(s.Show))),
            "notes": [{"words": note.replace("\0", SLOT)} for note in code.notes],
            "topics": [
                {"name": capital(spoken(t.name)), "sort": t.sort, "words": t.origin.words}
                for t in code.topics
            ],
            "texts": {
                label: self._text(code.text_columns[place // faces])
                for place, label in enumerate(code.text_labels)
            },
            "holders": bool(self._lexicon and self._lexicon.all(v.Holder)),
            "score": self._score(),
        }

    def _piles(self) -> Iterator[Json]:
        lexicon = self._lexicon
        looked_into = set(_looked_into(lexicon)) if lexicon else set()
        refilling = {kind.refills for kind in self._material.piles.values()}

        def is_stack(kind: PileKind) -> bool:
            if kind.facing != "face up":
                return kind.facing == "face down"
            return kind.name in refilling or kind.name not in looked_into

        for kind, _, index in self._layout.piles:
            name = lexicon.pile(kind.name) if lexicon else kind.name
            things = lexicon.things(kind.name).one if lexicon else "card"
            yield {
                "key": kind.name,
                "name": f"{one_of(name)} {index}" if index else name,
                "board": kind.fixed,
                "numbered": bool(index),
                "dice": things == "die",
                "stack": is_stack(kind) and things != "die",
                "private": kind.facing == "private",
                "ordered": not lexicon or lexicon.is_ordered(kind.name),
            }

    def _stores(self) -> Iterator[Json]:
        lexicon = self._lexicon
        for name, store in self._material.stores.items():
            if name.startswith(HIDDEN):
                continue
            unit = lexicon.unit(name) if lexicon else Forms(one_of(spoken(name)), spoken(name))
            shared = lexicon and store.kind == "shared"
            yield {
                "key": name,
                "name": lexicon.shared(name) if lexicon and shared else spoken(name),
                "kind": store.kind,
                "slot": self._layout.slots[name],
                "sort": store.start.sort,
                "flag": bool(lexicon and lexicon.is_flag(name)),
                "unit": tuple(unit) if not lexicon or lexicon.is_amount(name) else None,
            }

    def _label(self, site: Site) -> str:
        picked = SLOT * bool(site.sort)
        if site.sort == v.CARD and site.words in self._dashes:
            return f"Move to {SLOT}"
        if self._labels:
            return self._labels.of(site.words, site.sort, picked, site.question)
        joint = " " if site.sort == v.NUMBER else ": "
        return capital(site.words) + f"{joint}{picked}" * bool(picked)

    def _whole(self, site: Site) -> str:
        """Where cards are picked one at a time, the step that they are for."""
        is_several = site.sort == v.CARD and not site.label and site.words in self._several
        return self._labels.of(site.words) if self._labels and is_several else ""

    def _text(self, column: str) -> str:
        return self._lexicon.text(column) if self._lexicon else column

    def _score(self) -> Json | None:
        """It is shown in play only if it is no mere counter, and reads nothing that is hidden."""
        code = self._code
        if not code.measures or code.is_race:
            return None
        goal = code.program.goal if code.program else None
        written = goal and (goal.first_to[1] if goal.first_to else goal.measures[0].value)
        name = spoken(written.name) if isinstance(written, v.Term | v.Stored) else "score"
        public = all(kind.facing in ("face up", "in play") for kind in _piles_read(code))
        is_counter = isinstance(written, v.Stored) and not code.material.teams
        return {"name": name, "running": public and not is_counter}


def _piles_read(code: Code) -> Iterator[PileKind]:
    """By the score, and by the functions that it calls."""
    values, called = [code.measures[0].value], set[str]()
    for value in values:
        yield from (code.material.piles[pile.name] for pile in found_in(value, v.Pile))
        names = {call.name for call in found_in(value, Call)} & code.functions.keys() - called
        called |= names
        values += (code.functions[name][1] for name in names)


def _looked_into(lexicon: Lexicon) -> Iterator[str]:
    """The piles of which the rules read or pick more than the top card."""
    moved = (deed.card for deed in lexicon.all(s.Move) if isinstance(deed.card, v.Pick))
    blind = [pick.among for pick in moved if pick.how == "each"]
    blind += (taken.among for taken in lexicon.taken if taken.how in ("top", "random"))
    spared = {id(among) for among in blind if not among.filters and not among.best}
    for among in lexicon.all(v.Select):
        if id(among) not in spared and not getattr(among.source, "implied", False):
            yield from pile_names(among)
