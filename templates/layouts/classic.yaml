# Parchment and gilt on a dark frame, for fantasy and history.
format: 1
extends: plain

let:
  accent: "{{ card.tint or '#7a3b28' }}"
  title_font: Vollkorn
  text_font: Crimson Pro
  gilt: "{{ deep if card.low_ink else '#d9b65f' }}"
  paper: "{{ 'white' if card.low_ink else '#fbf5e4' }}"
  aged: "{{ 'white' if card.low_ink else '#ecdfbe' }}"
  light_ground: "{{ paper }}, {{ aged }}"

change:
  front:
    fill: "{{ 'white' if card.low_ink else '#1d1815' }}"
    colour: "#241a12"
  frame:
    fill: "{{ 'none' if card.low_ink else accent ~ ',' ~ accent | darken(0.38) }}"
    pattern: "{{ 'none' if card.low_ink else 'lattice' }}"
    pattern_colour: "{{ accent | darken(0.45) }}"
    stroke: "{{ gilt }}"
    stroke_width: 0.3mm
    radius: 1.8mm
    left: 2.3mm
    top: 2.3mm
    right: 2.3mm
    bottom: 2.3mm
  face:
    padding: 4.3mm
    gap: 1.1mm
  header:
    height: 8.6mm
    gap: 1mm
  title:
    fill: "{{ paper }}, {{ aged }}"
    stroke: "{{ gilt }}"
    shape: notch
    radius: 1.1mm
    padding: 0.4mm 2.2mm
    size: 12
    align: centre
  cost:
    before: title
    width: "{{ '8.6mm' if cost | length < 3 else '' }}"
    height: 8.6mm
    radius: 4.3mm
    fill: "{{ 'white' if card.low_ink else '#f8e7a9, #cf9f3c' }}"
    stroke: "{{ deep if card.low_ink else '#3a2810' }}"
    stroke_width: 0.35mm
    weight: 800
  art:
    fill: "{{ figure_ground or ('none' if card.low_ink else deep | darken(0.6) ~ ',' ~ deep | darken(0.25)) }}"
    pattern: "{{ 'none' if card.low_ink or card.picture or card.ground else 'rays' }}"
    pattern_colour: "{{ deep | darken(0.15) }}"
    stroke: "{{ gilt }}"
    stroke_width: 0.35mm
  emblem:
    colour: "{{ deep if card.low_ink else '#f6e7bd' }}"
  badge:
    fill: "{{ paper }}"
    stroke: "{{ gilt }}"
  type:
    font: "{{ title_font }}"
    fill: "{{ 'white' if card.low_ink else '#241a12' }}"
    colour: "{{ deep if card.low_ink else '#f6e7bd' }}"
    stroke: "{{ gilt }}"
    shape: ribbon
    padding: 0.8mm 3mm
    size: 8
    weight: 600
    tracking: 0.03
    align: centre
  body:
    fill: "{{ paper }}, {{ paper }}, {{ aged }}"
    if: has_words or line_count or not has_art
    stroke: "{{ gilt }}"
    shape: notch
    radius: 1.5mm
    padding: 2mm 2.3mm
    gap: 1.2mm
  words:
    valign: middle
    align: "{{ 'centre' if centred or brief or name_only else 'start' }}"
    column:
      ornament:
        if: sparse or name_only
        before: word
        gap: 1.2mm
        valign: middle
        row:
          rule: {width: 11mm, height: 0.25mm, fill: "{{ deep }}"}
          jewel: {width: 2.6mm, height: 2.6mm, fill: "{{ deep }}", shape: diamond}
          second_rule: {width: 11mm, height: 0.25mm, fill: "{{ deep }}"}
  rules:
    size: "{{ (13.5 if named else 16) if sparse else 11.5 if roomy else 10.25 }}"
    leading: 1.06
  flavour:
    size: "{{ 10.5 if sparse else 9 }}"
    leading: 1
    colour: "#5a4530"
  lines:
    align: centre
  line:
    fill: "{{ 'none' if card.low_ink else '#fffdf6' }}"
    stroke: "{{ '#9a9a9a' if card.low_ink else '#b89b5a' }}"
    size: "{{ 10.5 if line_count < 4 else 8.75 }}"
    leading: 1
  label:
    colour: "#5a4530"
  stamp:
    fill: "{{ 'white' if card.low_ink else '#1d1815' }}"
    colour: "{{ '#241a12' if card.low_ink else '#f6e7bd' }}"
    bottom: 1.25mm

  back:
    fill: "{{ 'white' if card.low_ink else '#1d1815' }}"
  back_frame:
    fill: "{{ 'none' if card.low_ink else '#5a1f1b, #35110f' }}"
    pattern: "{{ 'none' if card.low_ink else 'lattice' }}"
    pattern_colour: "#8a5a30"
    stroke: "{{ '#5a1f1b' if card.low_ink else '#d9b65f' }}"
    shape: notch
    radius: 3mm
  back_words:
    fill: "{{ paper }}, {{ aged }}"
    stroke: "{{ '#5a1f1b' if card.low_ink else '#d9b65f' }}"
    stroke_width: 0.6mm
    shape: notch
    radius: 2.5mm
    padding: 5mm 3mm
    colour: "#35110f"
