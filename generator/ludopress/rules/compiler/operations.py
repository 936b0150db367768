"""Takes an expression in the runtime's small Python; writes its WebAssembly instructions."""

import ast
from collections.abc import Mapping
from typing import Any

from ludopress.rules.compiler.regions import Field, Memory

INT, BOOL, FLOAT, VECTOR = "i64", "i32", "f32", "v128"
ANNOTATIONS = {"int": INT, "Wide": INT, "bool": BOOL, "float": FLOAT, "Vector": VECTOR}

_ON_INTS = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "div_s", ast.Mod: "rem_s",
    ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor", ast.LShift: "shl", ast.RShift: "shr_u",
    ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt_s", ast.LtE: "le_s", ast.Gt: "gt_s", ast.GtE: "ge_s",
}  # fmt: skip
_LOADS = {"int": "i64.load32_s", "Wide": "i64.load", "float": "f32.load"}
_STORES = {"int": "i64.store32", "Wide": "i64.store", "float": "f32.store"}
_CONVERSIONS = {
    (BOOL, INT): "i64.extend_i32_u",
    (INT, BOOL): "i64.const 0 i64.ne",
    (INT, FLOAT): "f32.convert_i64_s",
    (BOOL, FLOAT): "f32.convert_i32_u",
    (FLOAT, INT): "i64.trunc_sat_f32_s",
    (FLOAT, VECTOR): "f32x4.splat",
    (INT, VECTOR): "f32.convert_i64_s f32x4.splat",
}
_ADDRESS = "address"
_PRIMITIVES = {
    "popcount": ((INT,), "i64.popcnt", INT),
    "lowest_bit": ((INT,), "i64.ctz", INT),
    "peek": ((_ADDRESS,), "i64.load32_s", INT),
    "poke": ((_ADDRESS, INT), "i64.store32", ""),
    "copy": ((_ADDRESS, _ADDRESS, _ADDRESS), "memory.copy", ""),
    "fill": ((_ADDRESS, _ADDRESS, _ADDRESS), "memory.fill", ""),
    "splat": ((VECTOR,), "", VECTOR),
    "int": ((INT,), "", INT),
    "float": ((FLOAT,), "", FLOAT),
}
_WIDTHS = (BOOL, INT, FLOAT, VECTOR)


class Operations:
    def __init__(self, memory: Memory, functions: Mapping[str, ast.FunctionDef]) -> None:
        self.memory, self._functions = memory, functions
        self.out: list[str] = []
        self.locals: list[str] = []
        self.names: dict[str, int] = {}
        self.called: dict[str, None] = {}
        self._spare: list[int] = []

    def local(self, kind: str) -> int:
        self.locals.append(kind)
        return len(self.locals) - 1

    def _borrow(self, kind: str) -> int:
        """A local for the value on the stack, to be put back among the spare ones."""
        found = next((n for n in self._spare if self.locals[n] == kind), None)
        if found is None:
            found = self.local(kind)
        else:
            self._spare.remove(found)
        self.out.append(f"local.set {found}")
        return found

    def known_truth(self, test: ast.expr) -> bool | None:
        """Constants switch off the parts of the runtime that a game does not need."""
        if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
            return False if self.known_truth(test.values[0]) is False else None
        known = self.memory.constant(test)
        return None if known is None else bool(known)

    def as_type(self, node: ast.expr, kind: str) -> None:
        found = self.value(node)
        wanted = INT if kind == _ADDRESS else kind
        self.out += [_CONVERSIONS[found, wanted]] if found != wanted else []
        self.out += ["i32.wrap_i64"] * (kind == _ADDRESS)

    def value(self, node: ast.expr) -> str:
        """Returns its type, which is empty for a call that gives nothing."""
        known = self.memory.constant(node)
        if known is not None:
            kind = FLOAT if isinstance(known, float) else INT
            self.out.append(f"{kind}.const {known + 0}")
            return kind
        kind = getattr(self, f"_{type(node).__name__.lower()}")(node)
        return str(kind)

    def _alike(self, *nodes: ast.expr, least: str = INT) -> str:
        """Writes each, in the widest of their types."""
        ends = []
        for node in nodes:
            ends.append((self.value(node), len(self.out)))
            self.out.append("")
        kind = max([least, *(found for found, _ in ends)], key=_WIDTHS.index)
        for found, at in ends:
            self.out[at] = _CONVERSIONS.get((found, kind), "")
        return kind

    def _place(self, node: Any) -> Field:
        """Writes the varying part of a field's address. The field that is returned has the rest."""
        whole: Any = node.value if isinstance(node, ast.Subscript) else node
        field = self.memory.fields[whole.value.id, whole.attr]
        index = self.memory.constant(node.slice) if whole is not node else 0
        if index is not None:
            self.out.append("i32.const 0")
            return field._replace(address=field.address + index * field.width)
        self.as_type(node.slice, _ADDRESS)
        self.out.append(f"i32.const {field.width.bit_length() - 1} i32.shl")
        return field

    def _address(self, node: ast.expr) -> int:
        """Writes the varying part of a sum whose terms are not negative, and returns the rest.
        An instruction adds that for nothing."""
        match node:
            case ast.BinOp(op=ast.Add()):
                offset = self._address(node.left)
                if (known := self.memory.constant(node.right)) is None:
                    known = self._address(node.right)
                    self.out.append("i32.add")
                return offset + int(known)
            case ast.Call(func=ast.Name(id="at"), args=[field]):
                return self._place(field).address
        self.as_type(node, _ADDRESS)
        return 0

    def store(self, target: ast.expr, value: ast.expr) -> None:
        if not isinstance(target, ast.Name):
            field = self._place(target)
            self.as_type(value, ANNOTATIONS[field.kind])
            self.out.append(f"{_STORES[field.kind]} offset={field.address}")
            return
        if target.id in self.names:
            self.as_type(value, self.locals[self.names[target.id]])
        else:
            self.names[target.id] = self.local(self._alike(value))
        self.out.append(f"local.set {self.names[target.id]}")

    def _name(self, node: ast.Name) -> str:
        self.out.append(f"local.get {self.names[node.id]}")
        return self.locals[self.names[node.id]]

    def _attribute(self, node: ast.expr) -> str:
        field = self._place(node)
        self.out.append(f"{_LOADS[field.kind]} offset={field.address}")
        return ANNOTATIONS[field.kind]

    _subscript = _attribute

    def _operate(self, op: ast.AST, left: ast.expr, right: ast.expr) -> str:
        kind = self._alike(left, right, least=FLOAT if isinstance(op, ast.Div) else INT)
        name = _ON_INTS.get(type(op), "div")
        prefix = "f32x4" if kind == VECTOR else kind
        self.out.append(f"{prefix}.{name if kind == INT else name.removesuffix('_s')}")
        return kind

    def _binop(self, node: ast.BinOp) -> str:
        return self._operate(node.op, node.left, node.right)

    def _compare(self, node: ast.Compare) -> str:
        [op], [right] = node.ops, node.comparators
        self._operate(op, node.left, right)
        return BOOL

    def _unaryop(self, node: ast.UnaryOp) -> str:
        if isinstance(node.op, ast.Not):
            self.as_type(node.operand, BOOL)
            self.out.append("i32.eqz")
            return BOOL
        start = ast.Constant(-1 if isinstance(node.op, ast.Invert) else 0)
        return self._operate(ast.Sub(), start, node.operand)

    def _boolop(self, node: ast.BoolOp) -> str:
        """It gives a truth value, never one of its parts."""
        self.as_type(node.values[0], BOOL)
        for part in node.values[1:]:
            conjunction = isinstance(node.op, ast.And)
            if _is_plain(part):
                self.as_type(part, BOOL)
                self.out.append("i32.and" if conjunction else "i32.or")
                continue
            self.out.append("if (result i32)" + " i32.const 1 else" * (not conjunction))
            self.as_type(part, BOOL)
            self.out.append("else i32.const 0 " * conjunction + "end")
        return BOOL

    def _ifexp(self, node: ast.IfExp) -> str:
        if (known := self.known_truth(node.test)) is not None:
            return self.value(node.body if known else node.orelse)
        if all(map(_is_plain, (node.body, node.orelse))):
            kind = self._alike(node.body, node.orelse)
            self.as_type(node.test, BOOL)
            self.out.append("select")
            return kind
        self.as_type(node.test, BOOL)
        self.out.append("")
        at = len(self.out) - 1
        kind = self._alike(node.body)
        self.out[at] = f"if (result {kind})"
        self.out.append("else")
        self.as_type(node.orelse, kind)
        self.out.append("end")
        return kind

    def _call(self, node: Any) -> str:
        name, given = node.func.id, node.args
        if name in _PRIMITIVES:
            kinds, instruction, result = _PRIMITIVES[name]
            for argument, kind in zip(given, kinds, strict=True):
                self.as_type(argument, kind)
            self.out.append(instruction)
            return result
        if name == "vector":
            self.out.append(f"v128.load offset={self._address(given[0])}")
            return VECTOR
        if name == "put_vector":
            offset = self._address(given[0])
            self.as_type(given[1], VECTOR)
            self.out.append(f"v128.store offset={offset}")
            return ""
        if name == "at":
            field = self._place(given[0])
            self.out.append(f"i64.extend_i32_u i64.const {field.address} i64.add")
            return INT
        if name in ("min", "max", "abs", "sqrt", "lanes"):
            return self._numeric(name, self._alike(*given))
        return self._invoke(self._functions[name], given)

    def _numeric(self, name: str, kind: str) -> str:
        if name == "lanes":
            self._spare.append(held := self._borrow(kind))
            self.out += [f"local.get {held} f32x4.extract_lane {lane}" for lane in range(4)]
            self.out.append("f32.add f32.add f32.add")
            return FLOAT
        if name not in ("min", "max"):
            self.out.append(f"{'f32x4' if kind == VECTOR else kind}.{name}")
        elif kind == VECTOR:
            self.out.append(f"f32x4.p{name}")
        else:  # WebAssembly's own, for floats, take long over what is not a number
            b, a = self._borrow(kind), self._borrow(kind)
            order = (a, b) if name == "min" else (b, a)
            self.out += [f"local.get {local}" for local in (a, b, *order)]
            self.out.append(f"{kind}.lt{'_s' * (kind == INT)} select")
            self._spare += [a, b]
        return kind

    def is_small(self, function: ast.FunctionDef) -> bool:
        raise NotImplementedError

    def in_place(self, body: list[ast.stmt], result: str) -> None:
        raise NotImplementedError

    def _invoke(self, function: ast.FunctionDef, given: list[ast.expr]) -> str:
        """A function that is one `return` is written in place, and so is one that is small."""
        parameters = function.args.args
        kinds = [ANNOTATIONS[getattr(p.annotation, "id", "")] for p in parameters]
        result = ANNOTATIONS.get(getattr(function.returns, "id", ""), "")
        for argument, kind in zip(given, kinds, strict=True):
            self.as_type(argument, kind)
        body = [line for line in function.body if not _is_docstring(line)]
        lone = body[0].value if len(body) == 1 and isinstance(body[0], ast.Return) else None
        if not (lone or self.is_small(function)):
            self.called[function.name] = None
            self.out.append(f"call ${function.name}")
            return result
        held = [self._borrow(kind) for kind in reversed(kinds)][::-1]
        outer, self.names = self.names, dict(zip((p.arg for p in parameters), held, strict=True))
        self.as_type(lone, result) if lone else self.in_place(body, result)
        self.names = outer
        self._spare += held
        return result


def _is_docstring(line: ast.stmt) -> bool:
    return isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)


def _is_plain(node: ast.expr) -> bool:
    """So cheap and harmless that working it out beats a branch."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub | ast.Mult):
        return _is_plain(node.left) and _is_plain(node.right)
    if isinstance(node, ast.Compare):
        return _is_plain(node.left) and _is_plain(node.comparators[0])
    return isinstance(node, ast.Name | ast.Constant)
