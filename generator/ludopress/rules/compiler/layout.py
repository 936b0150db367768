"""Takes flat code; numbers its piles, cards and stored values, and makes the runtime's tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, pstdev

from ludopress.rules import values as v
from ludopress.rules.compiler.code import LANDED, Code, Effect
from ludopress.rules.program import MAX_GROUP, MAX_PLAYERS, MAX_QUEUE, PileKind
from ludopress.rules.runtime import codes
from ludopress.rules.runtime.codes import MISSING
from ludopress.rules.tree import found_in
from ludopress.rules.values import CARD, GROUP, NUMBER, PILE, PLAYER, Sort

TURN_LIMIT = 5000
_MOST_FEATURES, _MOST_ROWS = 12, 1 << 14
_SEATS = MAX_PLAYERS + 1
_EVERYONE = (1 << _SEATS) - 2
_SORTS = {"": codes.NO_VALUE, CARD: codes.A_CARD, PLAYER: codes.A_PLAYER, GROUP: codes.A_GROUP}


def in_fours(count: int) -> int:
    return -(-count // 4) * 4


class Layout:
    def __init__(self, code: Code) -> None:
        self.code, self.material = code, (material := code.material)
        self.piles: list[tuple[PileKind, int, int]] = []
        """Each pile's kind, owner and index. Its number is its place here, from 1."""
        self.first_pile: dict[str, int] = {}
        for kind in material.piles.values():
            self.first_pile[kind.name] = len(self.piles) + 1
            owners = range(1, material.players[1] + 1) if kind.each else [0]
            indices = range(1, kind.several + 1) if kind.several else [0]
            self.piles += ((kind, owner, index) for owner in owners for index in indices)
        self.cards = [
            (face, pile)
            for pile, (kind, _, _) in enumerate(self.piles, 1)
            for face in kind.holds
            for _ in range(material.faces[face].copies)
        ]
        self.slots: dict[str, int] = {}
        """Of a shared value; of a counter, for player 0; of a mark, for card 0."""
        self.values = [0]
        self.marks = [store for store in material.stores.values() if store.kind == "mark"]
        for store in material.stores.values():
            if store.kind != "mark":
                self.slots[store.name] = len(self.values)
                seats = [_missing(store.start.sort), *[store.start.value] * MAX_PLAYERS]
                self.values += seats if store.kind == "counter" else [store.start.value]
        self.first_mark = len(self.values)
        self.slots |= {mark.name: self.first_mark + n for n, mark in enumerate(self.marks)}
        self.values += [_missing(mark.start.sort) for mark in self.marks]
        self.values += [mark.start.value for mark in self.marks] * len(self.cards)
        self.questions = list(dict.fromkeys(site.question for site in code.sites))
        self.first_question = sum(len(counted.subjects) for counted in code.counted.values())
        self.sorts = list(dict.fromkeys(site.sort for site in code.sites))
        self.features = self._features()

    def _features(self) -> list[Sequence[int]]:
        """For each, its value on every face. The first counts the card itself."""
        columns = {name: f for name, f in self.material.columns.items() if name != "name"}
        numbers = [[cell or 0 for cell in f.cells] for f in columns.values() if f.sort == NUMBER]
        words = [facts for facts in columns.values() if 1 < len(facts.order) <= 20]
        ranks = [
            [facts.order.index(cell) if cell else 0 for cell in facts.cells]
            for facts in words
            if len(facts.order) > 5
        ]
        flags = [
            [int(cell == word) for cell in facts.cells]
            for facts in columns.values()
            if len(facts.order) <= 5
            for word in facts.order
        ]
        counts = [0, *(face.copies for face in self.material.faces.values())]
        found = [*numbers[:6], *ranks[:2], *self.code.gifts[:5], *flags]
        small = [[max(-999, min(cell, 999)) for cell in feature] for feature in found]
        varied = [tuple(f) for f in small if len(set(f[1:])) > 1 and f != counts]
        return [[1] * len(counts), *dict.fromkeys(varied)][:_MOST_FEATURES]

    def traits_of(self, sort: Sort) -> list[tuple[v.Var, v.Value]]:
        most = 32 if self.material.board else 16
        return [(var, trait) for var, trait in self.code.traits if var.sort == sort][:most]

    def first_trait(self, sort: Sort) -> int:
        """Those before it are the features of a card, or just the constant."""
        return len(self.features) if sort == CARD else 1

    def _kinds(self, sort: Sort) -> int:
        """How many values of an offer have weights of their own."""
        counts = {"": 1, CARD: len(self.material.faces) + 1, PLAYER: _SEATS, NUMBER: 16}
        counts |= {PILE: len(self.piles) + 1, GROUP: MAX_GROUP + 1}
        return counts.get(sort, len(self.material.words))

    def site_tables(self) -> dict[str, list[int]]:
        sites, rows = self.code.sites, [0]
        traits = [self.first_trait(site.sort) + len(self.traits_of(site.sort)) for site in sites]
        for site, count in zip(sites, traits, strict=True):
            rows.append(rows[-1] + 1 + count + self._kinds(site.sort))
        questions = {question: number for number, question in enumerate(self.questions)}
        return {
            "site_label": [site.label for site in sites],
            "site_question": [self.first_question + questions[site.question] for site in sites],
            "site_sort": [_SORTS.get(site.sort, codes.ANOTHER) for site in sites],
            "site_describer": [self.sorts.index(site.sort) for site in sites],
            "site_kinds": [self._kinds(site.sort) for site in sites],
            "site_traits": traits,
            "site_row": rows,
        }

    def tables(self) -> dict[str, Sequence[float]]:
        material, piles = self.material, self.piles
        faces = material.faces.values()
        sides = [side for face in faces for side in face.sides if face.copies]
        starts, start = [0], 0
        for face in faces:
            start += len(face.sides) * bool(face.copies)
            starts.append(start - len(face.sides))
        names, width = list(material.piles), in_fours(len(self.features))
        stores = material.stores.values()
        tables: dict[str, Sequence[float]] = {
            "start_face": [0, *(face for face, _ in self.cards)],
            "start_pile": [0, *(pile for _, pile in self.cards)],
            "owner": [0, *(owner for _, owner, _ in piles)],
            "pile_kind": [0, *(names.index(kind.name) for kind, _, _ in piles)],
            "seen_by": [0, *(_seen_by(kind, owner) for kind, owner, _ in piles)],
            "in_play": [0, *(kind.facing == "in play" for kind, _, _ in piles)],
            "refills": [0, *(self._source(kind, owner) for kind, owner, _ in piles)],
            "keeps_top": [0, *(kind.keeps_top for kind, _, _ in piles)],
            "stock": [0, *(min(f.sides, default=n) for n, f in material.faces.items())],
            "side_count": [0, *(len(face.sides) for face in faces)],
            "first_side": starts,
            "sides": sides,
            "values": self.values,
            "counters": [self.slots[store.name] for store in stores if store.kind == "counter"],
            "texts": self.code.text_labels,
            "most": [1 if best.most else -1 for best in self.code.measures],
            "features": list(_by_face(self.features, width)),
            "standard_features": list(_by_face(list(map(_standard, self.features)), width)),
        }
        return tables | self.site_tables() | self._board_tables()

    def _board_tables(self) -> dict[str, list[int]]:
        board, tables = self.material.board, {"distances": [0], "linked": [0], "ends": [0]}
        if board:
            spaces = range(1, board.spaces + 1)
            rows = [board.distances_from(space) for space in spaces]
            tables["distances"] = [row.get(space, MISSING) for row in rows for space in spaces]
            tables["linked"] = [int(b in board.ways[a]) for a in spaces for b in spaces]
            tables["ends"] = [end for link in board.link_cards for end in link[:2]]
        return tables

    def _source(self, kind: PileKind, owner: int) -> int:
        if not kind.refills:
            return 0
        return self.first_pile[kind.refills] + (owner - 1) * self.material.piles[kind.refills].each

    def constants(self) -> dict[str, int]:
        code, material = self.code, self.material
        everything = (*code.main, *(step for text in code.texts for step in text))
        calls = {effect.call.name for effect in found_in(everything, Effect)}
        sorts, cards = {site.sort for site in code.sites}, len(self.cards)
        width = in_fours(len(self.features))
        owned = any(kind.each for kind in material.piles.values())
        traits = (self.first_trait(sort) + len(self.traits_of(sort)) for sort in sorts)
        widest = max(cards, len(material.words), len(self.piles), MAX_PLAYERS) + 1
        widest = max(widest, codes.MOST_NUMBERS if found_in(everything, v.Numbers) else 0)
        offers = Counter[str]()
        for question, _, sort in {(site.question, site.words, site.sort) for site in code.sites}:
            offers[question] += {"": 0, GROUP: 1 << MAX_GROUP}.get(sort, widest)
        return {
            "CARDS": cards,
            "FACES": len(material.faces) + 1,
            "PILES": len(self.piles),
            "PILE_KINDS": len(material.piles),
            "SPACES": material.board.spaces if material.board else 0,
            "FIXED": material.board.cards if material.board else 0,
            "FIXED_PILES": sum(kind.fixed for kind in material.piles.values()),
            "LANDED": code.counted[LANDED].first if material.board else 0,
            "PASSING": code.passing,
            "TEAMS": material.teams,
            "VALUES": len(self.values),
            "COUNTERS": sum(store.kind == "counter" for store in material.stores.values()),
            "MARKS": len(self.marks),
            "FIRST_MARK": self.first_mark,
            "COPIES": len({face for face, _ in self.cards}) < cards or "throw" in calls,
            "SHOWS": "show" in calls,
            "TOGETHER": "begin_together" in calls,
            "DEPTH": code.depth,
            "QUEUE": MAX_QUEUE * ("trigger" in calls or max(*code.drawn, code.passing) >= 0),
            "DRAWN": code.drawn[0],
            "ANOTHER_DRAWN": code.drawn[1],
            "LIST": 4 * widest + 64,
            "OFFERS": max([2 * widest, *offers.values()]) + len(code.sites),
            "GROUP": MAX_GROUP,
            "GROUPS": GROUP in sorts,
            "LINES": len(code.origins) + 1,
            "COUNTS": self.first_question + len(self.questions) + 1,
            "MEASURES": len(code.measures),
            "LAST_LEFT": code.last_left,
            "MOST_TURNS": TURN_LIMIT,
            "FEATURES": width,
            "HOLDINGS": 3 * width * owned,
            "INPUTS": 3 * width * owned + in_fours(1 + len(code.inputs)),
            "TRAITS": in_fours(max([width, *traits])),
            "ROWS": max(1, min(self.site_tables()["site_row"][-1], _MOST_ROWS)),
        }


def _missing(sort: Sort) -> int:
    return MISSING if sort == NUMBER else 0


def _seen_by(kind: PileKind, owner: int) -> int:
    return {"face down": 0, "private": 1 << owner}.get(kind.facing, _EVERYONE)


def _standard(feature: Sequence[int]) -> Sequence[float]:
    spread = pstdev(feature[1:]) if feature[1:] else 0
    mean = fmean(feature[1:]) if spread else 0
    return [(cell - mean) / (spread or 1) for cell in feature]


def _by_face(features: Sequence[Sequence[float]], width: int) -> Iterator[float]:
    for row in zip(*features, strict=True):
        yield from map(float, (*row, *[0] * (width - len(row))))
