format: 1
extends: modern

let:
  title_font: Vollkorn

icons:
  cargo: {icon: wooden-crate, colour: saddlebrown}

change:
  title: {weight: 700, size: 14}
  art: {pattern: scales}
  rules: {size: 11, align: centre}
