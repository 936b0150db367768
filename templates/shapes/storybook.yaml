change:
  title: {fill: "{{ cream }}", stroke_width: 0.45mm, size: 14}
  frame: {left: 5%, top: 5%, right: 5%, bottom: 5%}
