title: Quiz Night
decks:
  quiz: {cards: quiz.csv}
  boats: {cards: boats.csv, layout: modern}
  faces: {cards: faces.csv}
  book: {cards: book.xlsx}
tiles:
  shore:
    layout: storybook
    pieces:
      - {name: Guard, text: Stop one attacker., picture: guard.png}
