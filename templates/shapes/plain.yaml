# What `shape: round` or `hex` changes in every theme: art above, words below, and the name between.
# The files beside this one add to it, each for its own.
let:
  hex: "{{ card.shape == 'hexagon' }}"
  # The card's size in the layout's own lengths, whatever its size on paper.
  across: "{{ 74.4 if hex else 80 }}"
  down: "{{ 86 if hex else 80 }}"
  # The art's share of the height within the frame, which takes 7% on each side.
  split: "{{ 0 if not has_art else 32 if text_length + flavour | length + line_count * 25 > 95 else 50 if has_words or line_count else 68 }}"
  waist: "{{ 7 + 0.86 * split if has_art else 31 }}"
  upper: >-
    {{ 'M50 0L100 25V' ~ split ~ 'H0V25Z' if hex else {
    32: 'M3.35 32A50 50 0 0 1 50 0A50 50 0 0 1 96.65 32Z',
    50: 'M0 50A50 50 0 0 1 100 50Z',
    68: 'M3.35 68A50 50 0 0 1 0 50A50 50 0 0 1 100 50A50 50 0 0 1 96.65 68Z'}[split] }}
  lower: >-
    {{ card.shape if not split else 'M0 ' ~ split ~ 'H100V75L50 100L0 75Z' if hex else {
    32: 'M3.35 32A50 50 0 0 0 0 50A50 50 0 0 0 100 50A50 50 0 0 0 96.65 32Z',
    50: 'M0 50A50 50 0 0 0 100 50Z',
    68: 'M3.35 68A50 50 0 0 0 50 100A50 50 0 0 0 96.65 68Z'}[split] }}
  headed: "{{ (named and has_title) or cost != '' }}"
  below_header: "{{ waist / 100 * down + (4.7 if headed else -10 if not has_art else 1) }}"
  above_words: "{{ below_header + (5.4 if type else 0.8) - (7 + 0.86 * split) / 100 * down }}"
  around_figure: "{{ split * (0.16 if hex else 0.1) }} {{ 21 if split == 32 else 15 }} {{ 5.4 if headed else 2 }} {{ 21 if split == 32 else 15 }}"
  plate: white

change:
  frame: {shape: "{{ card.shape }}", left: 3.6%, top: 3.6%, right: 3.6%, bottom: 3.6%, height: ""}
  face: {padding: 0, align: centre}
  art:
    before: header
    top: 7%
    width: "{{ 80.2 if split == 32 and not hex else 86 }}%"
    height: "{{ 0.86 * split }}%"
    shape: "{{ upper }}"
  picture: {shape: "{{ upper }}", padding: "{{ around_figure if card.ground else 0 }}"}
  emblem: {padding: "{{ around_figure }}"}
  badge: {right: "{{ 14 if split == 32 else 7 }}%", bottom: 5.4mm, width: 7mm, height: 7mm}
  body:
    if: "true"
    before: header
    bottom: 7%
    width: "{{ 80.2 if split == 68 and not hex else 86 }}%"
    height: "{{ 0.86 * (100 - split) }}%"
    shape: "{{ lower }}"
    padding: "{{ above_words }} {{ across * 0.115 }} {{ down * (0.14 if hex else 0.12) if split < 68 else 0 }} {{ across * 0.115 }}"
    valign: middle
  words: {align: centre, valign: middle}
  lines: {align: centre}
  header:
    if: headed
    top: "{{ waist / 100 * down - 4.3 }}"
    width: "{{ 68 if split < 50 and not hex else 76 if has_art else 70 }}%"
    height: 8.6mm
    padding: 0
    gap: 0.8mm
    fill: none
  title:
    fill: "{{ plate }}"
    stroke: "{{ rim }}"
    radius: 4.3mm
    padding: 0.3mm 2.5mm
    align: centre
  cost:
    width: "{{ '8.6mm' if cost | length < 3 else '' }}"
    height: 8.6mm
  type:
    top: "{{ below_header + 0.3 }}"
    width: "{{ 44 if type | length < 16 else 56 }}%"
    height: 4.2mm
    padding: 0 2mm
    max_lines: 1
    align: centre
    valign: middle
  stamp: {right: "", bottom: "{{ 14 if hex else 11 }}%"}
  back_frame: {shape: "{{ card.shape }}", left: 7%, top: 7%, right: 7%, bottom: 7%}
  back_middle: {padding: 18mm 13mm}
