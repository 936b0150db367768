# How the cards look. `theme.deep` and `title_font` come from `colours` and `fonts` in game.yaml.
format: 1
extends: storybook
size: small-square

let:
  accent: "{{ theme.deep }}"
  ink: "#4a2a1a"
  cloth: "{{ ['#5c9fc4', '#eeb33c'][heat | number] or '#dd4b32' }}"  # by its Heat

front:
  fill: "{{ 'white' if card.low_ink else cloth }}"
  pattern: "{{ 'none' if card.low_ink else 'grid' }}"
  pattern_colour: white
  font: Fredoka
  colour: "{{ ink }}"
  layers:
    mat:
      left: 3.5mm
      top: 3.5mm
      right: 3.5mm
      bottom: 3.5mm
      fill: "{{ 'white' if card.low_ink else '#fff6df' }}"
      stroke: "{{ ink }}"
      stroke_width: 0.4mm
      radius: 4mm
      padding: 1.5mm 2mm
      gap: 0.5mm
      align: centre
      column:
        title: {text: "{{ name }}", font: Caveat, size: 19, weight: 700, leading: 0.95, max_lines: 1, padding: 0 9mm 0 0}
        art: {picture: "{{ card.picture or 'art/cloche.svg' }}", fit: contain, height: 29mm, min_height: 14mm}
        words:
          grow: 1
          valign: middle
          column:
            rules: {text: "{{ text }}", size: 9.5, leading: 1}
            notes:  # any column that you add
              repeat: card.lines
              if: item.label not in ['Bread', 'Eggs', 'Fish', 'Heat']
              text: "{{ item.label }}: {{ item.value }}"
              size: 8
            quip: {if: not text, text: "{{ flavour }}", font: Caveat, size: 11, weight: 600, leading: 0.9}
        recipe:
          fill: white
          stroke: "{{ ink }}"
          radius: 3mm
          height: 10mm
          padding: 0 1mm
          gap: 2mm
          valign: middle
          size: 16
          weight: 600
          leading: 1
          row:
            loaves: {if: bread, text: "{{ bread }}{bread}"}
            dozen: {if: eggs, text: "{{ eggs }}{eggs}"}
            catch: {if: fish, text: "{{ fish }}{fish}"}
            fire: {if: heat, text: "{{ heat }}{flame}", fill: "{{ ink }}", colour: white, radius: 2mm, padding: 0.8mm 1.4mm}
    tag:
      text: "{{ price }}"
      size: 17
      weight: 600
      leading: 1
      align: centre
      valign: middle
      shape: ellipse
      fill: "{{ 'white' if card.low_ink else '#f8c63c' }}"
      stroke: "{{ ink }}"
      stroke_width: 0.5mm
      right: 3mm
      top: 3mm
      width: 11mm
      height: 11mm
    stamp: {if: card.stamp, text: "{{ card.id }} · {{ card.revision }}", size: 6, colour: black, fill: white, padding: 0 1mm, right: 5mm, bottom: 1.5mm}

back:
  fill: "{{ 'white' if card.low_ink else '#dd4b32' }}"
  pattern: "{{ 'none' if card.low_ink else 'grid' }}"
  pattern_colour: white
  layers:
    plate: {shape: ellipse, fill: "{{ 'white' if card.low_ink else '#fff6df' }}", stroke: "{{ ink }}", stroke_width: 0.4mm, top: 4.75mm, width: 54mm, height: 54mm}
    dragon: {picture: art/dragon.svg, fit: contain, top: 9mm, width: 38mm, height: 32mm}
    game: {text: "{{ card.game }}", font: Caveat, size: 19, weight: 700, leading: 0.8, colour: "{{ ink }}", align: centre, valign: middle, top: 41mm, width: 36mm, max_lines: 1, height: 10mm}
    own_back: {picture: "{{ card.back_picture }}"}
