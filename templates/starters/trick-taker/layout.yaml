# How the cards look. `theme.deep` and `title_font` come from `colours` and `fonts` in game.yaml.
format: 1
extends: playing
size: bridge

let:
  accent: "{{ theme.deep }}"
  hue: "{{ {'Sun': '#a85a00', 'Rain': '#1f58a8', 'Frost': '#6a3d9a', 'Leaf': '#23703a'}[suit] or accent }}"
  sky: "{{ {'Sun': '#fbd27a', 'Rain': '#9cc6ee', 'Frost': '#cfc0ea', 'Leaf': '#aedba4'}[suit] or '#c9d6df' }}"

front:
  fill: "{{ 'white' if card.low_ink else sky ~ ', ' ~ (sky | lighten(0.45)) }}"
  font: Source Sans 3
  colour: "#28324a"
  layers:
    clouds: {picture: art/clouds.svg, left: 0, right: 0, bottom: 0, height: 36mm}
    corner:  # all that matters shows when the hand is fanned
      left: 3mm
      top: 3mm
      width: 11mm
      fill: white
      radius: 5.5mm
      padding: 1.5mm 0 2.2mm 0
      gap: 0.5mm
      align: centre
      column:
        number: {text: "{{ rank }}", font: "{{ title_font }}", size: 27, weight: 700, leading: 0.9, colour: "{{ hue }}", max_lines: 1}
        suit_sign: {icon: "{{ card.sign }}", colour: "{{ hue }}", width: 7mm, height: 7mm}
    prize:
      if: points | number != 0
      text: "{{ '+' if points | number > 0 else '' }}{{ points | replace('-', '−') }} {points}"
      size: 15
      weight: 700
      leading: 1
      fill: "{{ 'white' if points | number > 0 else '#28324a' }}"
      colour: "{{ '#28324a' if points | number > 0 else 'white' }}"
      radius: 4mm
      padding: 1.4mm 2.4mm
      right: 3mm
      top: 3mm
    art: {picture: "{{ card.picture or 'art/vane.svg' }}", fit: contain, top: 17mm, right: 3mm, width: 45mm, height: 45mm}
    words:
      left: 4mm
      right: 4mm
      bottom: 4mm
      height: 20mm
      gap: 0.9mm
      align: centre
      valign: middle
      column:
        title: {text: "{{ name }}", font: "{{ title_font }}", italic: true, size: 17, weight: 600, leading: 1, max_lines: 1}
        house: {text: "{{ rank }} OF {{ suit | upper }}", size: 7.5, weight: 700, tracking: 0.12, colour: "{{ hue }}"}
        rules: {text: "{{ text }}", size: 9.5, leading: 1.05}
        notes:  # any column that you add
          repeat: card.lines
          if: item.label not in ['Suit', 'Rank', 'Points']
          text: "{{ item.label }}: {{ item.value }}"
          size: 8
    stamp: {if: card.stamp, text: "{{ card.id }} · {{ card.revision }}", size: 6, colour: black, fill: white, padding: 0 1mm, right: 5mm, bottom: 1.5mm}

back:
  fill: white
  layers:
    hill: {picture: "{{ 'art/vane.svg' if card.low_ink else 'art/back.svg' }}", fit: "{{ 'contain' if card.low_ink else 'cover' }}"}
    game:
      text: "{{ card.game }}"
      font: "{{ title_font }}"
      italic: true
      size: 20
      weight: 700
      max_lines: 1
      align: centre
      colour: "#28324a"
      fill: white
      shape: ribbon
      padding: 1mm 5mm
      bottom: 6mm
      width: 49mm
    own_back: {picture: "{{ card.back_picture }}"}
