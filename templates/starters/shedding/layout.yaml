# How the cards look. `theme.deep` and `title_font` come from `colours` and `fonts` in game.yaml.
format: 1
extends: classic

let:
  accent: "{{ theme.deep }}"
  ink: "#1a1c22"
  gold: "#c79a36"
  up: "{{ arrow == 'Up' }}"
  # Cards that go up are light and cards that go down are dark, so they differ in any light.
  dark: "{{ not up and not card.low_ink }}"
  lettering: "{{ '#fbf4e2' if dark else ink }}"

front:
  fill: "{{ 'white' if card.low_ink else '#fbf4e2' if up else '#14332f' }}"
  font: Crimson Pro
  colour: "{{ lettering }}"
  layers:
    rim: {stroke: "{{ gold }}", stroke_width: 0.5mm, shape: notch, radius: 2mm, left: 3mm, top: 3mm, right: 3mm, bottom: 3mm}
    panel:
      left: 4.5mm
      top: 4.5mm
      width: 12mm
      align: centre
      gap: 0.6mm
      column:
        number: {text: "{{ floor }}", font: Oswald, size: 30, weight: 500, leading: 1, max_lines: 1}
        pointer: {shape: "{{ 'M5 0L10 8H0Z' if up else 'M5 8L10 0H0Z' }}", fill: "{{ '#b5333f' if up else '#e6bd5c' if dark else ink }}", width: 9.5mm, height: 8mm}
        way: {text: "{{ arrow | upper }}", font: Oswald, size: 8.5, tracking: 0.06}
    temper:
      left: 4.5mm
      top: 37mm
      width: 12mm
      height: 21mm
      align: centre
      valign: bottom
      gap: 0.7mm
      column:
        grumble: {repeat: gripes, icon: gripes, width: 6mm, height: 6mm, min_height: 2mm}
    doorway:
      left: 17.5mm
      top: 6mm
      right: 6mm
      height: 52mm
      shape: arch
      fill: "{{ 'white' if card.low_ink else '#e2b75c' if up else '#6fb5a5' }}"
      pattern: "{{ 'none' if card.low_ink else 'rays' }}"
      pattern_colour: "{{ '#edcd88' if up else '#8ec7b9' }}"
      stroke: "{{ gold }}"
      stroke_width: 0.9mm
      layers:
        art: {picture: "{{ card.picture or 'art/bell.svg' }}", left: 0, right: 0, bottom: 0.4mm, height: 42mm}
    words:
      left: 5.5mm
      right: 5.5mm
      top: 59.5mm
      bottom: 5mm
      align: centre
      valign: middle
      gap: 0.5mm
      column:
        title: {text: "{{ name }}", font: "{{ title_font }}", size: 16, weight: 700, leading: 1, max_lines: 1}
        rules: {text: "{{ text }}", size: 10.5, weight: 500, leading: 1}
        notes:  # any column that you add
          repeat: card.lines
          if: item.label not in ['Floor', 'Arrow', 'Gripes']
          text: "{{ item.label }}: {{ item.value }}"
          size: 8
        quip: {text: "{{ flavour }}", size: 9.5, italic: true, colour: "{{ '#e6bd5c' if dark else accent }}"}
    stamp: {if: card.stamp, text: "{{ card.id }} · {{ card.revision }}", size: 6, colour: black, fill: white, padding: 0 1mm, right: 5mm, bottom: 1.5mm}

back:
  fill: white
  layers:
    doors: {if: not card.low_ink, picture: art/back.svg}
    rim: {stroke: "{{ gold }}", stroke_width: 0.5mm, shape: notch, radius: 2mm, left: 4mm, top: 4mm, right: 4mm, bottom: 4mm}
    game:
      text: "{{ card.game }}"
      font: "{{ title_font }}"
      size: 14
      weight: 700
      colour: "{{ ink if card.low_ink else '#e6bd5c' }}"
      align: centre
      valign: middle
      bottom: 6mm
      width: 51mm
      height: 13mm
    own_back: {picture: "{{ card.back_picture }}"}
