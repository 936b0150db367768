# Playing cards, to fan in the hand: the rank and the suit's sign in two corners, and pips between.
# A card with neither a rank nor a suit looks as it does in `plain`.
format: 1
extends: plain

let:
  title_font: Vollkorn
  indexed: "{{ card.index != '' or card.sign != '' }}"
  wordy: "{{ text_length > 0 or flavoured or (card.others or card.stats) }}"
  figure: "{{ card.emblem if card.emblem not in ('', card.sign) else card.figure }}"
  pipped: "{{ card.pips and not figure and not card.picture }}"
  index_size: "{{ 25 if card.index | length < 2 else 21 if card.index | length < 3 else 14 }}"

change:
  front:
    layers:
      corner:
        if: indexed
        before: stamp
        left: 3.2mm
        top: 3.8mm
        width: 9.4mm
        gap: 0.2mm
        align: centre
        colour: "{{ deep }}"
        column:
          index:
            text: "{{ card.index ~ '.' if card.index in ('6', '9') and not pipped else card.index }}"
            font: Source Sans 3
            size: "{{ index_size }}"
            weight: 700
            leading: 0.95
            tracking: -0.03
            max_lines: 1
          sign: {icon: "{{ card.sign }}", height: 6.4mm}
      far_corner:
        if: indexed
        before: stamp
        right: 3.2mm
        bottom: 3.8mm
        width: 9.4mm
        gap: 0.2mm
        rotate: 180
        align: centre
        colour: "{{ deep }}"
        column:
          index:
            text: "{{ card.index ~ '.' if card.index in ('6', '9') and not pipped else card.index }}"
            font: Source Sans 3
            size: "{{ index_size }}"
            weight: 700
            leading: 0.95
            tracking: -0.03
            max_lines: 1
          sign: {icon: "{{ card.sign }}", height: 6.4mm}
  frame:
    stroke: "{{ '#b5b5b5' if indexed or card.low_ink else deep }}"
    stroke_width: 0.25mm
  face:
    padding: "{{ '6.5mm 13mm' if indexed else '4.9mm' }}"
    column:
      pips:
        if: pipped
        before: type
        grow: 1
        height: 34mm
        min_height: 20mm
        layers:
          pip:
            repeat: card.pips
            icon: "{{ card.sign }}"
            colour: "{{ deep }}"
            width: 34%
            height: 22%
            left: "{{ item.label * 66 }}%"
            top: "{{ item.value * 78 }}%"
            rotate: "{{ 180 if item.value > 0.5 else 0 }}"
      court:
        if: indexed and not pipped and not card.picture
        before: type
        grow: 1
        height: 34mm
        min_height: 16mm
        fill: "{{ accent | lighten(0.92) if figure and not card.low_ink else 'none' }}"
        pattern: "{{ 'rays' if figure and not card.low_ink else 'none' }}"
        pattern_colour: "{{ accent | lighten(0.84) }}"
        stroke: "{{ deep if figure else 'none' }}"
        stroke_width: 0.4mm
        radius: 2mm
        colour: "{{ deep }}"
        layers:
          figure: {icon: "{{ figure or card.sign }}", padding: "{{ '9mm 2mm' if figure else '3mm' }}"}
          numeral:
            if: not figure and not card.sign
            text: "{{ card.index }}"
            font: "{{ title_font }}"
            size: 64
            weight: 700
            max_lines: 1
            align: centre
            valign: middle
          court_sign:
            if: figure
            icon: "{{ card.sign }}"
            width: 8mm
            height: 8mm
            right: 2mm
            top: 2mm
          far_court_sign:
            if: figure
            icon: "{{ card.sign }}"
            width: 8mm
            height: 8mm
            left: 2mm
            bottom: 2mm
            rotate: 180
  header:
    if: (card.caption if indexed else named and has_title) or cost
    height: "{{ '7mm' if indexed else '8mm' }}"
  title:
    if: indexed or has_title
    text: "{{ card.caption if indexed else name }}"
    size: "{{ 10.5 if indexed else 13 }}"
    align: "{{ 'centre' if indexed else 'start' }}"
    colour: "{{ deep }}"
  art:
    if: card.picture if indexed else has_art
    grow: "{{ 1 if indexed or not has_words else 0 }}"
  type:
    align: "{{ 'centre' if indexed else 'start' }}"
  body:
    if: wordy or not indexed
    grow: "{{ 0.001 if indexed else 1 if has_words or not has_art else 0 }}"
  words:
    if: (text_length or flavoured) if indexed else has_words
    align: "{{ 'centre' if indexed or centred or name_only else 'start' }}"
  word:
    if: name_only and not indexed
  rules:
    size: "{{ 10.5 if brief else 9.5 }}"
    weight: "{{ 600 if indexed and brief else 400 }}"
  lines:
    align: centre
  stamp:
    right: 14mm
