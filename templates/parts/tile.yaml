# An icon, a name and any data, on a glow within a border of the tile's colour.
format: 1
extends: piece

change:
  panel:
    fill: "{{ 'none' if card.low_ink else accent | lighten(0.5) ~ ',' ~ accent | lighten(0.8) ~ ',' ~ theme.paper }}"
    pattern: "{{ 'none' if card.low_ink or text else 'rays' }}"
    pattern_colour: "{{ accent | lighten(0.76) }}"
