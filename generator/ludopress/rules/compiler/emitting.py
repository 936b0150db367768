"""Takes flat code; returns the game's own part of the runtime, as Python. `generated.pyi` lists it.

Only numbers reach it: no word that a designer wrote.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ludopress.rules.compiler import code as c
from ludopress.rules.compiler.expressions import Expressions, Lines, indented
from ludopress.rules.compiler.layout import Layout
from ludopress.rules.tree import Node, found_in
from ludopress.rules.values import Var

_GIVEN = (c.TEXT_YOU, c.TEXT_IT, c.TEXT_THIS)
_RETURN = 1
"""Slots of a text's frame that follow what it is given."""


@dataclass(frozen=True)
class Generated:
    source: str
    constants: dict[str, int]
    tables: dict[str, Sequence[float]]


def emit(layout: Layout) -> Generated:
    code, write = layout.code, Expressions(layout)
    own = [_slots(text, len(_GIVEN) + _RETURN) for text in code.texts]
    text_frame = len(_GIVEN) + _RETURN + max(map(len, own), default=0)
    given = {var: f"S.frame[{slot}]" for slot, var in enumerate(_GIVEN)}
    main = _slots(code.main, text_frame)
    cases = ["case 0:", *_routine(code.main, main, write), "    return"]
    for text, slots in zip(code.texts, own, strict=True):
        cases += _routine(text, slots | given, write)

    me: dict[Node, str] = {c.ME: "me"}
    inputs = [f"sense({n}, {write.of(value, me)})" for n, value in enumerate(code.inputs, 1)]
    traits = {
        number: [
            f"note_trait(at + {n}, {write.of(trait, me | {var: 'value'})})"
            for n, (var, trait) in enumerate(layout.traits_of(sort), layout.first_trait(sort))
        ]
        for number, sort in enumerate(layout.sorts)
    }
    advice = {
        number: [f"return {write.of(site.advice[1], me | {site.advice[0]: 'value'})}"]
        for number, site in enumerate(code.sites)
        if site.advice
    }
    measures = {n: [f"return {write.of(best.value, me)}"] for n, best in enumerate(code.measures)}
    functions = {
        "advance() -> None": ["match S.pc:", *indented(cases)],
        "read_inputs(me: int) -> None": inputs or ["pass"],
        "read_traits(key: int, value: int, me: int, at: int) -> None": [*_switch(traits), "pass"],
        "advice(key: int, value: int, me: int) -> int": [*_switch(advice), "return 0"],
        "measure(key: int, me: int) -> int": [*_switch(measures), "return 0"],
    }
    for name, (parameters, value) in code.functions.items():
        names: dict[Node, str] = {var: f"a{n}" for n, var in enumerate(parameters)}
        head = f"{name}({', '.join(f'{word}: int' for word in names.values())}) -> int"
        functions[head] = [f"found = {write.of(value, names)}", "return found"]
    source = ["\n".join([f"def {head}:", *indented(body)]) for head, body in functions.items()]
    source += (f"def {name}{rest}" for rest, name in write.functions.items())
    frames = {"TEXT_FRAME": text_frame, "FRAME": text_frame + len(main)}
    tables = layout.tables() | {name: table for table, name in write.tables.items()}
    return Generated("\n\n".join(source) + "\n", layout.constants() | frames, tables)


def _slots(routine: Sequence[c.Instruction], first: int) -> dict[Node, str]:
    assigned = dict.fromkeys(step.var for step in found_in(tuple(routine), c.Assign))
    return {var: f"S.frame[{slot}]" for slot, var in enumerate(assigned, first)}


def _switch(bodies: dict[int, Lines]) -> Iterator[str]:
    for key, body in bodies.items():
        if body:
            yield from (f"if key == {key}:", *indented(body))


def _routine(
    routine: Sequence[c.Instruction], slots: dict[Node, str] | dict[Var, str], write: Expressions
) -> Iterator[str]:
    names: dict[Node, str] = dict(slots.items())
    for step in routine:
        match step:
            case c.Label():
                yield from (f"    goto({step.number})", f"case {step.number}:")
            case c.Jump():
                goto = f"goto({step.to if isinstance(step.to, int) else write.of(step.to, names)})"
                test = step.unless and write.of(step.unless, names)
                yield f"    if not {test}: {goto}" if test else f"    {goto}"
            case c.Assign():
                yield f"    {names[step.var]} = {write.of(step.value, names)}"
            case c.Effect():
                yield f"    {write.of(step.call, names)}"
            case c.Scan():
                yield f"    {write.scan(step, names)}"
            case c.Halt():
                yield f"    if {write.of(step.test, names)}: S.pc = {step.resume}; return"
