"""Takes cards; returns their records: JSON lines that stand alone, and a CSV table."""

import json
from collections.abc import Iterable
from functools import cache

from ludopress.games.portalnomicon.data import Board, Card, Move, Temple


def jsonl_bytes(edition: Temple, cards: Iterable[Card], codes: Iterable[str]) -> bytes:
    spec = edition.spec
    rules = {"goal": spec.goal, "talismans": spec.talismans, **spec.tablet.model_dump()}
    # Nearly all of a line is the same for every card of a board, so that part is written once.
    templates = [
        f'{{"format":1,"serial":%d,"code":"%s","board":{number},"rules":{_compact(rules)},'
        f'"spaces":{_spaces(board)},"tablet":[%s],"solution":[%s]}}\n'
        for number, board in enumerate(edition.data.boards, 1)
    ]
    block_text, turn_text = cache(_compact), cache(_turn)
    return "".join(
        templates[card.board]
        % (
            card.serial,
            code,
            *["true" if spikes else "false" for spikes in card.spikes],
            ",".join(map(block_text, card.tablet)),
            ",".join(map(turn_text, card.solution)),
        )
        for card, code in zip(cards, codes, strict=True)
    ).encode()


def csv_bytes(cards: Iterable[Card]) -> bytes:
    """Spaces part the blocks and the traps, so that a spreadsheet keeps them as text."""
    rows = ["serial,board,tablet,spikes"]
    for card in cards:
        tablet = " ".join("".join(map(str, block)) for block in card.tablet)
        spikes = " ".join("01"[has] for has in card.spikes)
        rows.append(f"{card.serial},{card.board + 1},{tablet},{spikes}")
    return "\n".join([*rows, ""]).encode()


def _spaces(board: Board) -> str:
    """With a gap for each trap's spikes."""
    spaces = [
        {"id": index, "kind": space.kind}
        | ({"spikes": "%s"} if space.kind == "trap" else {})
        | {"next": space.next}
        for index, space in enumerate(board.spaces)
    ]
    return _compact(spaces).replace('"%s"', "%s")


def _turn(moves: tuple[Move, ...]) -> str:
    return _compact([move._asdict() for move in moves])


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
