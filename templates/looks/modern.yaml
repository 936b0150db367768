let:
  accent: "{{ card.tint or theme.main }}"
  # A card that names no colour has the game's band. Its type shows in its art.
  banding: "{{ accent if colour else theme.main }}"
  band: "{{ 'white' if card.low_ink else banding }}"
  on_band: "{{ deep if card.low_ink else banding | readable }}"

change:
  front: {fill: "{{ 'white' if card.low_ink else theme.paper }}"}
  frame: {fill: "{{ deep if card.low_ink else theme.main }}"}
  type: {fill: "{{ 'none' if card.low_ink else theme.gold }}"}
  back: {pattern_colour: "{{ theme.deep | lighten(0.08) }}"}
  back_frame: {stroke: "{{ theme.deep if card.low_ink else 'none' }}"}
  back_words:
    fill: "{{ 'none' if card.low_ink else theme.gold }}"
    colour: "{{ theme.deep if card.low_ink else '#14181f' }}"
