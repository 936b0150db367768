"""Takes a record of a designer's run; returns the referee's verdict on it."""

import json
from hashlib import blake2b
from typing import Any

from ludopress.base.problems import printable
from ludopress.declarative.copies.referee import rules_of
from ludopress.declarative.copies.referee.rules import FoulError
from ludopress.generators.edition import StoredEdition
from ludopress.runs.verify.referee import Verdict

_DAMAGE = ValueError, LookupError, TypeError, AttributeError, RecursionError


class Judge:
    def __init__(self, edition: StoredEdition) -> None:
        self.rules = rules_of(edition.spec, edition.data)

    def record(self, line: str, where: str) -> Verdict:
        try:
            record = json.loads(line)
            serial, code, values = (record[key] for key in ("serial", "code", "values"))
            if not (record["format"] == 1 and type(serial) is int and isinstance(code, str)):
                raise ValueError
        except _DAMAGE:
            return Verdict(None, where, "the record cannot be read")
        return self.values(serial, values, where)._replace(code=code)

    def values(self, serial: int, values: Any, where: str) -> Verdict:
        try:
            self.rules.judge(values)
        except FoulError as foul:
            return Verdict(serial, where, printable(str(foul), 300))
        except _DAMAGE:
            return Verdict(serial, where, "its values cannot be read")
        plays = tuple(_hash(repr(part)) for part in self.rules.plays(serial, values))
        return Verdict(
            serial,
            where,
            plays=hash(plays) % 2**64 if len(plays) > 1 else plays[0],
            face=_hash(json.dumps(values, sort_keys=True)),
            parts=plays if len(plays) > 1 else (),
            counted=tuple(self.rules.counted(values)),
        )


def _hash(text: str) -> int:
    return int.from_bytes(blake2b(text.encode("utf-8", "replace"), digest_size=8).digest())
