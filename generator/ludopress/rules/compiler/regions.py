"""Takes the classes of the runtime's Python, and its tables; lays them out in memory."""

import ast
import operator
import struct
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv, ast.LShift: operator.lshift, ast.USub: operator.neg,
    ast.Not: operator.not_, ast.GtE: operator.ge, ast.Gt: operator.gt, ast.Eq: operator.eq,
}  # fmt: skip
_ALIGNMENT = 16


class Field(NamedTuple):
    address: int
    kind: str
    """`int`, which is kept in 32 bits; `Wide`, in 64; or `float`."""
    length: int

    @property
    def width(self) -> int:
        return 8 if self.kind == "Wide" else 4


class Memory:
    def __init__(self, constants: Mapping[str, float]) -> None:
        self.constants = dict(constants)
        self.fields: dict[tuple[str, str], Field] = {}
        self.spans: dict[str, tuple[int, int]] = {}
        self.size = _ALIGNMENT
        self.data = b""

    def constant(self, node: ast.expr) -> Any:
        """None, unless it is known without running anything."""
        parts: list[ast.expr] = []
        match node:
            case ast.Constant():
                return node.value
            case ast.Name():
                return self.constants.get(node.id)
            case ast.Call(func=ast.Name(id="start" | "end" as side), args=[ast.Name(id=region)]):
                return self.spans[region][side == "end"]
            case ast.BinOp(op=op) | ast.Compare(ops=[op]):
                parts = [
                    node.left,
                    *([node.right] if isinstance(node, ast.BinOp) else node.comparators),
                ]
            case ast.UnaryOp(op=op):
                parts = [node.operand]
        if not parts or type(op) not in _OPERATORS:
            return None
        known = []
        for part in parts:
            if (value := self.constant(part)) is None:
                return None
            known.append(value)
        return _OPERATORS[type(op)](*known)

    def add_tables(self, tables: Mapping[str, Sequence[float]]) -> None:
        """They are the region `T`, which comes first."""
        parts = []
        for name, table in tables.items():
            kind = "float" if table and isinstance(table[0], float) else "int"
            self.fields["T", name] = Field(self.size, kind, len(table))
            parts.append(struct.pack(f"<{len(table)}{kind[0]}", *table))
            self.size += len(parts[-1])
        self.data = bytes(_ALIGNMENT) + b"".join(parts)

    def add_region(self, region: ast.ClassDef) -> None:
        start = self._align(_ALIGNMENT)
        for line in region.body:
            if isinstance(line, ast.AnnAssign) and isinstance(line.target, ast.Name):
                kind = ast.unparse(getattr(line.annotation, "slice", line.annotation))
                count = self.constant(line.value.args[0]) if isinstance(line.value, ast.Call) else 1
                address = self._align(
                    {"Wide": 8, "float": _ALIGNMENT if count > 1 else 4}.get(kind, 4)
                )
                field = self.fields[region.name, line.target.id] = Field(address, kind, count)
                self.size += count * field.width
        self.spans[region.name] = start, self._align(_ALIGNMENT)

    def _align(self, step: int) -> int:
        self.size += -self.size % step
        return self.size
