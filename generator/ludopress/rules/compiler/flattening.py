"""Takes a program; returns its flat code, and reports what only that can show to be wrong."""

from dataclasses import replace

from ludopress.base.problems import Problems, quoted
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import PASS
from ludopress.rules.compiler.code import (
    ARRIVED,
    LANDED,
    ME,
    PLACE,
    TEXT_IT,
    TEXT_THIS,
    TEXT_YOU,
    Code,
    call,
)
from ludopress.rules.compiler.expanding import AGAIN, MISS, ROUND, Setting
from ludopress.rules.compiler.moves import MoveExpander
from ludopress.rules.compiler.senses import add_senses
from ludopress.rules.program import Material, Program, Store
from ludopress.rules.tree import Origin, found_in
from ludopress.rules.values import CARD, IT, PLAYER, TEST, THIS, YOU, number


def with_turn_counters(material: Material, *, rounds: bool) -> Material:
    added = [Store(MISS, "counter", number(0)), Store(AGAIN, "counter", number(0))]
    added += [Store(ROUND, "shared", number(1))] * rounds
    if material.board:
        added += [Store(PLACE, "counter", v.Const(CARD, 1)), Store(ARRIVED, "counter", number(0))]
    return replace(material, stores={**material.stores, **{store.name: store for store in added}})


def flatten(program: Program, problems: Problems) -> Code:
    material = with_turn_counters(program.material, rounds=program.by_turns)
    code = Code(
        material, program, text_columns=list(program.texts), last_left=program.goal.last_left
    )
    writer, goal = MoveExpander(program, code, problems), program.goal
    if material.board:
        spaces = material.face_names()[: material.board.spaces]
        code.count(LANDED, (None, *spaces), of="spaces", every=True)
        code.passing = writer.triggered_by(PASS)[0]
    texts = program.different_texts
    actions = tuple(action.body for action in program.actions.values())
    everything = (program.setup, program.play, program.always, *actions, *(t.body for t in texts))
    for show in found_in(everything, s.Show):
        named = [pile.name for pile in found_in(show.card, v.Pile)]
        writer.sight.shown.update(named)
    for column in writer.inliner.lasting_columns:
        with writer.at(next(t.origin for t in texts if isinstance(t.body, tuple))):
            writer.inliner.define_lasting(column)
    with writer.at(goal.origin):
        measures = [v.Best(True, goal.first_to[1])] if goal.first_to else []
        code.measures = writer.inliner.value((*measures, *goal.measures), {YOU: ME})

    code.drawn = writer.triggered_by("draw")
    waits = program.spaces_act or any(column.action for column in program.texts.values())
    if waits or program.always or goal.last_left or (goal.first_to and not program.by_turns):
        writer.settling = writer.label(), writer.var()
    settling = Setting({}, settles=True)
    writer.body(program.setup, Setting({}))
    if program.spaces_act:
        writer.forget_arrivals()
    writer.settle(settling)
    writer.body(program.play, settling)
    writer.finish("played out")
    if writer.settling:
        _write_settling(writer, *writer.settling)

    labels = {}
    for text in texts:
        if not isinstance(text.body, tuple):
            names = {YOU: TEXT_YOU, IT: TEXT_IT, THIS: TEXT_THIS}
            with writer.text() as labels[text]:
                writer.body(text.body, Setting(names, actor=TEXT_YOU, in_turn=True))
    for phrases in program.texts.values():
        cells = map(phrases.cells.get, range(len(material.faces) + 1))
        code.text_labels += (labels.get(text, 0) if text else 0 for text in cells)
    if not problems.failed:
        _warn_of_idle_actions(program, code, problems)
        add_senses(program, writer)
    return code


def _write_settling(writer: MoveExpander, start: int, back: v.Var) -> None:
    """The queue, the spaces that were reached, and then `always`, until nothing changes."""
    program = writer.program
    steps = found_in(program.always, s.Step)
    origin = steps[0].origin if steps else Origin("card text that sets off more", "the cards")
    writer.place(start)
    top, queue, done = writer.loop(origin), writer.label(), writer.label()
    writer.jump(done, unless=call("take_dirty", sort=TEST))
    writer.place(queue)
    with writer.when(call("take_queued", sort=TEST)):
        this, it = call("queued", 1, sort=CARD), call("queued", 2, sort=CARD)
        writer.run_text(call("queued", 0), this, it, call("queued", 3, sort=PLAYER))
        writer.halt("spent", 0)
        writer.jump(queue)
    if program.spaces_act:
        writer.write_arrivals()
    if program.always:
        writer.body(program.always, Setting({}, in_turn=True))
    writer.jump(top)
    writer.place(done)
    if program.goal.last_left:
        writer.halt("finish_if_last")
    if program.goal.first_to and not program.by_turns:
        writer.do("qualify", program.goal.first_to[0])
        writer.halt("finish_if_qualified")
    writer.jump(back)


def _warn_of_idle_actions(program: Program, code: Code, problems: Problems) -> None:
    for action in program.actions.values():
        steps = found_in(action.body, s.Step)
        if steps and steps[0].origin not in code.follows:
            hint = "use it in the turn or on a card, or remove it"
            message = f"nothing uses the action {quoted(action.name)}"
            problems.warn(message, hint, place=action.origin.place)
