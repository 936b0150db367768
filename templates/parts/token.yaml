# A coin of its own colour.
format: 1
extends: piece
size: 20x20mm

let:
  card.alone: ""
  ink: "{{ deep if card.low_ink or filled else accent | darken(0.15) | readable }}"
  # A set of one kind needs no name on each, and a tiny token has no room for one beside an icon.
  icon_only: "{{ card.emblem and (card.alone or not name or (w < 15.5 and not has_data)) }}"

change:
  front:
    fill: "{{ 'white' if card.low_ink else theme.rim or accent | darken(0.2) }}"
    colour: "{{ ink }}"
  panel:
    fill: "{{ 'none' if card.low_ink else accent | lighten(0.14) ~ ',' ~ accent }}"
    stroke: "{{ theme.gold if theme.rim and not card.low_ink else ink }}"
    stroke_width: 0.35mm
  face:
    top: "{{ 15 if card.emblem and not icon_only else 21 }}%"
    bottom: "{{ 10 if small and card.lines and not text else 21 }}%"
    gap: 0
  words: {gap: 0}
  title: {if: not icon_only}
  value: {size: "{{ em * 0.55 if card.lines | length == 1 and item.value | length < 4 else type_size }}"}
