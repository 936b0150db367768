# One face of a die: pips, or an icon over a name.
format: 1
extends: piece
size: 20x20mm

let:
  card.spotted: ""
  spots: "{{ {'1': [4], '2': [2, 6], '3': [2, 4, 6], '4': [0, 2, 6, 8], '5': [0, 2, 4, 6, 8], '6': [0, 2, 3, 5, 6, 8]}[name] if card.spotted and not (card.emblem or card.picture) else '' }}"
  deep: "{{ accent | deepen }}"

change:
  front:
    fill: none
    layers:
      pip:
        repeat: spots or 0
        shape: ellipse
        fill: "{{ deep }}"
        width: 17%
        height: 17%
        left: "{{ 18.5 + 23 * (item % 3) }}%"
        top: "{{ 18.5 + 23 * (item // 3) }}%"
  panel: {fill: "{{ paper }}", radius: "{{ w * 0.16 }}", stroke_width: 0.3mm}
  picture: {left: 6%, top: 6%, right: 6%, bottom: 6%, radius: "{{ w * 0.16 }}"}
  face: {if: worded and not spots}
  title:
    size: "{{ w * (1.75 if name | length < 3 else 0.6) if lone_name else w * 0.42 }}"
  stamp: {if: card.stamp and w >= 45}
