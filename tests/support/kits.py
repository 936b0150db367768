"""Card and dice games with rules, and the parts that they print."""

from collections import Counter
from pathlib import Path

from ludopress.app.load import LOADER
from ludopress.base.problems import reporting
from ludopress.kit import Printing
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.layout.scene import Page
from ludopress.spec.options import LoadOptions
from tests.support.decks import write
from tests.support.pages import page_texts

GAMES = Path(__file__).parents[1] / "rules" / "games"
SEVEN = ["crazy-eights", "emberfield", "hearts", "leduc", "pearl-divers", "picnic", "saltmarket"]

CARDS = """Name,Guild,Might,Qty,Effect,Bonus
Lamp,Amber,1,3,gain 2 coins,gain 4 fame
Rope,Jet,7,3,gain 3 fame,
"""
RULES = """
rules:
  players: 2-3
  practice: 32
  counters: {coins: 0, fame: 0}
  piles:
    deck: each, face down, holds wares, refills from bin
    hand: each, private
    bin: each, face up
  turn:
    - draw 1 card, move it to bin, do its effect, do its bonus
    - if the guild of the top card in bin is Jet: gain fame equal to the total might of bin
  rounds: 4
  win: most fame
"""


def market(deck="", more="", cards=CARDS, rules=RULES):
    """A small game in the working folder. ``deck`` adds keys to its deck."""
    write("cards.csv", cards)
    spec = f"title: Market\n{more}\ndecks:\n  wares: {{cards: cards.csv, {deck}}}{rules}"
    return write("game.yaml", spec)


class Kit:
    """A game as it is drawn. No bot plays it."""

    def __init__(self, source, printing=None, **options):
        with reporting() as problems:
            game, self.edition, _ = LOADER.open(source, LoadOptions(**options), problems)
            documents = game.draw(self.edition, printing or Printing(), problems)
        self.parts = [part for document in documents for part in document.components]
        self.warnings = [f"{problem.place}: {problem.message}" for problem in problems]

    def named(self, name):
        return [part for part in self.parts if part.name == name]

    def counts(self):
        found = Counter()
        for part in self.parts:
            found[part.name] += part.count
        return found

    def fronts(self, name):
        """The words on each, as a PDF reader finds them."""
        return words_on(Page(p.width, p.height, p.front) for p in self.named(name))

    def rulebook(self):
        return " ".join(words_on(self.named("rulebook")[0].faces))


def words_on(pages):
    return page_texts(pdf_bytes(list(pages), title=""))
