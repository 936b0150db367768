# The built-in ticket, with the picture left in view.
extends: ticket
let:
  title_font: Fredoka
change:
  view: {focus: 50% 0}
  plate: {top: 8.5mm, height: 10.5mm, left: 7mm, right: 7mm, padding: 1mm 2mm, radius: 5mm}
  title: {size: 23, weight: 600}
  emblem: null
  mascot: {top: 20mm, width: 22mm, height: 22mm}
  showcase: {height: 9.5mm, bottom: 1.6mm, gap: 1mm}
  shown_prize: {if: item.number <= 5, width: 9.5mm, padding: 1mm, radius: 5mm}
  shown_icon: {height: 7.4mm}
  shown_name: null
