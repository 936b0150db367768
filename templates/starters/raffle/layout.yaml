# The built-in ticket, with a picture in place of the theme's scenery.
extends: ticket
change:
  view: {picture: art/stall.svg, if: not card.low_ink, focus: 50% 0}
  mascot: {if: card.low_ink, top: 20mm, width: 22mm, height: 22mm}
  plate: {top: 8.5mm, height: 10.5mm, left: 7mm, right: 7mm, padding: 1mm 2mm, radius: 5mm}
  title: {size: 23}
  emblem: null
  showcase: {height: 9.5mm, bottom: 1.6mm, gap: 1mm}
  shown_prize: {if: item.number <= 5, width: 9.5mm, padding: 1mm, radius: 5mm}
  shown_icon: {height: 7.4mm}
  shown_name: null
