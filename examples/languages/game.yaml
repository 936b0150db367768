title: Market Day
description: Buy low in the morning, and sell high before the bell.
needs: [Twenty coins or buttons]
assembly: [Cut out the cards and shuffle them.]
decks:
  stalls:
    cards: cards.csv
    layout: storybook
    back: Market Day
