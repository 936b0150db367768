"""Takes functions in the runtime's small Python; returns WebAssembly text.

`runtime/__init__.py` describes that language. Only what the exports can reach is written.
"""

import ast
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from ludopress.rules.compiler.operations import ANNOTATIONS, BOOL, INT, Operations
from ludopress.rules.compiler.regions import Memory

_PAGE = 1 << 16
_SMALL, _TINY = 250, 100
"""Nodes of a function that is written in place: within a loop, and anywhere."""


def lower(
    modules: Iterable[ast.Module],
    constants: Mapping[str, float],
    tables: Mapping[str, Sequence[float]],
    exports: Sequence[str],
) -> tuple[str, Memory]:
    memory, functions = Memory(constants), {}
    memory.add_tables(tables)
    for line in (line for module in modules for line in module.body):
        match line:
            case ast.FunctionDef():
                functions[line.name] = line
            case ast.ClassDef():
                memory.add_region(line)
            case ast.Assign(targets=[ast.Name(id=name)]):
                memory.constants[name] = memory.constant(line.value)
    pages = -(-memory.size // _PAGE)
    data = "\\" + memory.data.hex("\\")
    text = [f'(module (memory (export "memory") {pages} {pages}) (data (i32.const 0) "{data}")']
    text += (f'(export "{name}" (func ${name}))' for name in exports)
    waiting, written = list(exports), set(exports)
    while waiting:
        function = _Function(memory, functions)
        text.append(function.write(functions[waiting.pop()]))
        waiting += [name for name in function.called if name not in written]
        written.update(function.called)
    return "\n".join([*text, ")"]), memory


@lru_cache(maxsize=1024)
def _size(function: ast.FunctionDef) -> int:
    return sum(1 for _ in ast.walk(function))


class _Function(Operations):
    """The statements. `Operations` has the expressions."""

    _result, _leave = "", "return"
    _loops: tuple[str, ...] = ()
    _cases: Mapping[int, int] = {}
    _case = _unrolling = 0

    def write(self, function: ast.FunctionDef) -> str:
        for parameter in function.args.args:
            self.names[parameter.arg] = self.local(self.annotated(parameter.annotation))
        given, self._result = len(self.locals), self.annotated(function.returns)
        self._block(function.body)
        head = [f"(param {kind})" for kind in self.locals[:given]]
        head += [f"(result {self._result})"] * bool(self._result)
        head += [f"(local {kind})" for kind in self.locals[given:]]
        body = [*self.out, *["unreachable"] * bool(self._result)]
        return f"(func ${function.name} {' '.join(head)}\n{' '.join(body)})"

    def is_small(self, function: ast.FunctionDef) -> bool:
        """An unrolled loop's number would hide a name of the function's own."""
        return not self._unrolling and _size(function) <= (_SMALL if self._loops else _TINY)

    def in_place(self, body: list[ast.stmt], result: str) -> None:
        outer, name = (self._result, self._leave), f"${len(self.out)}"
        self._result, self._leave = result, f"br {name}"
        self.out.append(f"block {name}" + f" (result {result})" * bool(result))
        self._block(body)
        self.out.append("unreachable " * bool(result) + "end")
        self._result, self._leave = outer

    def _block(self, lines: Sequence[ast.stmt]) -> None:
        for line in lines:
            getattr(self, f"_{type(line).__name__.lower()}")(line)

    def _pass(self, line: ast.Pass) -> None:
        pass

    def _expr(self, line: ast.Expr) -> None:
        match line.value:
            case ast.Constant():
                pass  # a docstring
            case ast.Call(func=ast.Name(id="goto"), args=[to]):
                self._goto(to)
            case _:
                self.out += ["drop"] * bool(self.value(line.value))

    def _return(self, line: ast.Return) -> None:
        if line.value:
            self.as_type(line.value, self._result)
        self.out.append(self._leave)

    def _assign(self, line: ast.Assign) -> None:
        self.store(line.targets[0], line.value)

    def _augassign(self, line: ast.AugAssign) -> None:
        """A subscript is worked out twice."""
        self.store(line.target, ast.BinOp(line.target, line.op, line.value))

    def _if(self, line: ast.If) -> None:
        if (known := self.known_truth(line.test)) is not None:
            self._block(line.body if known else line.orelse)
            return
        match line:
            # Counting the cards that pass a test: a branch there is seldom foreseen.
            case ast.If(test, [ast.AugAssign(ast.Name() as name, op, ast.Constant() as by)], []):
                self.store(name, ast.IfExp(test, ast.BinOp(name, op, by), name))
                return
        self.as_type(line.test, BOOL)
        self.out.append("if")
        self._block(line.body)
        if line.orelse:
            self.out.append("else")
            self._block(line.orelse)
        self.out.append("end")

    def _loop(self, test: ast.expr, body: Sequence[ast.stmt], step: Sequence[str] = ()) -> None:
        """The test stands at both ends, so that going round takes one branch."""
        name = f"${len(self.out)}"
        self._loops += (name,)
        self.out.append(f"block {name}end")
        self.as_type(test, BOOL)
        self.out.append(f"i32.eqz br_if {name}end loop {name} block {name}on")
        self._block(body)
        self.out += ["end", *step]
        self.as_type(test, BOOL)
        self.out.append(f"br_if {name} end end")
        self._loops = self._loops[:-1]

    def _while(self, line: ast.While) -> None:
        self._loop(line.test, line.body)

    def _for(self, line: Any) -> None:
        given, name = line.iter.args, line.target.id
        if line.iter.func.id == "unrolled":
            self._unrolling += 1
            for number in range(*map(self.memory.constant, given)):
                self.memory.constants[name] = number
                self._block(line.body)
            self.memory.constants.pop(name, None)
            self._unrolling -= 1
            return
        first, last = given if len(given) > 1 else (ast.Constant(0), given[0])
        limit = ast.Name(f"limit{len(self.out)}")
        self.store(limit, last)
        self.store(line.target, first)
        counter = self.names[name]
        step = [f"local.get {counter} i64.const 1 i64.add local.set {counter}"]
        self._loop(ast.Compare(line.target, [ast.Lt()], [limit]), line.body, step)

    def _break(self, line: ast.Break) -> None:
        self.out.append(f"br {self._loops[-1]}end")

    def _continue(self, line: ast.Continue) -> None:
        self.out.append(f"br {self._loops[-1]}on")

    def _match(self, line: Any) -> None:
        """Each case lies after the end of a block, so a `goto` forwards is a plain branch."""
        self._cases = {case.pattern.value.value: n for n, case in enumerate(line.cases)}
        self.store(ast.Name("goto"), line.subject)
        targets = [f"$c{self._cases.get(label, 0)}" for label in range(max(self._cases) + 2)]
        self.out += ["loop $match", *(f"block $c{n}" for n in reversed(range(len(line.cases))))]
        self.out.append(f"local.get {self.names['goto']} i32.wrap_i64 br_table {' '.join(targets)}")
        for self._case, case in enumerate(line.cases):
            self.out.append("end")
            self._block(case.body)
        self.out.append("end")

    def _goto(self, to: ast.expr) -> None:
        case = self._cases.get(self.memory.constant(to), 0)
        if case > self._case:
            self.out.append(f"br $c{case}")
        else:
            self.store(ast.Name("goto"), to)
            self.out.append("br $match")

    @staticmethod
    def annotated(annotation: ast.expr | None) -> str:
        return ANNOTATIONS.get(getattr(annotation, "id", ""), "") if annotation else INT
