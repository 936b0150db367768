let:
  accent: "{{ card.tint or theme.main }}"
  cream: "{{ 'white' if card.low_ink else theme.paper }}"

change:
  front:
    fill: "{{ 'white' if card.low_ink else theme.main }}"
    pattern_colour: "{{ theme.main | lighten(0.45) }}"
  cost: {fill: "{{ 'white' if card.low_ink else theme.gold | lighten(0.15) }}"}
  back:
    fill: "{{ 'white' if card.low_ink else theme.main }}"
    pattern_colour: "{{ theme.main | lighten(0.45) }}"
  back_words: {colour: "{{ theme.deep }}"}
