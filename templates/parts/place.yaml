# A round or six-sided space: its icon over a band with its name, and its numbers below.
format: 1
extends: space

let:
  below: "{{ type or said or cost or card.lines | length > 0 }}"

change:
  face:
    top: "{{ 6 if card.shape == 'ellipse' else 10 }}%"
    bottom: "{{ 22 if not below else 12 if card.shape == 'ellipse' else 17 if not said else 21 }}%"
    gap: "{{ w * 0.015 }}"
  art:
    before: title
    padding: "0 {{ w * 0.2 }}"
  title:
    size: "{{ 3.5 + w * 0.2 }}"
    height: "{{ 2.2 + w * 0.14 }}"
    padding: "0.2mm {{ w * 0.07 }}"
  words: {padding: "0 {{ w * (0.16 if card.shape == 'ellipse' else 0.07) }}"}
  flavour: {if: not card.keyed}
  lines: {padding: "0 {{ w * 0.08 }}"}
