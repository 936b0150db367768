# The built-in card, with its title written on the sky.
extends: bingo
change:
  banner: {height: 30mm}
  view: {focus: 100% 60%}
  plate: {fill: none, stroke: none, padding: 0, left: 5mm, max_width: "{{ '90%' if card.low_ink else '47%' }}"}
  emblem: {if: card.low_ink, width: 19mm, height: 19mm}
  title: {size: 26, weight: 600, colour: "{{ ink if card.low_ink else '#ffe9a8' }}"}
