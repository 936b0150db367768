# A space of a board: its name on a band of its colour, over its icon, its text and its numbers.
format: 1
extends: piece

let:
  # A board sets this where the text goes in its key.
  card.keyed: ""
  # And this to the shortest side of any of its spaces, so that their type is alike.
  card.unit: "{{ card.width if card.width < card.height else card.height }}"
  w: "{{ card.unit | number }}"
  small: "{{ w < 30 }}"
  square: "{{ card.shape == 'rect' }}"
  said: "{{ '' if card.keyed else text }}"
  type_size: "{{ 6.5 if small else 4 + w * 0.1 }}"
  band: "{{ accent | deepen }}"
  tint: "{{ 'white' if card.low_ink else theme.paper | mix(accent, 0.16) }}"

front:
  fill: "{{ paper }}, {{ tint }}"
  font: "{{ text_font }}"
  colour: "#1a1a1a"
  align: centre
  layers:
    picture:
      picture: "{{ card.picture }}"
    face:
      left: 0
      right: 0
      top: 0
      bottom: 0
      padding: "0 0 {{ w * 0.04 + (2.4 if card.stamp and not small else 0) }} 0"
      gap: "{{ w * 0.025 }}"
      column:
        title:
          text: "{{ name }}"
          fill: "{{ 'white' if card.low_ink else band }}"
          colour: "{{ band if card.low_ink else 'white' }}"
          font: "{{ title_font }}"
          weight: "{{ theme.weight }}"
          size: "{{ 4 + w * 0.19 }}"
          height: "{{ 3.5 + w * 0.14 }}"
          padding: 0.4mm 1.2mm
          leading: 0.95
          max_lines: "{{ 1 if name | length < w * 0.42 else 2 }}"
          valign: middle
        art:
          height: 100%
          min_height: "{{ w * 0.16 if card.emblem else 0 }}"
          padding: "{{ w * 0.02 }} {{ w * 0.2 }}"
          layers:
            emblem:
              if: not card.picture
              icon: "{{ card.emblem or theme.icon }}"
              colour: "{{ band if card.emblem else accent | lighten(0.55) }}"
              width: 100%
              height: 100%
        words:
          if: type or said or flavour
          fill: "{{ paper if card.picture else 'none' }}"
          padding: "0 {{ w * 0.05 }}"
          leading: 1.02
          column:
            type: {text: "{{ type }}", size: "{{ type_size }}", italic: true, colour: "{{ deep }}"}
            rules: {if: not card.keyed, text: "{{ text }}", size: "{{ type_size }}", weight: 500}
            flavour: {text: "{{ flavour }}", size: "{{ type_size * 0.9 }}", italic: true}
        lines:
          wrap: true
          gap: "{{ w * 0.02 }}"
          padding: 0 0.6mm
          row:
            cost:
              text: "{{ cost }}"
              fill: "{{ 'white' if card.low_ink else theme.gold }}"
              stroke: "{{ deep }}"
              radius: "{{ w * 0.1 }}"
              padding: "{{ w * 0.01 }} {{ w * 0.035 }}"
              size: "{{ type_size * 1.3 }}"
              weight: 700
              leading: 1
            line:
              repeat: card.lines
              fill: white
              stroke: "{{ band }}"
              radius: "{{ w * 0.1 }}"
              padding: "{{ w * 0.01 }} {{ w * 0.035 }}"
              gap: "{{ w * 0.018 }}"
              leading: 1
              valign: middle
              row:
                label: {text: "{{ item.label }}", size: "{{ type_size * 0.93 }}"}
                value:
                  text: "{{ item.value }}"
                  size: "{{ type_size * (1.3 if item.value | length < 4 else 1) }}"
                  weight: 700
    stamp:
      if: card.stamp and not small
      text: "{{ card.id }} · {{ card.revision }}"
      font: Source Sans 3
      size: 6
      leading: 1
      max_lines: 1
      padding: 0.1mm 0.6mm
      fill: "{{ paper if card.picture else 'none' }}"
      bottom: "{{ 0.6 if square else w * 0.11 }}"
