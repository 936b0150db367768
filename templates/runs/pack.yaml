# The card that goes on top of a pack. It has the size and the back of the pack's cards.
format: 1
extends: base
size: poker

front:
  fill: "{{ solid }}"
  font: "{{ text_font }}"
  colour: "{{ ink }}"
  align: centre
  column:
    banner:
      grow: 1
      layers:
        view: {picture: "{{ theme.view }}", grow: 1}
        plate:
          left: 5mm
          right: 5mm
          top: 5mm
          height: 17mm
          padding: 1.5mm 2mm
          radius: 3mm
          fill: "{{ paper }}"
          stroke: "{{ ink }}"
          stroke_width: 0.6mm
          layers:
            title: {text: "{{ run.title }}", font: "{{ title_font }}", weight: "{{ theme.weight }}", size: 18, leading: 1, valign: middle}
        emblem:
          icon: "{{ theme.icon }}"
          top: 25mm
          width: 20mm
          height: 20mm
          padding: 4mm
          shape: burst
          fill: "{{ 'white' if card.low_ink else gold }}"
          stroke: "{{ ink }}"
    body:
      height: 21mm
      padding: 2mm 4mm 1.5mm 4mm
      colour: "{{ on_solid }}"
      column:
        pack: {text: "Pack {{ copy.serial }}", font: "{{ title_font }}", weight: "{{ theme.weight }}", size: 19, leading: 1.1}
        contents: {text: "{{ note }}", grow: 1, size: 9.5, leading: 1.05, valign: middle}
    footer:
      height: "{{ 17 if run.logo or run.line else 8.5 }}"
      padding: 1.5mm 4mm 6.5mm 4mm
      gap: 1.5mm
      fill: white
      row:
        logo: {picture: "{{ run.logo }}", fit: contain, height: 9mm, max_width: 15mm}
        line: {text: "{{ run.line }}", grow: 1, size: 8.5, weight: 600, leading: 1, valign: middle}
    number:
      text: "No. {{ copy.serial | pad(6) }}-{{ copy.code }}"
      left: 4mm
      right: 4mm
      bottom: 3mm
      height: 3.2mm
      font: Space Mono
      min_size: 4
      size: 7.5
      leading: 1
      colour: "#1b1b1f"
      valign: middle
