"""A PDF whose objects go to the file as soon as they are made."""

import hashlib
import zlib
from typing import BinaryIO

from ludopress.base.problems import printable
from ludopress.printing.formats.pdf.objects import Entries, Objects
from ludopress.printing.layout.geometry import Box
from ludopress.spec.values import POINT


class Streamed(Objects):
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._digest = hashlib.sha256()
        self._written = 0
        self._offsets: list[int] = []
        self._reserved: dict[int, dict[str, object]] = {}
        self._write(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")

    def dictionary(self, entries: Entries) -> str:
        return self._object(self._number(), _dictionary(entries))

    def stream(self, entries: Entries, data: bytes | str) -> str:
        packed = zlib.compress(data.encode("ascii") if isinstance(data, str) else data, 4)
        head = _dictionary({**entries, "Filter": "/FlateDecode", "Length": len(packed)})
        return self._object(self._number(), head + b"\nstream\n" + packed + b"\nendstream")

    def reserved(self) -> tuple[str, dict[str, object]]:
        number = self._number()
        return f"{number} 0 R", self._reserved.setdefault(number, {})

    def close(self, *, root: str, info: str) -> None:
        for number, entries in self._reserved.items():
            self._object(number, _dictionary(entries))
        size, identity = len(self._offsets) + 1, f"<{self._digest.hexdigest()[:32]}>"
        table = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets)
        self._write(
            f"xref\n0 {size}\n0000000000 65535 f \n{table}trailer\n"
            f"<</Size {size}/Root {root}/Info {info}/ID[{identity}{identity}]>>\n"
            f"startxref\n{self._written}\n%%EOF\n".encode()
        )

    def _number(self) -> int:
        self._offsets.append(0)
        return len(self._offsets)

    def _object(self, number: int, body: bytes) -> str:
        self._offsets[number - 1] = self._written
        self._write(b"%d 0 obj\n%b\nendobj\n" % (number, body))
        return f"{number} 0 R"

    def _write(self, data: bytes) -> None:
        self._file.write(data)
        self._digest.update(data)
        self._written += len(data)


def _dictionary(entries: Entries) -> bytes:
    return f"<<{''.join(f'/{key} {value}' for key, value in entries.items())}>>".encode("ascii")


def page_box(box: Box, page_height: float) -> str:
    millimetres = box.x, page_height - box.bottom, box.right, page_height - box.y
    return f"[{' '.join(f'{length / POINT:.3f}' for length in millimetres)}]"


def string(text: str) -> str:
    return f"<feff{printable(text, 200).encode('utf-16-be').hex()}>"
