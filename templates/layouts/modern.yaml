# Flat colour, art to the edge and condensed type, for strategy and party games.
format: 1
extends: plain

let:
  accent: "{{ card.tint or '#1f5f99' }}"
  title_font: Oswald
  band: "{{ 'white' if card.low_ink else accent }}"
  field: "{{ deep | darken(0.45) }}"
  on_band: "{{ deep if card.low_ink else accent | readable }}"

change:
  frame:
    stroke: none
    radius: 0
    fill: "{{ deep if card.low_ink else accent }}"
    left: "{{ '4.9mm' if card.low_ink else 0 }}"
    right: "{{ '4.9mm' if card.low_ink else 0 }}"
    top: ""
    bottom: "{{ '3mm' if card.low_ink else 0 }}"
    height: "{{ '0.4mm' if card.low_ink else '3.4mm' }}"
  face:
    padding: 0 0 3.4mm 0
    gap: 0
  header:
    if: has_title or cost
    height: "{{ '16.6mm' if named or cost else '6.6mm' }}"
    padding: 5.2mm 4.9mm 1.4mm 4.9mm
    fill: "{{ band }}"
    colour: "{{ on_band }}"
  title:
    size: 16
    weight: 500
    tracking: 0.01
  cost:
    width: "{{ '9.5mm' if cost | length < 3 else '' }}"
    height: 9.5mm
    radius: 4.75mm
    fill: white
    stroke: "{{ deep if card.low_ink else 'none' }}"
    colour: "{{ deep }}"
    size: "{{ 15 if cost | length < 3 else 10 }}"
    weight: 600
  art:
    height: "{{ '45%' if brief else '40%' if card.picture else '33%' }}"
    fill: "{{ figure_ground or ('none' if card.low_ink else accent | lighten(0.86) if card.picture else field) }}"
    pattern: "{{ 'none' if card.low_ink or card.picture or card.ground else 'stripes' }}"
    pattern_colour: "{{ deep | darken(0.38) }}"
  emblem:
    colour: "{{ deep if card.low_ink else 'white' }}"
    padding: 4mm
  badge:
    right: 4.9mm
    bottom: 2mm
  type:
    text: "{{ type | upper }}"
    font: "{{ title_font }}"
    fill: "{{ 'none' if card.low_ink else '#f2b632' }}"
    colour: "{{ deep if card.low_ink else '#14181f' }}"
    padding: 1.1mm 4.9mm
    weight: 500
    size: 8
    tracking: 0.07
  body:
    padding: "{{ '4mm' if name_only else '2.4mm' }} 4.9mm 1.8mm 4.9mm"
  word:
    size: 25
    weight: 500
    colour: "{{ deep }}"
  line:
    fill: "{{ 'none' if card.low_ink else accent | lighten(0.88) }}"
    stroke: "{{ '#b5b5b5' if card.low_ink else 'none' }}"
    radius: 0.5mm
  stamp:
    fill: "{{ band }}"
    colour: "{{ on_band }}"
    radius: 0
    right: 3.1mm
    bottom: "{{ '1.9mm' if card.low_ink else '0.95mm' }}"

  back:
    fill: "{{ 'white' if card.low_ink else '#14233a' }}"
    pattern: "{{ 'none' if card.low_ink else 'stripes' }}"
    pattern_colour: "#1b2e4b"
  back_frame:
    stroke: "{{ '#14233a' if card.low_ink else 'none' }}"
    radius: 0
  back_middle:
    padding: "{{ '8mm' if card.low_ink else '8mm 0' }}"
  back_words:
    fill: "{{ 'none' if card.low_ink else '#f2b632' }}"
    colour: "#14233a"
    padding: "{{ 0 if card.low_ink else '6mm' }}"
    size: "{{ 23 if card.back_text | length < 40 else 12 }}"
    weight: "{{ 500 if card.back_text | length < 40 else 400 }}"
