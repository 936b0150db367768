"""The general rulings of the rules language, each only if the game can call for it."""

from collections.abc import Sequence

from ludopress.base.problems import listed
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.program import Material
from ludopress.rules.tree import found_in
from ludopress.rules.wording.lexicon import Lexicon


def small_print(lexicon: Lexicon) -> list[str]:
    material, verbs, things = lexicon.material, lexicon.verbs, lexicon.things()
    printed = lexicon.called({*map(lexicon.whereabouts.of_face, _with_numbers(material))})
    changes, picks = lexicon.all(s.Change), lexicon.all(v.Pick)
    lost = [d.target.name for d in changes if d.verb == "lose" and d.amount != d.target]
    lost += [deed.target.name for deed in lexicon.all(s.Steal)]
    owed = [
        lexicon.unit(name).many
        for name, store in material.stores.items()
        if store.kind == "counter" and lexicon.may_be_negative(name)
    ]
    counters = [store.name for store in material.stores.values() if store.kind == "counter"]
    kept = [lexicon.unit(name).many for name in counters if lexicon.is_amount(name)]
    dealt_with = [do.card for do in lexicon.all(s.Do)] + [n.pick for n in lexicon.all(s.ForEach)]
    single = [n for n in lexicon.taken if n.how == "the" and n.among.best]
    tied = {n.among.var.sort for n in single if not _is_decisive(n.among, lexicon)}
    amounts = [*(deed.amount for deed in changes), *(deed.value for deed in lexicon.all(s.Set))]
    amounts += [found for found in lexicon.all(v.Aggregate) if found.how == "total"]
    compared = [test for test in lexicon.all(v.Compare) if test.left.sort == v.NUMBER]
    options = [option for choice in lexicon.all(s.Choice) for option in choice.options]
    loops = [n for n in lexicon.nodes if isinstance(n, s.Repeat | s.Turns) and n.until]
    rulings = {
        f"If there are too few {things.many} for a step, do as much of it as you can.": (
            lexicon.all(s.Draw) or any(pick.amount or pick.how == "top" for pick in picks)
        ),
        f"You cannot choose an option that needs a {things.one} or a player if there is none that "
        "fits. If no option is open to you, skip the step.": any(
            isinstance(node, v.Pick) and node.how in ("a", "exactly")
            for node in lexicon.within(tuple(options))
        ),
        "You can pay for something only if you can pay in full.": any(
            deed.verb == "pay" for deed in changes
        ),
        "If you must lose or hand over more than you have, give all that you have.": lost,
        f"Your {listed(owed)} can go below 0.": owed,
        "A step for each player with the most or the least applies to all who tie.": any(
            pick.how == "each" and pick.among.best and pick.sort == v.PLAYER for pick in picks
        ),
        f"If a step needs one {things.one} and several tie, take the one that has been in its pile "
        "the longest.": v.CARD in tied,
        "If a step needs one player and several tie, take the first of them, going clockwise from "
        "the player who is acting, or else from the first player.": v.PLAYER in tied,
        f"If a {printed.one} does not show a number that a rule asks for, count it as 0.": (
            _reads_blanks([*amounts, *compared], lexicon)
        ),
        f"Two {things.many} that both lack a number do not match in it.": any(
            test.relation == "is"
            and all(
                isinstance(side, v.Column) and _reads_blanks([side], lexicon)
                for side in (test.left, test.right)
            )
            for test in compared
        ),
        f"When a step goes through several {things.many}, take them in the order in which they "
        "came to their pile. Leave out any that come or go meanwhile.": any(
            isinstance(pick, v.Pick) and pick.how == "each" and pick.sort == v.CARD
            for pick in dealt_with
        ),
        "Check an “until” before each turn or repeat, never in the middle of one.": any(
            loop is not lexicon.rounds for loop in loops
        ),
        "A player who has dropped out takes no more turns, and steps that speak of players pass "
        "them by.": "drop out" in verbs and not lexicon.is_cooperative,
        "Turns that you must miss add up.": lexicon.all(s.Miss),
        "However often you are given another turn during one turn, you take only one.": (
            "play again" in verbs
        ),
        f"Anyone may count the {things.many} in any pile.": any(
            pile.facing in ("private", "face down") for pile in material.piles.values()
        ),
        f"You may not hide your {listed(kept, 'or')}. If tokens run out, use anything to "
        "hand.": kept,
    }
    return [ruling for ruling, applies in rulings.items() if applies]


def _with_numbers(material: Material) -> set[int]:
    columns = (facts for facts in material.columns.values() if facts.sort == v.NUMBER)
    return {face for facts in columns for face, cell in enumerate(facts.cells) if cell is not None}


def _reads_blanks(values: Sequence[v.Value], lexicon: Lexicon) -> bool:
    columns = [lexicon.material.columns[node.name] for node in found_in(tuple(values), v.Column)]
    return any(facts.sort == v.NUMBER and None in facts.cells[1:] for facts in columns)


def _is_decisive(among: v.Select, lexicon: Lexicon) -> bool:
    """Whether no two cards of the game are alike in what is compared."""
    if not (among.best and isinstance(column := among.best.value, v.Column)):
        return False
    faces, cells = lexicon.material.faces, lexicon.material.columns[column.name].cells[1:]
    return len(set(cells)) == len(cells) and all(lexicon.copies(face) == 1 for face in faces)
