"""Words what the declarations imply: setting up, the piles, and what is kept count of."""

from collections.abc import Iterator

from ludopress.base.problems import listed
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.program import PileKind, Store
from ludopress.rules.whereabouts import LOOSE
from ludopress.rules.wording import moves
from ludopress.rules.wording.grammar import (
    a,
    capital,
    is_plural,
    many_of,
    one_of,
    series,
    spaced,
    spoken,
    stopped,
)
from ludopress.rules.wording.lexicon import DICE, Forms, Lexicon, pile_names
from ludopress.rules.wording.outline import Line
from ludopress.rules.wording.structures import Narrator

_FEW_FACES = 5


def setting_up(lexicon: Lexicon) -> Iterator[Line]:
    material, program = lexicon.material, lexicon.program
    if material.teams == 2 and material.players == (4, 4):
        yield Line("Form 2 teams of two. Partners sit opposite each other.")
    elif material.teams:
        yield Line(f"Form {material.teams} teams, and sit so that they alternate round the table.")
    if material.board:
        yield Line(moves.setting_up(lexicon))
    yield from (Line(_filling(pile, lexicon)) for pile in _loose(lexicon) if pile.holds)
    yield from map(Line, _starts(lexicon))
    if _has_order(lexicon):
        yield Line("Choose the first player at random.")
    if program.setup != s.Block((), lines=True):
        yield from Narrator(lexicon).lines(program.setup)


def _loose(lexicon: Lexicon) -> list[PileKind]:
    return [pile for pile in lexicon.material.piles.values() if not pile.fixed]


def _has_order(lexicon: Lexicon) -> bool:
    loops = [loop for loop in lexicon.all(s.ForEach) if loop.acting and lexicon.asks(loop.body)]
    starts = [getattr(loop.pick.among.source, "first", True) for loop in loops]
    starts += [turns.first for turns in lexicon.all(s.Turns)]
    return not all(starts) or v.Seat("first") in lexicon.nodes


def _filling(pile: PileKind, lexicon: Lexicon) -> str:
    faces, things = [lexicon.material.faces[n] for n in pile.holds], lexicon.things(pile.name)
    count, name = sum(face.copies for face in faces), lexicon.pile(pile.name)
    contents, copied = _contents(pile, count, things, lexicon), pile.each or pile.several
    each = f"each of {'their' if pile.each else 'the'} {pile.several} {many_of(name)}"
    target = each if pile.several else f"{'their' if pile.each else 'the'} {name}"
    if things == DICE:
        contents = things.counted(count) if copied else contents
        verb = "each player puts" if pile.each else "put"
        return stopped(f"{verb} {contents} {lexicon.inside(pile.name)} {target}")
    lying = {"private": "as", "face down": "face down as"}.get(pile.facing, "face up as")
    if count > 1 and pile.facing != "face down" and not lexicon.is_ordered(pile.name):
        verb = (
            "each player takes"
            if pile.facing == "private"
            else "each player lays out"
            if pile.each
            else "lay out"
        )
        sorted_ = ", sorted by name" * (count > 3 * len(faces) and pile.facing != "private")
        return stopped(f"{verb} {contents} {lying} {target}{sorted_}")
    if count == 1:
        return stopped(f"{'each player puts' if pile.each else 'put'} {contents} {lying} {target}")
    if not pile.each:
        return stopped(f"shuffle {contents}, and put them {lying} {target}")
    if contents.startswith("a set of "):
        sets = contents.replace("a set of", "sets of", 1)
        dealt = f"each player takes a set, shuffles it, and puts it {lying} {target}"
        return stopped(f"make {sets}, with the same cards in each", dealt)
    keeps = "keeps" if pile.facing == "private" else "puts"
    return stopped(
        f"each player takes {contents}, shuffles them, and {keeps} them {lying} {target}"
    )


def _contents(pile: PileKind, count: int, things: Forms, lexicon: Lexicon) -> str:
    material, copied = lexicon.material, pile.each or pile.several
    faces = [material.faces[n] for n in pile.holds]
    if things != DICE and len(faces) <= (_FEW_FACES if copied else 1):
        return listed(Forms(face.name, many_of(face.name)).counted(face.copies) for face in faces)
    loose = (n for n in material.faces if lexicon.whereabouts.of_face(n) == LOOSE)
    others = [material.faces[n] for n in loose if n not in pile.holds]
    if not copied and not any(bool(face.sides) == (things == DICE) for face in others):
        return f"the {things.one}" if count == 1 else f"all {things.counted(count)}"
    held = [spoken(word) for words in pile.held for word in words.split(" and ")]
    kinds = listed(one_of(word) for word in held).removesuffix(f" {things.one}")
    cards = spaced(f"{count:,}", kinds != things.one and kinds, things[count != 1])
    apart = [many_of(face.name) for face in others if face.deck in {f.deck for f in faces}]
    if apart and any(face.deck.casefold() in map(str.casefold, pile.held) for face in others):
        elsewhere = [word for p in material.piles.values() if p != pile for word in p.held]
        cards += f" that are not {listed(apart if len(apart) <= _FEW_FACES else elsewhere, 'or')}"
    return f"a set of {cards}" if copied else f"the {cards}"


def _starts(lexicon: Lexicon) -> Iterator[str]:
    stores, speaker = lexicon.material.stores.values(), Narrator(lexicon)
    counters = [store for store in stores if store.kind == "counter"]
    amounts = [store for store in counters if lexicon.is_amount(store.name)]
    some = [lexicon.unit(s.name).counted(s.start.value) for s in amounts if s.start.value]
    none = [lexicon.unit(store.name).many for store in amounts if not store.start.value]
    said = []
    if amounts:
        parts = [listed(some), none and f"no {listed(none, 'or')}"]
        said.append(f"each player starts with {series(part for part in parts if part)}")
    for store in counters:
        if store not in amounts and store.start.value:
            said.append(f"each player's {spoken(store.name)} starts {_at(store, speaker)}")
    if zeros := [spoken(c.name) for c in counters if c not in amounts and c.start == v.number(0)]:
        said.append(f"each player's {listed(zeros)} start{'s' * (len(zeros) == 1)} at 0")
    if said:
        yield stopped(*said)
    shared = [store for store in stores if store.kind == "shared"]
    notes = [
        f"the {lexicon.shared(store.name)}"
        + f" (which starts {_at(store, speaker)})" * bool(store.start.value)
        for store in shared
    ]
    if shared:
        zeros = [store.name for store in shared if store.start == v.number(0)]
        if len(zeros) == len(shared):
            rest = "it starts at 0" if len(zeros) == 1 else "each starts at 0"
        else:
            names = listed(f"the {lexicon.shared(name)}" for name in zeros)
            rest = f"{names} start{'s' * (len(zeros) == 1)} at 0" * bool(zeros)
        yield stopped(f"as you play, keep track of {listed(notes)}", rest)


def _at(store: Store, speaker: Narrator) -> str:
    return f"{'at' if store.start.sort == v.NUMBER else 'as'} {speaker.value(store.start)}"


def piles(lexicon: Lexicon) -> Iterator[Line]:
    for pile in _loose(lexicon):
        name = lexicon.pile(pile.name)
        title = f"{pile.several} {many_of(name)}" if pile.several else name
        verb = lexicon.verb_for(pile.name)
        use = f"when you {verb} {a(lexicon.things(pile.name).one)}, it goes here" * bool(verb)
        words = stopped(
            _lying(pile, lexicon), use, _order(pile, lexicon), _refilling(pile, lexicon)
        )
        yield Line(words, title=f"{'Your' if pile.each else 'The'} {title}.")


def _lying(pile: PileKind, lexicon: Lexicon) -> str:
    things = lexicon.things(pile.name)
    where = "in front of you" if pile.each else "in the middle of the table"
    numbered = f", numbered 1 {'and' if pile.several == 2 else 'to'} {pile.several}" * bool(
        pile.several
    )
    if things == DICE:
        seen = {"face down": "hidden from everyone", "private": "which only you may see"}
        lying = seen.get(pile.facing, "kept " + where)
        return f"dice {lying}{numbered}" + ". They are in play" * (pile.facing == "in play")
    chosen = any(pick.chooser and pile.name in pile_names(pick) for pick in lexicon.all(v.Pick))
    return {
        "face up": f"{'spread out ' * chosen}face up, {where}{numbered}",
        "in play": f"face up, {where}{numbered}. Cards here are in play",
        "face down": f"face down, {where}{numbered}. Nobody may look at these cards",
        "private": f"only you may look at these cards{numbered}",
    }[pile.facing]


def _order(pile: PileKind, lexicon: Lexicon) -> str:
    seen = pile.facing in ("face up", "in play") and lexicon.things(pile.name) != DICE
    return "add each new card on top, and keep them in order" * (
        seen and lexicon.is_ordered(pile.name)
    )


def _refilling(pile: PileKind, lexicon: Lexicon) -> str:
    if not pile.refills:
        return ""
    source, name = lexicon.material.piles[pile.refills], lexicon.pile(pile.name)
    cards = f"{'your' if source.each else 'the'} {lexicon.pile(source.name)}"
    if lexicon.things(pile.name) == DICE:
        return f"when you need a die and there is none here, refill it from {cards}"
    cards += ", except for the top card," * pile.keeps_top
    new = name if is_plural(name) else f"a new {name}"
    return f"when you need a card and there is none left, shuffle {cards} to make {new}"


def marks(lexicon: Lexicon) -> Iterator[Line]:
    speaker = Narrator(lexicon)
    for mark in lexicon.material.stores.values():
        if mark.kind != "mark":
            continue
        name, unit = spoken(mark.name), lexicon.unit(mark.name)
        kinds = lexicon.whereabouts.marks[mark.name]
        thing, stays = lexicon.called(kinds).one, bool(kinds) and LOOSE not in kinds
        leaves = f"when the {thing} moves to another pile"
        if lexicon.is_flag(mark.name):
            name, words = (
                unit.one,
                [f"{capital(a(thing))} has one at most", f"remove it {leaves}" * (not stays)],
            )
        elif mark.start == v.number(0):
            words = [
                f"keep count of {a(thing)}'s {unit.many} with tokens on it",
                f"remove them {leaves}" * (not stays),
            ]
        elif mark.start.value:
            start = _at(mark, speaker)
            again = f", and goes back to that {leaves}" * (not stays)
            words = [f"each {thing}'s {name} starts {start}{again}"]
            words.append("show any change with tokens on it")
        else:
            again = ", or after it moves to another pile" * (not stays)
            words = [f"{a(thing)} has no {name} at first{again}"]
            words.append(f"show its {name} with a token")
        yield Line(stopped(*words), title=f"{capital(name)}.")
