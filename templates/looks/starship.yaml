let:
  accent: "{{ card.tint or theme.main }}"
  hull: "{{ theme.deep | darken(0.45) }}"
  framing: "{{ deep if colour else theme.deep }}"

change:
  front: {fill: "{{ 'white' if card.low_ink else hull }}"}
  frame:
    fill: "{{ 'none' if card.low_ink else framing | darken(0.2) ~ ',' ~ framing | darken(0.6) }}"
    pattern_colour: "{{ framing }}"
    stroke: "{{ glow if card.low_ink else theme.gold }}"
  cost:
    fill: "{{ 'white' if card.low_ink else theme.gold }}"
    stroke: "{{ glow if card.low_ink else theme.gold }}"
  back: {fill: "{{ 'white' if card.low_ink else hull }}"}
  back_frame:
    fill: "{{ 'none' if card.low_ink else theme.deep ~ ',' ~ hull ~ ',' ~ theme.deep }}"
    pattern_colour: "{{ theme.deep | lighten(0.15) }}"
  back_words: {stroke: "{{ theme.deep if card.low_ink else theme.gold }}"}
