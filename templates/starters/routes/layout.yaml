# An envelope, with a stamp that shows its island.
format: 1
size: 68x44mm

let:
  ink: "{{ (card.tint or theme.deep) | deepen }}"
  paper: "{{ 'white' if card.low_ink else theme.paper }}"

front:
  fill: "{{ 'white' if card.low_ink else ink }}"
  pattern: "{{ 'none' if card.low_ink else 'stripes' }}"
  pattern_colour: "{{ theme.paper }}"
  colour: "{{ theme.deep }}"
  layers:
    envelope:
      {left: 3mm, top: 3mm, right: 3mm, bottom: 3mm, fill: "{{ paper }}", stroke: "{{ ink }}", radius: 1mm}
    postage:
      left: 5.5mm
      top: 5.5mm
      width: 15mm
      height: 15mm
      shape: ellipse
      stroke: "{{ theme.deep }}"
      stroke_width: 0.5mm
      align: centre
      valign: middle
      leading: 0.9
      column:
        amount: {text: "{{ postage }}", size: 21, weight: 700}
        unit: {text: postage, size: 6.5}
    contents:
      text: "{{ name }}"
      left: 22mm
      top: 5.5mm
      width: 22mm
      height: 15mm
      font: Caveat
      size: 14
      weight: 600
      leading: 0.85
      align: centre
      valign: middle
    island:
      right: 5.5mm
      top: 5.5mm
      width: 17mm
      height: 19mm
      fill: "{{ 'white' if card.low_ink else ink }}"
      stroke: "{{ ink }}"
      shape: notch
      radius: 1.2mm
      padding: 2mm
      icon: "{{ card.emblem or theme.icon }}"
      colour: "{{ ink if card.low_ink else 'white' }}"
    address:
      text: "{{ address }}"
      left: 6mm
      right: 6mm
      top: 26mm
      height: 9mm
      font: "{{ theme.font }}"
      size: 19
      weight: 700
      colour: "{{ ink }}"
      align: centre
      valign: middle
      max_lines: 1
    underline: {left: 10mm, right: 10mm, top: 35.3mm, height: 0.3mm, fill: "{{ ink }}"}
    more:
      left: 5mm
      bottom: 3.4mm
      gap: 2mm
      size: 6
      row:
        line:
          repeat: card.others
          if: item.label != 'Address'
          text: "{{ item.label }}: {{ item.value }}"
    stamp: {if: card.stamp, text: "{{ card.id }} · {{ card.revision }}", size: 6, right: 4.5mm, bottom: 3.4mm}

back:
  fill: "{{ 'white' if card.low_ink else theme.deep }}"
  align: centre
  valign: middle
  layers:
    frame: {left: 3.5mm, top: 3.5mm, right: 3.5mm, bottom: 3.5mm, stroke: "{{ theme.gold }}", stroke_width: 0.6mm, radius: 1.5mm}
    emblem: {icon: "{{ theme.icon }}", width: 24mm, height: 24mm, colour: "{{ theme.deep if card.low_ink else theme.gold }}"}
