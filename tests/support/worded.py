"""A game with one of everything, in which to word any phrase or any rules."""

import yaml

from ludopress.base.problems import Place, Problems
from ludopress.rules.program import Material
from ludopress.rules.reading import Sheet, read_program
from ludopress.rules.wording import Wording, markdown
from ludopress.spec.nodes import Node

SAMPLER = """
counters: {coins: 3, gold: 0, life: 10, bottles of rum: 0, bid: 0, debt: 0}
shared: {trumps: no suit, dealer: nobody, pot: 0, prize: no card}
marks: {damage: 0, shield: 0, captor: nobody}
piles:
  deck: face down, holds cards, refills from discards
  hand: each, private
  field: each, in play
  discards: face up
  market: face up
  row: face up, 3 piles
  lane: each, face up, 2 piles
  cup: face up, holds bones
  tray: each, face up
terms:
  cheap: its cost is at most 2
  worth: its cost plus its attack
  wealth: coins plus gold
  rich: wealth is at least 10
  can follow: you have a card in hand whose suit is trumps
  quota: 12 minus the number of players
  drought: deck is empty and discards are empty
  balanced: the total cost of the group is 15
  grade: 3 if it is an item, 1 if it is red, otherwise 0
actions:
  play it: move it to field, do its effect
  discard it: move it to discards
  buy it: pay coins equal to its cost, move it to hand
  pick up it: move it to hand
  rest: gain 1 life, lose 1 gold, gain 1 bottle of rum, subtract 1 from debt
turn: play a card in hand
win: most coins
"""
STRUCTURES = """
turn:
play:
  - take turns from dealer until pot is 3:
      - choose:
          - [draw 2 cards, discard a card in hand]
          - if you are rich: [lose 2 coins, draw 1 card]
          - first possible: [buy a card in market, rest, draw 1 card]
      - you may: [pay 1 coin, draw 1 card]
      - if gold is 0: rest
      - otherwise if gold is 1: draw 1 card
      - otherwise: stop
      - repeat while deck is not empty: draw 1 card
      - the dealer: discard a card in hand or rest
      - others: pay 1 coin, draw 1 card
      - if you have an ace in hand: [show hand, gain 1 coin]
      - repeat: [draw 1 card, "if hand is empty, stop"]
  - together: [draw 1 card, discard a card in hand]
  - each player from the first player: play a card in hand or discard a card in hand
  - the dealer: you may rest
  - for each wolf as hunter: [hunter gains 1 damage, add 1 to pot]
"""
"""Rules with every structure."""
_COLUMNS = ("Name", "Type", "Suit", "Rank", "Colour", "Cost", "Attack")
_CARDS = (
    ("Wolf", "Creature", "Hearts", "Two", "Red", "1", "2"),
    ("Owl", "Creature", "Clubs", "Ten", "Orange", "2", "1"),
    ("Ace of Spades", "Item", "Spades", "Ace", "Red", "5", ""),
)
_BONES = Sheet("bones", ("name",), (("Skull",), ("Axe",)), (2, 4), {"name": "name"}, dice=3)


def sampler(rules="", cells=(), *, column="Effect", players=(3, 4), teams=0, **options):
    """``rules`` replace the sampler's keys. Each of ``cells`` is on a card of its own, in order."""
    given = yaml.safe_load(SAMPLER) | (yaml.safe_load(rules) or {})
    given = {key: body for key, body in given.items() if body is not None}
    rows = [(f"Card{n}", *_CARDS[0][1:], cell) for n, cell in enumerate(cells)]
    rows += [(*card, "") for card in _CARDS]
    spare = [] if column == "Effect" else ["Effect"]
    cards = Sheet(
        "cards",
        (*_COLUMNS, column, *spare),
        [(*row, *[""] * len(spare)) for row in rows],
        [1 if row[0] == "Ace of Spades" else 3 for row in rows],
        {"Name": "name"},
    )
    problems, table = Problems(), Material(players=players, teams=teams)
    program = read_program(Node.of(given, Place("")), [cards, _BONES], table, problems, **options)
    problems.stop_if_failed()
    return program


def text_of(sections):
    return "\n".join(line for line in markdown(sections, str) if line)


def section(program, heading):
    """Of the rulebook, as Markdown without its heading."""
    found = [part for part in Wording(program).rulebook() if part.heading == heading]
    return text_of(found).partition("\n")[2]
