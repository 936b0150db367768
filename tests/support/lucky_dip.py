"""A small kind of run, from the kit alone: a ticket hides twelve coin tosses and a number.

Its lambdas cannot be sent to workers, so it is dealt with one job.
"""

import json
import re
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from ludopress import kit

SIZE = 60.0, 40.0
PATCH = kit.Box(5, 15, 50, 15)
TOSSES = 12
PRINTED = re.compile(r"(\d+):([TH]+):(\d+);")


class Spec(kit.GameSpec):
    pass


class Data(kit.Model):
    pass


class Ticket(NamedTuple):
    serial: int
    tosses: list[int]
    number: int


def deal(edition, stream, serials):
    luck = {serial: stream.fork("ticket", serial) for serial in serials}
    return [Ticket(n, [s.below(2) for _ in range(TOSSES)], s.below(10**9)) for n, s in luck.items()]


def records(edition, tickets, codes):
    rows = zip(tickets, codes, strict=True)
    lines = (json.dumps({"format": 1, "code": code, **ticket._asdict()}) for ticket, code in rows)
    return "".join(f"{line}\n" for line in lines).encode()


class Printer:
    scale, back = 1.0, ()

    def __init__(self, edition, cover, *, low_ink, logo, line):
        self.part = partial(kit.Component, kind="card", width=SIZE[0], height=SIZE[1])

    def cards(self, tickets, codes):
        return [self.part(name="tickets", front=self.front(ticket)) for ticket in tickets]

    def answers(self, tickets):
        return self.cards(tickets, ())

    def front(self, ticket):
        tosses = "".join("TH"[toss] for toss in ticket.tosses)
        return [kit.text(f"{ticket.serial}:{tosses}:{ticket.number};", 6, 24, kit.Style(size=8))]

    def opening(self, tools):
        return None

    def tools(self, printing):
        return [self.part(name="stencil", front=[kit.Shape(self.mask(0), "#d9d9d9")])]

    def labels(self, board):
        return [PATCH]

    def mask(self, board):
        return kit.rect(*PATCH)

    def overprint(self, board):
        return []

    def specimen(self, board):
        return self.front(Ticket(0, [0] * TOSSES, 0))


KIND = kit.RunKind(
    game=kit.Game(
        name="lucky-dip", spec=Spec, data=Data, generate=lambda *_: Data(), draw=lambda *_: []
    ),
    command="dip",
    noun="ticket",
    boards=lambda edition: ["the only one"],
    deal=deal,
    likeness=lambda edition, tickets: (repr(ticket[1:]).encode() for ticket in tickets),
    chance_alike=lambda edition: 1 / 2**TOSSES / 10**9,
    more_cards="start another run",
    records=records,
    table=lambda tickets: "".join(f"{t.serial},{t.number}\n" for t in tickets).encode(),
    answer=lambda run, ticket: [f"Its number is {ticket.number}."],
    details=lambda run: {},
    summary=lambda run: [],
    printer=Printer,
    size=SIZE,
    logo_size=(10, 10),
    drift=2,
)


def verdict(serial, tosses, number, where, code=None):
    fault = "" if len(tosses) == TOSSES else f"it has {len(tosses)} tosses"
    face = hash((*tosses, number)) % 2**63
    return kit.Verdict(serial, where, fault, plays=face, face=face, code=code)


def judge_record(line, where):
    record = json.loads(line)
    return verdict(record["serial"], record["tosses"], record["number"], where, record["code"])


def judge_pages(pages):
    for page, where in pages:
        for serial, tosses, number in PRINTED.findall(page.get_textpage().get_text_range()):
            yield verdict(int(serial), list(map("TH".index, tosses)), int(number), where)


REFEREE = kit.Referee(record=judge_record, pages=judge_pages, promise="whole")


class Board(NamedTuple):
    number: int = 1

    @property
    def groups(self):
        return {"tosses": [f"toss {n} is heads" for n in range(1, TOSSES + 1)]}

    def hidden(self, values):
        return values[:, :TOSSES] == 1

    counted = hidden

    def prints(self, values):
        return b"".join(blake2b(row.tobytes(), digest_size=8).digest() for row in values)


BOARD = Board()


class Audit(kit.Audit):
    @staticmethod
    def read(line):
        record = json.loads(line)
        return BOARD, record, bytes(record["tosses"]) + record["number"].to_bytes(4)

    def examine(self, console, jobs):
        heads = int(self.counts[BOARD].sum())
        self.rates("heads", BOARD, 0.5, [(heads, self.cards[BOARD] * TOSSES, f"{heads} heads")])
        return []
