change:
  title: {fill: "{{ panel }}", shape: bevel, radius: 2mm, stroke_width: 0.35mm}
