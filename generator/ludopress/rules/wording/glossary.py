"""Defines, once each, the designer's actions and terms, and the few words of our own."""

from collections.abc import Iterator
from dataclasses import replace

from ludopress.base.problems import listed
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import PASS
from ludopress.rules.program import Action, TermDefinition
from ludopress.rules.tree import found_in
from ludopress.rules.wording.grammar import (
    Clause,
    a,
    capital,
    done,
    spaced,
    spoken,
    stopped,
)
from ludopress.rules.wording.lexicon import Lexicon
from ludopress.rules.wording.outline import Line
from ludopress.rules.wording.structures import Narrator
from ludopress.rules.wording.table import marks

_FEW_CASES = 4


def actions(lexicon: Lexicon) -> Iterator[Line]:
    return (action_line(action, lexicon) for action in lexicon.program.actions.values())


def action_line(action: Action, lexicon: Lexicon) -> Line:
    speaker, title = Narrator(lexicon, v.YOU), f"{capital(lexicon.title(action.name))}."
    speaker.head, speaker.it_is = "action", lexicon.whereabouts.actions[action.name]
    if action.takes_card:
        being = f"the {lexicon.noun_of(action.name)} being {done(lexicon.verb(action.name))}"
        speaker.introduce(v.IT, being)
    lines = speaker.lines(action.body)
    if len(lines) == 1:
        return Line(lines[0].text, lines[0].under, lines[0].style, title)
    if any(line.under for line in lines) or sum(len(line.text) for line in lines) > 240:
        return Line("", tuple(lines), title=title)
    return Line(" ".join(line.text for line in lines), title=title)


def words(lexicon: Lexicon) -> list[Line]:
    found = [*terms(lexicon), *orders(lexicon), *marks(lexicon), *_own_words(lexicon)]
    return sorted(found, key=lambda line: line.title.casefold())


def terms(lexicon: Lexicon) -> Iterator[Line]:
    for term in lexicon.program.terms.values():
        if not lexicon.is_spelt_out(term.name):
            yield replace(_meaning(term, lexicon), title=f"{capital(spoken(term.name))}.")


def _meaning(term: TermDefinition, lexicon: Lexicon) -> Line:
    speaker, value = Narrator(lexicon, v.YOU), term.value
    speaker.it_is = lexicon.whereabouts.terms[term.name]
    things = lexicon.called(speaker.it_is)
    about = v.Var(v.GROUP, 0) if term.about == "group" else v.IT
    first = a(f"group of {things.many}" if term.about == "group" else things.one)
    speaker.introduce(about, first, then=f"this {things.one}" if about == v.IT else "the group")
    speaker.same[v.THE_GROUP] = about
    used = v.Term(value.sort, term.name, v.YOU, about)

    def defined_as(result: v.Value) -> str:
        if result.sort == v.TEST:
            return f"{speaker.test(used)} if {speaker.test(result)}"
        subject = speaker.value(used)
        return str(Clause("be", speaker.number(result).text, subject))

    if not isinstance(value, v.Cases):
        return Line(stopped(defined_as(value)))
    results = [*(result for result, _ in value.cases), value.otherwise]
    if len(results) <= _FEW_CASES and all(isinstance(result, v.Const) for result in results):
        return Line(stopped(defined_as(value)))
    if len(results) == 2 or value.sort == v.TEST:
        said = []
        for at, (result, test) in enumerate(
            zip(results, [*(t for _, t in value.cases), None], strict=True)
        ):
            lead = spaced("otherwise," * bool(at), test and f"if {speaker.test(test)},")
            said.append(spaced(lead, defined_as(result)))
            speaker.latest[about.sort] = about if not speaker.known[about].then else None
        return Line(stopped(*said))
    lead, lines = str(Clause("be", "the first of these that applies:", speaker.value(used))), []
    for result, test in value.cases:
        speaker.latest[about.sort] = about
        lines.append(Line(stopped(f"{speaker.number(result)}, if {speaker.test(test)}")))
    speaker.latest[about.sort] = about
    lines.append(Line(stopped(f"otherwise, {speaker.number(value.otherwise)}")))
    return Line(capital(lead), tuple(lines), "bullets")


def orders(lexicon: Lexicon) -> Iterator[Line]:
    """Of each column of words that the rules rank."""
    ranked = [best.value for best in lexicon.all(v.Best)]
    ranked += [n.value for n in lexicon.all(v.Aggregate) if n.how != "different"]
    ranked += [n.left for n in lexicon.all(v.Compare) if n.relation != "is"]
    ranked += lexicon.all(v.Arithmetic)
    runs = {v.column_of(n.value.sort) for n in lexicon.all(v.Aggregate) if n.how == "run"}
    for column in filter(None, dict.fromkeys(v.column_of(value.sort) for value in ranked)):
        order = [lexicon.material.words[n] for n in lexicon.material.columns[column].order]
        said = f"from lowest to highest: {', '.join(order)}"
        run = "a run follows this order with no gap, and does not wrap round" * (column in runs)
        yield Line(stopped(said, run), title=f"{capital(lexicon.column(column))}.")


def _own_words(lexicon: Lexicon) -> Iterator[Line]:
    thing, teams = lexicon.things().one, lexicon.material.teams
    sides = {side.which for side in lexicon.all(v.Side) if side.of.sort == v.CARD}
    if any(not isinstance(holder.card, v.One) for holder in lexicon.all(v.Holder)):
        said = f"{a(thing)} belongs to the last player who had it in one of their piles"
        yield Line(stopped(said), title=f"{capital(lexicon.holder)}.")
    if "rival" in sides:
        whose = "an opponent" if teams else "another player"
        where = "unless a pile is named, it must be in play"
        yield Line(
            stopped(f"a rival {thing} is one that belongs to {whose}", where), title="Rival."
        )
    if "team" in sides:
        whose = "anyone on your team" if teams else "you"
        yield Line(f"An allied {thing} is one that belongs to {whose}.", title="Allied.")
    if any(isinstance(source, v.Groups) for source in lexicon.nodes):
        said = f"any selection of the {lexicon.things().many}, in any order"
        count = f"when you count groups, {a(thing)} can be in more than one"
        yield Line(stopped(said, count), title="Group.")


def card_text(lexicon: Lexicon) -> Iterator[str]:
    """When the words on the cards apply."""
    columns = [column for column in lexicon.program.texts.values() if column.cells]
    triggers = [column for column in columns if column.action not in ("", PASS)]
    if triggers:
        headings = listed(f"“{heading(column.heading, lexicon)}”" for column in triggers)
        yield (
            f"Text headed {headings} waits until the step that set it off is finished. "
            "Then carry it out, even if its card has moved."
        )
    if any(column.another for column in triggers):
        yield (
            "Text about another card works only while its own card is in play. If several cards "
            "are set off at once, start with the card that it happened to. Then take the cards of "
            "the player whose turn it is, oldest first, and go on clockwise."
        )
    if lasting := lexicon.all(s.Lasting):
        speaker = Narrator(lexicon, v.YOU)
        speaker.introduce(v.THIS, "this card", then="this card")
        speaker.same[v.IT] = v.THIS
        example = capital(speaker.lasting(lasting[0]))
        yield f"Text such as “{example}” applies for as long as its card is in play."
    if triggers or any(_may_be_anothers(do) for do in lexicon.all(s.Do)):
        yield (
            "On a card, “you” is the player in whose pile it lies. If the pile is nobody's, it is "
            "whoever set the text off."
        )


def _may_be_anothers(do: s.Do) -> bool:
    piles = found_in(do.card, v.Pile)
    return any(pile.owner != do.you for pile in piles)


def heading(written: str, lexicon: Lexicon) -> str:
    """`When another is destroyed` lacks a noun."""
    said = capital(spoken(written))
    return said.replace("another is ", f"another {lexicon.things().one} is ")
