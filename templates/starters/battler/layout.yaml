# How the cards look. `theme.deep` and `title_font` come from `colours` and `fonts` in game.yaml.
format: 1
extends: modern

let:
  accent: "{{ theme.deep }}"
  ink: "#20242c"
  hue: "{{ '#a82f22' if 'Trick' in type else '#27589a' if 'Guard' in type else accent }}"
  cream: "{{ 'white' if card.low_ink else '#fdf3d8' }}"

front:
  fill: "{{ 'white' if card.low_ink else hue }}"
  font: Source Sans 3
  colour: "{{ ink }}"
  layers:
    tin:
      left: 3.2mm
      top: 3.2mm
      right: 3.2mm
      bottom: 3.2mm
      gap: 1.2mm
      column:
        lid:
          height: 9mm
          gap: 1.8mm
          valign: middle
          row:
            price:
              if: cost != ''
              fill: "{{ cream }}"
              stroke: "{{ ink }}"
              stroke_width: 0.4mm
              radius: 4.5mm
              height: 9mm
              padding: 0 2mm
              gap: 0.5mm
              valign: middle
              row:
                price_number: {text: "{{ cost }}", font: Oswald, size: 16, weight: 600, leading: 1}
                key: {icon: keys, width: 5mm, height: 5mm}
            title:
              text: "{{ name | upper }}"
              font: "{{ title_font }}"
              size: 14.5
              weight: 600
              colour: "{{ hue if card.low_ink else cream }}"
              max_lines: 1
              grow: 1
        window:
          height: 41mm
          min_height: 24mm
          shape: bevel
          radius: 4mm
          fill: "{{ 'white' if card.low_ink else '#fbe08a' }}"
          pattern: "{{ 'none' if card.low_ink else 'dots' }}"
          pattern_colour: "#f3c654"
          stroke: "{{ ink }}"
          stroke_width: 0.6mm
          padding: 1.5mm
          layers:
            art: {picture: "{{ card.picture or 'art/key.svg' }}", fit: contain}
        label:
          grow: 1
          shape: bevel
          radius: 2mm
          fill: "{{ cream }}"
          stroke: "{{ ink }}"
          stroke_width: 0.4mm
          padding: 1mm 2mm 1.5mm 2mm
          align: centre
          column:
            kind:
              text: "{{ type | upper | replace(', ', ' · ') }}{{ ' {shield}' if 'Guard' in type else '' }}"
              font: Oswald
              size: 9
              tracking: 0.08
              colour: "{{ hue }}"
            words:
              grow: 1
              valign: middle
              column:
                rules: {text: "{{ text }}", size: 11, weight: 500, leading: 1.02}
                notes:  # any column that you add
                  repeat: card.lines
                  if: item.label not in ['Power', 'Spring']
                  text: "{{ item.label }}: {{ item.value }}"
                  size: 8
                quip: {text: "{{ flavour }}", size: 8, italic: true, colour: "#55504a"}
            gauges:
              if: power or spring
              height: 8mm
              gap: 1.5mm
              font: Oswald
              leading: 1
              row:
                blow: {text: "{bolt} POWER {{ power or 0 }}", size: 12, weight: 600, valign: middle, grow: 1, radius: 4mm, fill: "{{ 'white' if card.low_ink else '#a82f22' }}", colour: "{{ ink if card.low_ink else 'white' }}", stroke: "{{ ink }}"}
                coil: {text: "{winds} SPRING {{ spring or 0 }}", size: 12, weight: 600, valign: middle, grow: 1, radius: 4mm, fill: "{{ 'white' if card.low_ink else '#f7c531' }}", stroke: "{{ ink }}"}
    stamp: {if: card.stamp, text: "{{ card.id }} · {{ card.revision }}", size: 6, colour: black, fill: white, padding: 0 1mm, right: 5mm, bottom: 1.5mm}

back:
  fill: "{{ 'white' if card.low_ink else accent }}"
  pattern: "{{ 'none' if card.low_ink else 'stripes' }}"
  pattern_colour: "#1f626e"
  layers:
    rim: {stroke: "#f7c531", stroke_width: 0.8mm, shape: bevel, radius: 5mm, left: 5mm, top: 5mm, right: 5mm, bottom: 5mm}
    cog: {shape: burst, fill: "{{ 'white' if card.low_ink else '#dc4432' }}", stroke: "{{ ink }}", stroke_width: 0.6mm, top: 12mm, width: 44mm, height: 44mm}
    key: {picture: art/key.svg, fit: contain, top: 20mm, width: 40mm, height: 30mm}
    game:
      text: "{{ card.game | upper }}"
      font: "{{ title_font }}"
      size: 20
      weight: 600
      leading: 1.05
      colour: "{{ accent if card.low_ink else cream }}"
      align: centre
      valign: middle
      max_lines: 1
      top: 58mm
      width: 46mm
      height: 21mm
    own_back: {picture: "{{ card.back_picture }}"}
