# The look of a tile. It reads the columns of land.csv by their names.
format: 1
extends: tile

let:
  accent: >-
    {{ {'Wood': '#5fae5a', 'Field': '#ecc44e', 'Hill': '#a9a3cc', 'Water': '#6cc2e8',
    'Town': '#ee9a74'}[type] or card.tint }}
  deep: "{{ theme.deep }}"

change:
  front:
    fill: "{{ 'white' if card.low_ink else '#f3e2b3' }}"
    layers:
      scene:
        before: stamp
        top: 13%
        width: 70%
        height: 45%
        layers:
          art: {picture: "{{ card.picture }}", fit: contain}
          stand_in: {if: not card.picture, icon: "{{ card.emblem }}", padding: 3mm}
      sign:
        before: stamp
        top: 58.5%
        width: 72%
        height: 7mm
        padding: 0 1.5mm
        radius: 3.5mm
        fill: "{{ paper }}"
        stroke: "{{ deep }}"
        stroke_width: 0.35mm
        text: "{{ '{' ~ type | lower ~ '} ' if type else '' }}{{ name }}"
        font: "{{ title_font }}"
        weight: 600
        size: 13
        max_lines: 1
        valign: middle
      scoring:
        before: stamp
        top: 71%
        width: 52%
        height: 7mm
        gap: 1mm
        font: "{{ title_font }}"
        weight: 600
        size: 13
        row:
          worth:
            if: points | number != 0
            text: "{{ points }}"
            width: 7mm
            shape: ellipse
            fill: "{{ 'white' if card.low_ink else deep }}"
            stroke: "{{ deep }}"
            colour: "{{ deep if card.low_ink else 'white' }}"
            valign: middle
          neighbours:
            if: beside
            text: "{{ '+' if bonus > 0 else '' }}{{ bonus | replace('-', '−') }} × {{ '{' ~ beside | lower ~ '}' }}"
            padding: 0 1.8mm
            radius: 3.5mm
            fill: "{{ paper }}"
            stroke: "{{ deep }}"
            max_lines: 1
            valign: middle
  panel:
    if: "true"
    left: 3.5%
    top: 3.5%
    right: 3.5%
    bottom: 3.5%
    fill: "{{ 'none' if card.low_ink else accent | lighten(0.62) ~ ',' ~ accent | lighten(0.15) ~ ',' ~ accent | darken(0.08) }}"
    pattern: none
    stroke: "{{ accent | darken(0.35) }}"
  picture: null
  face: null
  stamp: {bottom: 12%}
