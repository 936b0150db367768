title: Photos
decks:
  photos:
    layout: plain
    cards:
      - {name: Pier, image: pier.png}
      - {name: Gull, image: framed.svg}
tokens:
  mark: {picture: pier.png}
