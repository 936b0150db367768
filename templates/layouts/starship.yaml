# Lit panels on a dark hull, for science fiction.
format: 1
extends: plain

let:
  accent: "{{ card.tint or '#0f7f96' }}"
  title_font: Exo 2
  text_font: Exo 2
  glow: "{{ deep if card.low_ink else accent | vivid(0.68) }}"
  rim: "{{ glow }}"
  panel: "{{ 'white' if card.low_ink else deep | mix('#0b1018', 0.8) }}"
  ink: "{{ '#14181f' if card.low_ink else '#f2f6fa' }}"
  dim: "{{ '#4a4a50' if card.low_ink else '#bcc8d6' }}"
  light_ground: "{{ 'white' if card.low_ink else glow | lighten(0.88) ~ ',' ~ glow | lighten(0.55) }}"

change:
  front:
    fill: "{{ 'white' if card.low_ink else '#0b1018' }}"
    colour: "{{ ink }}"
    weight: 450
  frame:
    fill: "{{ 'none' if card.low_ink else deep | darken(0.3) ~ ', #0b1018,' ~ deep | darken(0.5) }}"
    pattern: "{{ 'none' if card.low_ink else 'grid' }}"
    pattern_colour: "{{ deep | darken(0.35) }}"
    stroke: "{{ glow }}"
    stroke_width: 0.35mm
    shape: bevel
    radius: 3.5mm
  face:
    padding: 4.9mm
    gap: 1.2mm
  header:
    height: 9mm
    padding: 0 0.3mm 0 1.6mm
  title:
    size: 12.5
    weight: 750
  cost:
    width: "{{ '8mm' if cost | length < 3 else '' }}"
    height: 9mm
    shape: "{{ 'hexagon' if cost | length < 3 else 'bevel' }}"
    radius: 2mm
    fill: "{{ 'white' if card.low_ink else glow }}"
    stroke: "{{ glow }}"
    stroke_width: 0.35mm
    colour: "#0b1018"
    weight: 800
  art:
    height: "{{ '46%' if brief else '42%' if card.picture else '34%' }}"
    fill: "{{ figure_ground or (panel if card.low_ink else panel ~ ',' ~ deep | darken(0.15)) }}"
    pattern: "{{ 'none' if card.low_ink or card.picture or card.ground else 'dots' }}"
    pattern_colour: "{{ deep | darken(0.2) }}"
    stroke: "{{ glow }}"
    shape: bevel
    radius: 2.4mm
  picture:
    shape: bevel
    radius: 2.4mm
  emblem:
    padding: 4mm
    colour: "{{ deep if card.low_ink else glow | lighten(0.55) }}"
  badge:
    fill: "{{ panel }}"
    stroke: "{{ glow }}"
    colour: "{{ glow }}"
    shape: bevel
    radius: 1.6mm
  type:
    text: "{{ type | upper }}"
    fill: "{{ 'none' if card.low_ink else glow }}"
    colour: "{{ deep if card.low_ink else '#0b1018' }}"
    shape: bevel
    radius: 1mm
    padding: 0.75mm 2.2mm
    size: 7.5
    tracking: 0.08
  body:
    if: has_words or line_count or not has_art
    fill: "{{ panel }}"
    stroke: "{{ '#9a9a9a' if card.low_ink else accent | mix(glow, 0.3) }}"
    stroke_width: 0.2mm
    shape: bevel
    radius: 2.4mm
    padding: 2.1mm 2.2mm
  word:
    size: 19
    colour: "{{ glow }}"
  rules:
    size: "{{ (12 if named else 14) if sparse else 9.75 if roomy else 8.75 }}"
  flavour:
    size: "{{ 9 if sparse else 7.5 }}"
    colour: "{{ dim }}"
  line:
    stroke: "{{ glow }}"
    shape: bevel
    radius: 0.8mm
    size: "{{ 9 if line_count < 4 else 7.5 }}"
    leading: 1.15
  label:
    colour: "{{ dim }}"
  stamp:
    fill: "{{ 'white' if card.low_ink else '#0b1018' }}"
    colour: "{{ ink }}"
    right: 7.5mm

  back:
    fill: "{{ 'white' if card.low_ink else '#0b1018' }}"
  back_frame:
    fill: "{{ 'none' if card.low_ink else '#0d4152, #0b1018, #0d4152' }}"
    pattern: "{{ 'none' if card.low_ink else 'grid' }}"
    pattern_colour: "#14566a"
    stroke: "{{ '#0d4152' if card.low_ink else '#6fd6ea' }}"
    shape: bevel
    radius: 5mm
  back_words:
    fill: "{{ 'none' if card.low_ink else '#0b1018' }}"
    stroke: "{{ '#0d4152' if card.low_ink else '#6fd6ea' }}"
    colour: "{{ '#0d4152' if card.low_ink else '#e4f9fd' }}"
    shape: bevel
    radius: 3mm
    padding: 5mm 3mm
