# A bingo card of words. If every word has an icon, it shows those too.
format: 1
extends: bingo
size: 126x190mm

let:
  across: "{{ grid[0] | length }}"

change:
  banner: {height: 34mm}
  plate: {top: 6mm, bottom: 8mm}
  letters: {if: across == 5, height: 12mm}
  body: {padding: 3.5mm 4mm 0 4mm}
  squares:
    each:
      call:
        if: not run.pictured
        padding: 1mm
        size: "{{ 62 / across }}"
        weight: 600
        leading: 1.05
      pictured:
        if: item and run.pictured
        padding: 1.5mm 1mm 1mm 1mm
        column:
          picture: {icon: "{{ item.icon }}", colour: "{{ item.colour | deepen }}", height: 66%}
          caption: {text: "{{ item }}", grow: 1, size: 10, weight: 600, leading: 1, valign: middle}
