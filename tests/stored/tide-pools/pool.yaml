format: 1
size: bridge
let:
  ink: "{{ '#0f4f5c' if card.low_ink else 'teal' | darken(0.3) }}"
icons:
  shell: {icon: art/shell.svg}
front:
  padding: 5mm
  gap: 2mm
  colour: "{{ ink }}"
  column:
    title: {text: "{{ name | upper }}", size: 14, weight: bold}
    art: {picture: "{{ image }}", height: 25mm, shape: arch}
    rules: {text: "{{ text }}", grow: 1}
    story: {text: "{{ flavour }}", italic: true}
    depth: {if: depth, text: "Depth {{ cell['Depth'] }}"}
    pips:
      row:
        pip: {repeat: count, icon: shell, height: 4mm}
back:
  fill: "{{ ink }}"
  pattern: scales
  layers:
    words: {text: "{{ card.back_text }}", colour: white, align: centre, valign: middle}
