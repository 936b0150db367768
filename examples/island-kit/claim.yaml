front:
  fill: "{{ card.tint }}"
  pattern: stripes
  pattern_colour: "{{ card.tint | darken(0.2) }}"
  padding: 3mm
  layers:
    number:
      text: "{{ name }}"
      fill: white
      shape: shield
      font: Vollkorn
      size: 20
      weight: bold
      align: centre
      valign: middle
