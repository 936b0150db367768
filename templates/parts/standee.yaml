# A figure in an arch, over its name.
format: 1
extends: piece
size: 22x34mm

let:
  ink: "{{ deep if card.low_ink else accent | darken(0.15) | readable }}"

change:
  panel: null
  picture: null
  emblem: null
  figure: null
  face:
    if: "true"
    left: "{{ w * 0.06 }}"
    right: "{{ w * 0.06 }}"
    top: "{{ w * 0.06 }}"
    bottom: "{{ w * 0.06 }}"
    gap: 0.8mm
    column:
      niche:
        before: words
        height: 100%
        min_height: 30%
        shape: arch
        fill: "{{ 'none' if card.low_ink else accent | lighten(0.6) ~ ',' ~ theme.paper }}"
        pattern: "{{ 'none' if card.low_ink else 'rays' }}"
        pattern_colour: "{{ accent | lighten(0.86) }}"
        stroke: "{{ accent if card.low_ink else theme.gold }}"
        stroke_width: 0.6mm
        layers:
          picture:
            picture: "{{ card.picture }}"
            shape: arch
            fit: "{{ 'contain' if card.ground else 'cover' }}"
            padding: "{{ w * 0.16 if card.ground else 0 }} {{ w * 0.05 if card.ground else 0 }} 0 {{ w * 0.05 if card.ground else 0 }}"
          emblem:
            if: not card.picture
            icon: "{{ card.emblem }}"
            left: 7%
            right: 7%
            top: 17%
            bottom: 4%
          initial:
            if: not (card.picture or card.emblem)
            text: "{{ name[0] }}"
            font: "{{ title_font }}"
            weight: "{{ theme.weight }}"
            size: "{{ w * 2 }}"
            valign: middle
  words: {fill: none, padding: 0.5mm 0, colour: "{{ ink }}"}
  title: {size: "{{ em * (0.42 if has_data else 0.5) }}", max_lines: "{{ 1 if name | length < 13 else 2 }}"}
  label: {if: "true"}
  cost: {left: 4%, top: 3%}
  stamp: {bottom: "", top: 1%}
  back_frame: {left: 6%, right: 6%, top: 4%, bottom: 4%}
