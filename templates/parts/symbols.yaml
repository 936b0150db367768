# A card of strewn symbols. Each place is: left, top, width, height, angle, colour, lines.
format: 1
extends: piece
size: 80x80mm

let:
  card.places: ""
  card.icons: ""
  card.pictures: ""
  card.words: ""

front:
  fill: "{{ 'white' if card.low_ink else theme.deep }}"
  align: centre
  layers:
    panel:
      shape: "{{ card.shape }}"
      radius: 3mm
      left: 2.6mm
      right: 2.6mm
      top: "{{ 3 if card.shape == 'hexagon' else 2.6 }}"
      bottom: "{{ 3 if card.shape == 'hexagon' else 2.6 }}"
      fill: "{{ paper }}"
      stroke: "{{ theme.deep if card.low_ink else theme.gold }}"
      stroke_width: "{{ 0.3 if card.low_ink else 0.8 }}"
    symbol:
      repeat: card.places or 0
      left: "{{ (item | split)[0] }}"
      top: "{{ (item | split)[1] }}"
      width: "{{ (item | split)[2] }}"
      height: "{{ (item | split)[3] }}"
      rotate: "{{ (item | split)[4] }}"
      colour: "{{ (item | split)[5] }}"
      layers:
        icon: {icon: "{{ card.icons[item.number - 1] }}"}
        art: {picture: "{{ card.pictures[item.number - 1] }}", fit: contain}
        word:
          text: "{{ card.words[item.number - 1] }}"
          font: "{{ title_font }}"
          weight: "{{ theme.weight }}"
          colour: "{{ (item | split)[5] | deepen }}"
          size: "{{ 6 + (item | split)[3] * 2.4 / (item | split)[6] }}"
          max_lines: "{{ (item | split)[6] }}"
          leading: 1.12
          valign: middle
    stamp:
      if: card.stamp
      text: "{{ card.id }} · {{ card.revision }}"
      font: Source Sans 3
      size: 6
      leading: 1
      max_lines: 1
      width: 17mm
      height: 2.3mm
      left: -5.1mm
      rotate: -90
      fill: "{{ paper }}"
      colour: "#1b1b1f"
      valign: middle
