# How the cards look. `theme.deep` and `title_font` come from `colours` and `fonts` in game.yaml.
format: 1
extends: storybook
size: poker landscape

let:
  accent: "{{ theme.deep }}"
  ink: "#3b2f2f"
  hue: "{{ {'Home': '#b5482f', 'Shop': '#24608f', 'Garden': '#2f7040', 'Folly': '#6b4392'}[type] or card.tint or accent }}"
  wallpaper: "{{ {'Home': 'stripes', 'Shop': 'grid', 'Garden': 'lattice'}[type] or 'dots' }}"
  sign: "{{ {'Home': 'house', 'Shop': 'shop', 'Garden': 'oak-leaf', 'Folly': 'crown'}[type] or 'dot' }}"

# The walls run from edge to edge, so that cards laid one above another make a tower.
front:
  fill: "{{ 'white' if card.low_ink else '#c9785a' }}"
  font: Fredoka
  colour: "{{ ink }}"
  layers:
    walls: {if: not card.low_ink, picture: art/walls.svg}
    room:
      left: 5.5mm
      top: 3mm
      right: 5.5mm
      bottom: 3mm
      fill: "{{ 'white' if card.low_ink else '#fffaf0' }}"
      stroke: "{{ ink }}"
      stroke_width: 0.5mm
      column:
        beam:
          height: 9mm
          fill: "{{ 'white' if card.low_ink else hue }}"
          colour: "{{ hue if card.low_ink else 'white' }}"
          padding: 0 1.2mm
          gap: 1.6mm
          valign: middle
          row:
            price:
              if: cost != ''
              fill: white
              colour: "{{ ink }}"
              radius: 1.5mm
              padding: 0.7mm 1.2mm
              gap: 0.6mm
              valign: middle
              row:
                price_number: {text: "{{ cost }}", size: 14, weight: 600, leading: 1}
                brick: {icon: bricks, width: 5mm, height: 5mm}
            title: {text: "{{ name }}", size: 14, weight: 600, max_lines: 1, grow: 1}
            kind_sign: {icon: "{{ sign }}", width: 4.6mm, height: 4.6mm}
            kind: {text: "{{ type | upper }}", size: 9.5, weight: 600, padding: 0 1mm 0 0}
        inside:
          height: 33.2mm
          min_height: 20mm
          fill: "{{ 'white' if card.low_ink else hue | vivid(0.93) }}"
          pattern: "{{ 'none' if card.low_ink else wallpaper }}"
          pattern_colour: "{{ hue | vivid(0.87) }}"
          stroke: "{{ ink }}"
          stroke_width: 0.3mm
          layers:
            art: {picture: "{{ card.picture or 'art/empty-room.svg' }}", fit: contain}
        boards:
          grow: 1
          padding: 0.8mm 2mm
          gap: 2mm
          valign: middle
          row:
            worth:
              if: points != ''
              gap: 0.4mm
              valign: middle
              row:
                worth_number: {text: "{{ points }}", size: 19, weight: 600, leading: 1}
                star: {icon: points, width: 6mm, height: 6mm}
            words:
              grow: 1
              valign: middle
              align: centre
              column:
                rules: {text: "{{ text }}", size: 9.5, leading: 1.05}
                notes:  # any column that you add
                  repeat: card.lines
                  if: item.label not in ['Points']
                  text: "{{ item.label }}: {{ item.value }}"
                  size: 8
                quip: {text: "{{ flavour }}", font: Caveat, size: 10, weight: 600, leading: 0.95, colour: "{{ hue }}"}
    stamp: {if: card.stamp, text: "{{ card.id }} · {{ card.revision }}", size: 6, colour: black, fill: white, padding: 0 1mm, right: 5mm, bottom: 1.5mm}

back:
  fill: white
  layers:
    town: {if: not card.low_ink, picture: art/back.svg}
    game:
      text: "{{ card.game }}"
      font: "{{ title_font }}"
      size: 21
      weight: 600
      leading: 0.95
      colour: "{{ accent }}"
      halo: white
      align: centre
      valign: middle
      top: 15mm
      width: 34mm
      height: 24mm
    own_back: {picture: "{{ card.back_picture }}"}
