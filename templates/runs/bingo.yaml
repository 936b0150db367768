# A bingo card of 75 balls.
format: 1
extends: base
size: 95x126mm

change:
  banner: {height: 25mm}
  body:
    padding: 2.5mm 4mm 0 4mm
    gap: 1.2mm
    column:
      letters:
        grid: "{{ ['B', 'I', 'N', 'G', 'O'] }}"
        columns: 5
        height: 10mm
        gap: 1.2mm
        stretch: true
        each:
          letter:
            text: "{{ item }}"
            fill: "{{ 'none' if card.low_ink else theme.inks[item.column - 1] }}"
            colour: "{{ theme.inks[item.column - 1] | deepen if card.low_ink else 'white' }}"
            radius: 2mm
            font: "{{ title_font }}"
            weight: "{{ theme.weight }}"
            size: 22
            leading: 1
            valign: middle
      squares:
        grid: "{{ grid }}"
        grow: 1
        gap: 1.2mm
        radius: 2mm
        stretch: true
        stroke: "{{ ink }}"
        stroke_width: 0.3mm
        each:
          square: {fill: "{{ 'white' if item or card.low_ink else gold }}", radius: 2mm}
          call: {text: "{{ item }}", size: 26, weight: 700, leading: 1, valign: middle}
          free:
            if: not item
            padding: 1mm
            valign: middle
            column:
              free_icon: {icon: "{{ theme.icon }}", height: 66%}
              free_word: {text: FREE, size: 7.5, weight: 700, leading: 1, tracking: 0.08}
