change:
  front: {fill: "{{ band }}"}
  frame: {fill: white, stroke: "{{ deep if card.low_ink else 'none' }}", left: 5.5%, top: 5.5%, right: 5.5%, bottom: 5.5%}
  title: {fill: "{{ band }}", stroke: "{{ deep if card.low_ink else 'white' }}", stroke_width: 0.5mm, radius: 0, size: 14}
  cost: {stroke: "{{ deep }}", stroke_width: 0.5mm}
  stamp: {fill: white, colour: "{{ deep }}"}
