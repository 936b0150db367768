format: 1
size: poker

let:
  ink: "{{ card.tint }}"
  wash: "{{ 'white' if card.low_ink else ink | vivid(0.95) }}"

icons:
  spark: {icon: art/spark.svg}

front:
  fill: "{{ wash }}"
  padding: 5mm
  gap: 2mm
  align: centre
  font: Crimson Pro
  column:
    window:
      picture: "{{ art }}"
      width: 44mm
      height: 42mm
      min_height: 25mm
      shape: arch
      stroke: "{{ ink }}"
      stroke_width: 0.8mm
    title:
      text: "{{ name }}"
      font: Cinzel
      weight: bold
      size: 14
      colour: "{{ ink }}"
      max_lines: 1
    effect:
      text: "{{ text }}"
      size: 11
      grow: 1
      valign: middle
    recipe:
      gap: 2.5mm
      row:
        ingredient: {repeat: ingredients | split, icon: "{{ item }}", height: 7mm, colour: "{{ ink }}"}
    price:
      left: 3.5mm
      top: 4mm
      gap: 0.8mm
      column:
        pip: {repeat: cost, width: 4mm, height: 4mm, shape: drop, fill: "{{ ink }}"}
    banner:
      if: rare == 'yes'
      text: RARE
      right: 3mm
      top: 6mm
      rotate: 20
      shape: ribbon
      padding: 1mm 3.5mm
      fill: gold
      weight: bold

back:
  fill: "{{ 'white' if card.low_ink else '#2a2140' }}"
  pattern: rays
  pattern_colour: "{{ '#f0edf7' if card.low_ink else '#352a52' }}"
  padding: 14mm
  icon: round-potion
  colour: goldenrod
