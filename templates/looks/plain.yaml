# What a game's `colours` change in every theme. The files beside this one add to it, each for its own.
let:
  accent: "{{ card.tint or theme.deep }}"

change:
  back: {fill: "{{ 'white' if card.low_ink else theme.deep }}"}
  back_frame: {stroke: "{{ theme.deep if card.low_ink else theme.gold }}"}
  back_words: {colour: "{{ theme.deep if card.low_ink else theme.paper }}"}
