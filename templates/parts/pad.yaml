# A score sheet: a row for each thing that scores, a column for each player, and the totals.
format: 1
extends: piece
size: 95x125mm

let:
  card.rows: ""
  card.players: 4
  deep: "{{ accent | deepen }}"
  band: "{{ 'white' if card.low_ink else deep }}"
  on_band: "{{ deep if card.low_ink else theme.paper }}"
  wash: "{{ 'none' if card.low_ink else theme.gold | lighten(0.82) }}"
  rule: "{{ deep | lighten(0.35) }}"

front:
  fill: white
  font: "{{ text_font }}"
  colour: "{{ deep }}"
  layers:
    face:
      padding: 5mm
      gap: 2mm
      column:
        header:
          height: 14mm
          padding: 1.5mm 3mm
          gap: 2.5mm
          radius: 2mm
          fill: "{{ band }}"
          stroke: "{{ deep }}"
          colour: "{{ on_band }}"
          valign: middle
          row:
            emblem:
              icon: "{{ card.emblem or theme.icon }}"
              width: 10mm
              height: 10mm
              colour: "{{ deep if card.low_ink else theme.gold }}"
            picture: {picture: "{{ card.picture }}", width: 11mm, height: 11mm, radius: 1mm}
            title:
              text: "{{ card.game or name }}"
              font: "{{ title_font }}"
              weight: "{{ theme.weight }}"
              size: 17
              leading: 1
              max_lines: 1
              grow: 1
            type: {if: card.game, text: "{{ name }}", size: 9, max_width: 30%, align: right}
        table:
          grow: 1
          stroke: "{{ deep }}"
          stroke_width: 0.45mm
          column:
            names:
              grow: 1.2
              height: 0
              row:
                names_label: {text: Name, width: 34%, padding: 0 1.8mm, size: 10, weight: 700, valign: middle, height: 100%}
                name_box: {repeat: card.players, grow: 1, stroke: "{{ rule }}"}
            score:
              repeat: card.rows or 0
              if: item
              grow: 1
              height: 0
              fill: "{{ wash if item.number % 2 else 'none' }}"
              stroke: "{{ rule }}"
              row:
                label: {text: "{{ item }}", width: 34%, padding: 0 1mm 0 1.8mm, size: 10, leading: 1, weight: 600, valign: middle, height: 100%}
                box: {repeat: card.players, grow: 1, stroke: "{{ rule }}"}
            totals:
              grow: 1.2
              height: 0
              stroke: "{{ deep }}"
              stroke_width: 0.45mm
              row:
                total:
                  text: Total
                  width: 34%
                  height: 100%
                  padding: 0 1.8mm
                  fill: "{{ band }}"
                  colour: "{{ on_band }}"
                  font: "{{ title_font }}"
                  weight: "{{ theme.weight }}"
                  size: 12
                  valign: middle
                total_box: {repeat: card.players, grow: 1, stroke: "{{ deep }}"}
        rules: {text: "{{ text }}", size: 8.5, align: centre, leading: 1.08, colour: "#1b1b1f"}
    stamp:
      if: card.stamp
      text: "{{ card.id }} · {{ card.revision }}"
      size: 6
      right: 5mm
      bottom: 1.8mm
