"""Small games whose balance is known, and faults to plant in the starters."""

import csv
from pathlib import Path

import ludopress

HIGH_CARDS = """\
title: High Cards
decks: {cards: {cards: cards.csv}}  # each player has all of them
rules:
  players: 2
  counters: {points: 0}
  piles: {deck: "each, face down, holds cards", hand: "each, private"}
  play:
    - everyone draws 5 cards
    - each player: gain points equal to the total worth of hand
  win: most points
"""
"""There is nothing to choose, so a card's edge can be worked out."""

STALLS = """\
title: Stalls
decks: {wares: {cards: cards.csv}}
rules:
  players: 2
  practice: 2000
  counters: {coins: 0, points: 0}
  piles:
    deck: face down, holds wares, refills from heap
    market: face up
    heap: face up
    shelf: each, in play
  actions:
    buy it: pay coins equal to its cost, gain points equal to its worth, move it to shelf
  turn:
    - gain 3 coins, move the top 4 cards in deck to market
    - buy a card in market or pass
    - move market to heap
  rounds: 8
  win: most points
"""
FAIR_WARES = {
    f"Ware {n}": (cost, 2 * cost) for n, cost in enumerate([2, 2, 3, 3, 4, 4, 5, 5, 6, 6])
}


def game(folder, spec, heading, rows):
    folder = Path(folder)
    folder.mkdir(exist_ok=True)
    (folder / "game.yaml").write_text(spec, encoding="utf-8")
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([heading, *rows])
    return folder


def high_cards(folder, worths, spec=HIGH_CARDS):
    return game(folder, spec, ["Name", "Worth", "Qty"], [[*card, 2] for card in worths.items()])


def stalls(folder, wares, spec=STALLS):
    rows = [[name, *numbers, 4] for name, numbers in wares.items()]
    return game(folder, spec, ["Name", "Cost", "Worth", "Qty"], rows)


def cards_of(result):
    return {card["name"]: card for card in result.as_json()["cards"]}


def standing_out(result):
    verdicts = {name: card["verdict"] for name, card in cards_of(result).items()}
    return {name: verdict for name, verdict in verdicts.items() if verdict in ("strong", "weak")}


def edit(folder, name, cells):
    path = Path(folder, "cards.csv")
    with path.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    (row,) = (row for row in rows if row["Name"] == name)
    assert set(cells) <= set(row)
    row.update(cells)
    game(folder, Path(folder, "game.yaml").read_text("utf-8"), row, map(dict.values, rows))


def planted(folder, starter, name, cells):
    ludopress.new(folder, starter=starter)
    edit(folder, name, cells)
    return folder


# Each has the card, its new cells, the verdict that it deserves, and whether the fault is gross.
FAULTS = {
    "deck-builder": [
        ("Elephant", {"Cost": "2"}, "strong", True),
        ("Human Cannonball", {"Cost": "3"}, "strong", True),
        ("Juggler", {"Evening": "gain 8 cheers"}, "strong", True),
        ("Carousel", {"Matinee": "gain 3 coins and 12 cheers"}, "strong", True),
        ("Fire Eater", {"Evening": ""}, "weak", True),
        ("Magician", {"Matinee": "", "Evening": ""}, "weak", True),
        ("Fire Eater", {"Cost": "4"}, "strong", False),
        ("Elephant", {"Cost": "5"}, "strong", False),
        ("Juggler", {"Evening": "gain 4 cheers"}, "strong", False),
        ("Fire Eater", {"Evening": "gain 3 cheers"}, "weak", False),
    ],
    "drafting": [
        ("Ballroom", {"Cost": "0"}, "strong", True),
        ("Box Room", {"Points": "10"}, "strong", True),
        ("Observatory", {"Effect": "gain 5 points for each card in tower"}, "strong", True),
        ("Beehives", {"Dusk bonus": "gain 6 points for each garden in tower"}, "strong", True),
        ("Ballroom", {"Points": "0"}, "weak", True),
        ("Tea Room", {"Points": "0", "Effect": ""}, "weak", True),
        ("Aquarium", {"Cost": "1"}, "strong", False),
        ("Bathroom", {"Points": "4"}, "strong", False),
        ("Library", {"Points": "5"}, "strong", False),
        ("Clockmaker", {"Points": "1"}, "weak", False),
    ],
    "battler": [
        ("Night Express", {"Cost": "1"}, "strong", True),
        ("Robot", {"Cost": "0"}, "strong", True),
        ("Pop Gun", {"When played": "others lose 12 life"}, "strong", True),
        ("Hopping Frog", {"Power": "8"}, "strong", True),
        ("Hopping Frog", {"Power": "0"}, "weak", True),
        ("Loose Marbles", {"When played": ""}, "weak", True),
        ("Robot", {"Cost": "2"}, "strong", False),
        ("Hopping Frog", {"Power": "4"}, "strong", False),
        ("Pop Gun", {"When played": "others lose 6 life"}, "strong", False),
        ("Night Express", {"Cost": "8"}, "weak", False),
    ],
}
