title: Finished
decks:
  listed: {cards: cards.json}
  drawn: {cards: faces}
  paged: {cards: pages.pdf}
