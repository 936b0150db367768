# Six bingo tickets, which hold each of 90 balls once.
format: 1
extends: base
size: 95x250mm

change:
  banner: {height: 25mm}
  body:
    gap: 3mm
    column:
      ticket:
        repeat: tickets
        grow: 1
        padding: 0.9mm
        radius: 1.8mm
        fill: "{{ 'none' if card.low_ink else theme.inks[item.number - 1] }}"
        stroke: "{{ theme.inks[item.number - 1] }}"
        stroke_width: 0.4mm
        layers:
          squares:
            grid: "{{ item }}"
            stretch: true
            fill: "{{ 'none' if card.low_ink else theme.inks[item.number - 1] | lighten(0.72) }}"
            stroke: "{{ theme.inks[item.number - 1] }}"
            each:
              call: {text: "{{ item }}", fill: white, size: 18, weight: 700, leading: 1, valign: middle}
