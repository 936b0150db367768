# How the cards look. `theme.deep` and `title_font` come from `colours` and `fonts` in game.yaml.
format: 1
extends: classic

let:
  accent: "{{ theme.deep }}"
  night: "#1d2a52"
  gold: "#f0b23a"
  cream: "{{ 'white' if card.low_ink else '#fff6e0' }}"
  hue: "{{ {'Starter': '#7a6a55', 'Stall': '#1f7570', 'Artist': '#b92c28', 'Animal': '#99620a'}[type] or card.tint or accent }}"
  wash: "{{ hue | vivid(0.78) | mix(hue, 0.15) }}"

front:
  fill: "{{ 'white' if card.low_ink else hue }}"
  font: Source Sans 3
  colour: "{{ night }}"
  layers:
    poster:
      left: 3.2mm
      top: 3.2mm
      right: 3.2mm
      bottom: 3.2mm
      fill: "{{ cream }}"
      stroke: "{{ night }}"
      stroke_width: 0.5mm
      column:
        title:
          text: "{{ name | upper }}"
          font: "{{ title_font }}"
          size: 12.5
          weight: 800
          colour: "{{ hue }}"
          height: 10mm
          padding: "{{ '1mm 1.5mm 0 12mm' if cost else '1mm 2mm 0 2mm' }}"
          leading: 0.92
          align: centre
          valign: middle
        stage:
          height: 39mm
          min_height: 22mm
          fill: "{{ 'white' if card.low_ink else wash }}"
          pattern: "{{ 'none' if card.low_ink else 'rays' }}"
          pattern_colour: "{{ wash | lighten(0.35) }}"
          stroke: "{{ night }}"
          stroke_width: 0.3mm
          padding: 1.2mm 1mm 0 1mm
          layers:
            art: {picture: "{{ card.picture or 'art/tent.svg' }}", fit: contain}
        billing:
          height: 5mm
          padding: 0 2mm
          gap: 1.5mm
          valign: middle
          row:
            kind: {text: "{{ type | upper }}", font: Oswald, size: 8, tracking: 0.06, colour: "{{ hue }}"}
            quip: {text: "{{ flavour }}", font: Vollkorn, italic: true, size: 7.5, align: right, max_lines: 1, grow: 1}
        rules: {text: "{{ text }}", size: 9, padding: 0.5mm 2mm}
        notes:  # any column that you add
          repeat: card.lines
          text: "{{ item.label }}: {{ item.value }}"
          size: 8
          padding: 0 2mm
        day:
          grow: 1
          fill: "{{ 'white' if card.low_ink else '#ffe19a' }}"
          stroke: "{{ night }}"
          stroke_width: 0.3mm
          padding: 0.8mm 1.5mm
          gap: 1.6mm
          valign: middle
          row:
            sun: {icon: art/sun.svg, width: 7mm, height: 7mm}
            by_day: {text: "{{ matinee or '—' }}", size: 10.5, leading: 1, grow: 1}
        dusk:
          grow: 1
          fill: "{{ 'white' if card.low_ink else night }}"
          colour: "{{ night if card.low_ink else 'white' }}"
          padding: 0.8mm 1.5mm
          gap: 1.6mm
          valign: middle
          row:
            moon: {icon: art/moon.svg, width: 7mm, height: 7mm}
            by_night: {text: "{{ evening or '—' }}", size: 10.5, leading: 1, grow: 1}
    price:
      text: "{{ cost }}"
      font: Oswald
      size: 15
      weight: 600
      leading: 1
      align: centre
      valign: middle
      shape: burst
      fill: "{{ 'white' if card.low_ink else gold }}"
      stroke: "{{ night }}"
      stroke_width: 0.4mm
      left: 3mm
      top: 3mm
      width: 12mm
      height: 12mm
    stamp: {if: card.stamp, text: "{{ card.id }} · {{ card.revision }}", size: 6, colour: black, fill: white, padding: 0 1mm, right: 5mm, bottom: 1.5mm}

back:
  fill: "{{ 'white' if card.low_ink else night }}"
  pattern: "{{ 'none' if card.low_ink else 'rays' }}"
  pattern_colour: "#2c3c70"
  layers:
    rim: {stroke: "{{ gold }}", stroke_width: 0.6mm, shape: notch, radius: 4mm, left: 5mm, top: 5mm, right: 5mm, bottom: 5mm}
    tent: {picture: art/tent.svg, top: 15mm, width: 46mm, height: 42mm}
    game:
      text: "{{ card.game | upper }}"
      font: "{{ title_font }}"
      size: 17
      weight: 800
      leading: 1
      colour: "{{ night if card.low_ink else gold }}"
      align: centre
      valign: middle
      top: 58mm
      width: 46mm
      height: 20mm
    own_back: {picture: "{{ card.back_picture }}"}
