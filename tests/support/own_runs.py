"""Designers' runs of every kind, and ways to deal them wrongly."""

import json
from pathlib import Path

import ludopress
from ludopress.declarative.copies.kind import ANY_KIND
from ludopress.declarative.copies.printer import Printer
from ludopress.generators.streams import Stream
from tests.support.big_runs import record_lines

SEED = "a secret of some length"
PRIZES = "prizes: {Hamper: 1, Mug: 2, Sticker: 3}"
RUNS = {
    "match": f"count: 12, ticket: {{{PRIZES}}}",
    "reveal": f"count: 12, ticket: {{{PRIZES}, play: reveal}}",
    "lucky": f"count: 12, ticket: {{{PRIZES}, play: lucky number}}",
    "75": "count: 4, bingo: 75",
    "90": "count: 2, bingo: 90",
    "words": "count: 4, bingo: {words: words.csv, grid: 3x3}",
    "values": """count: 2, values: {
        goals: {pick: 2, from: words.csv}, bonus: {number: 2..12},
        field: {grid: 4x3, holds: {Tree: 3, Pond: 2}},
        island: {map: {grid: 5x4, terrain: {
            sea: 3, forest: {count: 5, spread: joined}, peak: {count: 2, spread: apart}}}},
        caves: {maze: {grid: 5x4, loops: 1, finds: [Key]}}}""",
    "pack": """count: 3, pack: {from: set, slots: [
        {count: 3, where: {Rarity: common}}, {where: {rarity: [rare, mythic]}}]}""",
}
WORDS = "word\nApple\nBrass band\nCafé\nDrum\nEel\nFig\nGoose\nHat\nIgloo\nJam\nKite\nLamp\n"
CARDS = "name,rarity\n" + "".join(f"Imp {n},common\n" for n in range(12))
CARDS += "Wyrm,rare\nOgre,rare\nTitan,mythic\n"


def spec(run, folder=None):
    """A game's folder, with one of RUNS or with the keys of a run."""
    folder = Path(folder or (run if run in RUNS else "game"))
    folder.mkdir(exist_ok=True)
    keys = RUNS.get(run, run)
    decks = "decks: {set: {cards: cards.csv}}\n" * ("pack:" in keys)
    files = {"game.yaml": f"title: Fair\n{decks}run: {{{keys}}}\n"}
    for name, text in (files | {"words.csv": WORDS, "cards.csv": CARDS}).items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def dealt(run, out="run", **options):
    return ludopress.deal(spec(run), out=out, **{"seed": SEED} | options).folder


def values_of(edition, serials, seed=SEED):
    """Without a folder."""
    return [copy.values for copy in ANY_KIND.deal(edition, Stream(seed), serials)]


def records(folder):
    return list(map(json.loads, record_lines(Path(folder))))


def number(folder, serial):
    return next(f"{serial:06}-{r['code']}" for r in records(folder) if r["serial"] == serial)


def rewrite(folder, changed):
    """Returns the file, which is then named alone, as its checksum no longer holds."""
    file = Path(folder, "private/cards.jsonl")
    file.write_text("".join(json.dumps(record) + "\n" for record in changed), encoding="utf-8")
    return file


def misprinting(monkeypatch, change):
    """While it lasts, ``change`` takes the true ``cards``, the copies and their codes."""
    true = Printer.cards
    monkeypatch.setattr(
        Printer,
        "cards",
        lambda self, copies, codes: change(
            lambda *given: true(self, *given), list(copies), list(codes)
        ),
    )
