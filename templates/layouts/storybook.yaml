# Round, bright and friendly, for family games and flash cards.
format: 1
extends: plain

let:
  accent: "{{ card.tint or '#0f8a86' }}"
  title_font: Fredoka
  text_font: Fredoka
  lengthy: "{{ card.deck_text == 'long' }}"
  bright: "{{ accent | vivid(0.62) }}"
  cream: "{{ 'white' if card.low_ink else '#fffaf0' }}"
  light_ground: "{{ 'white' if card.low_ink else accent | vivid(0.92) }}"

change:
  front:
    fill: "{{ 'white' if card.low_ink else bright }}"
    pattern: "{{ 'none' if card.low_ink else 'dots' }}"
    pattern_colour: "{{ accent | vivid(0.85) }}"
    colour: "#33283a"
  frame:
    fill: "{{ cream }}"
    stroke: "{{ deep }}"
    stroke_width: 0.55mm
    radius: 5.5mm
    left: 3.3mm
    top: 3.3mm
    right: 3.3mm
    bottom: 3.3mm
  face:
    padding: 5.2mm 5.4mm
    gap: 1.3mm
    align: centre
  header:
    height: 9.5mm
    gap: 0.8mm
  title:
    size: 15
    weight: 600
    colour: "{{ deep }}"
    leading: 0.98
  cost:
    before: title
    width: "{{ '9.5mm' if cost | length < 3 else '' }}"
    height: 9.5mm
    shape: "{{ 'burst' if cost | length < 3 else 'rect' }}"
    fill: "{{ 'white' if card.low_ink else '#ffd84a' }}"
    stroke: "#33283a"
    stroke_width: 0.3mm
    weight: 600
  art:
    fill: "{{ figure_ground or ('none' if card.low_ink else accent | vivid(0.92)) }}"
    pattern: "{{ 'none' if card.low_ink or card.picture or card.ground else 'rays' }}"
    pattern_colour: "{{ accent | vivid(0.85) }}"
    stroke: "{{ deep }}"
    stroke_width: 0.45mm
    radius: 4mm
  picture:
    radius: 4mm
  badge:
    stroke: "{{ deep }}"
    stroke_width: 0.35mm
  type:
    width: "{{ '62%' if type | length < 18 else '100%' }}"
    fill: "{{ 'none' if card.low_ink else deep }}"
    stroke: "{{ deep }}"
    colour: "{{ deep if card.low_ink else 'white' }}"
    radius: 2.6mm
    padding: 0.8mm 2mm
    weight: 500
    size: 9
  words:
    valign: middle
    align: "{{ 'start' if lengthy and not name_only else 'centre' }}"
  word:
    size: 23
    weight: 600
    colour: "{{ deep }}"
  rules:
    leading: 1.12
  flavour:
    font: Caveat
    italic: false
    weight: 600
    size: "{{ 13 if sparse else 11 }}"
    min_size: 8
    leading: 0.9
    colour: "{{ deep }}"
  lines:
    align: centre
  line:
    fill: "{{ 'none' if card.low_ink else accent | vivid(0.92) }}"
    stroke: "{{ '#b5b5b5' if card.low_ink else 'none' }}"
    radius: 2mm
    padding: 0.45mm 1.6mm
  value:
    weight: "{{ 400 if item.long else 600 }}"
  stamp:
    fill: "{{ cream }}"
    stroke: "{{ deep }}"
    radius: 1.2mm
    right: 9mm
    bottom: 2.1mm

  back:
    fill: "{{ 'white' if card.low_ink else '#f08a5d' }}"
    pattern: "{{ 'none' if card.low_ink else 'scales' }}"
    pattern_colour: "#ffd2b0"
  back_frame:
    stroke: "{{ '#b8431a' if card.low_ink else '#fffaf0' }}"
    stroke_width: 0.9mm
    radius: 5mm
  back_words:
    fill: "{{ cream }}"
    colour: "#9c3510"
    radius: 6mm
    padding: 6mm 3mm
    weight: "{{ 600 if card.back_text | length < 40 else 400 }}"
