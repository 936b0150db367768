let:
  gilt: "{{ deep if card.low_ink else theme.gold }}"
  paper: "{{ 'white' if card.low_ink else theme.paper }}"
  aged: "{{ 'white' if card.low_ink else theme.paper | mix(theme.gold, 0.16) }}"

  # A card that names no colour has the game's frame. Its type shows in its art and its label.
  framing: "{{ accent if colour else theme.main }}"

change:
  frame:
    fill: "{{ 'none' if card.low_ink else framing ~ ',' ~ framing | darken(0.38) }}"
    pattern_colour: "{{ framing | mix(theme.gold, 0.25) }}"
  front: {fill: "{{ 'white' if card.low_ink else theme.main | darken(0.25) }}"}
  cost:
    fill: "{{ 'white' if card.low_ink else theme.gold | lighten(0.6) ~ ',' ~ theme.gold }}"
  type: {fill: "{{ 'white' if card.low_ink else deep | darken(0.25) }}"}
  back: {fill: "{{ 'white' if card.low_ink else theme.main | darken(0.25) }}"}
  back_frame:
    fill: "{{ 'none' if card.low_ink else theme.main ~ ',' ~ theme.main | darken(0.35) }}"
    pattern_colour: "{{ theme.main | mix(theme.gold, 0.35) }}"
  back_words:
    stroke: "{{ theme.deep if card.low_ink else theme.gold }}"
    colour: "{{ theme.deep }}"
