# What the layouts of tokens, tiles, standees, dice, mats and pads have in common.
format: 1
size: 45x45mm

let:
  # A game puts its own look in place of these.
  theme.deep: "#39424c"
  theme.gold: "#d9b65f"
  theme.paper: "#fffaee"
  theme.font: Source Sans 3
  theme.text_font: Source Sans 3
  theme.weight: 700
  theme.icon: star

  accent: "{{ card.tint or theme.deep }}"
  deep: "{{ accent | deepen | darken(0.25) }}"
  paper: "{{ 'white' if card.low_ink else theme.paper }}"
  title_font: "{{ theme.font }}"
  text_font: "{{ theme.text_font }}"
  w: "{{ card.width }}"
  # Type is sized by this, so that none is under 6 pt.
  em: "{{ w if w > 14.3 else 14.3 }}"
  small: "{{ card.width < 30 }}"
  has_data: "{{ text != '' or flavour != '' or type != '' or card.lines | length > 0 }}"
  # A picture with nothing but a name is the whole face.
  worded: "{{ has_data or not card.picture }}"
  # Beside data, a picture with no background stands in the icon's place.
  cut_out: "{{ has_data and card.ground in ('light', 'dark') }}"
  filled: "{{ card.picture != '' and not cut_out }}"
  lone_name: "{{ not (has_data or card.emblem or card.picture) }}"
  type_size: "{{ 6 if small else 7.5 if w < 55 else w * 0.14 }}"

front:
  fill: "{{ 'white' if card.low_ink else accent }}"
  font: "{{ text_font }}"
  colour: "{{ deep }}"
  align: centre
  layers:
    panel:
      if: not filled
      shape: "{{ card.shape }}"
      left: 6%
      top: 6%
      right: 6%
      bottom: 6%
      stroke: "{{ deep }}"
      stroke_width: 0.4mm
    picture:
      if: filled
      picture: "{{ card.picture }}"
    face:
      if: worded
      left: "{{ 12 if card.shape == 'rect' else 14 if card.shape == 'hexagon' else 16 }}%"
      right: "{{ 12 if card.shape == 'rect' else 14 if card.shape == 'hexagon' else 16 }}%"
      top: "{{ 12 if card.shape == 'rect' else 16 if card.emblem and not card.picture else 22 }}%"
      bottom: "{{ 12 if card.shape == 'rect' else 24 if card.shape == 'hexagon' else 21 }}%"
      gap: "{{ w * 0.012 }}"
      valign: "{{ 'bottom' if filled else 'middle' }}"
      column:
        emblem:
          if: not card.picture
          icon: "{{ card.emblem }}"
          height: 100%
          min_height: "{{ 18 if text else 30 }}%"
        figure:
          if: cut_out
          picture: "{{ card.picture }}"
          fit: contain
          height: 100%
          min_height: 18%
        words:
          fill: "{{ paper if filled else 'none' }}"
          radius: 1.2mm
          padding: "{{ 0.8 if filled else 0 }}"
          gap: "{{ w * 0.012 }}"
          column:
            title:
              text: "{{ name }}"
              font: "{{ title_font }}"
              weight: "{{ theme.weight }}"
              size: "{{ em * (1.3 if name | length < 3 else 0.45) if lone_name else 7 if small else w * 0.25 }}"
              leading: 1
              max_lines: "{{ 3 if lone_name else 1 if has_data and name | length < 16 else 2 }}"
            type: {text: "{{ type }}", size: "{{ type_size }}", italic: true, leading: 1}
            rules: {text: "{{ text }}", size: "{{ type_size }}", weight: 500, leading: 1.04}
            flavour: {text: "{{ flavour }}", size: "{{ type_size }}", italic: true, leading: 1}
            lines:
              wrap: true
              gap: 0.8mm
              row:
                line:
                  repeat: card.lines
                  fill: "{{ 'none' if card.low_ink or small else deep }}"
                  stroke: "{{ deep if card.low_ink and not small else 'none' }}"
                  colour: "{{ '' if card.low_ink or small else 'white' }}"
                  radius: 2mm
                  padding: "{{ 0 if small else '0.3mm 1.4mm' }}"
                  gap: 0.7mm
                  leading: 1
                  valign: middle
                  row:
                    label:
                      if: not small or card.lines | length > 1
                      text: "{{ item.label }}"
                      size: "{{ type_size * 0.9 if not small else 6 }}"
                    value:
                      text: "{{ item.value }}"
                      size: "{{ type_size * (1.35 if item.value | length < 4 else 1) }}"
                      weight: 700
    cost:
      text: "{{ cost }}"
      left: "{{ 8 if card.shape == 'rect' else 9 }}%"
      top: "{{ 8 if card.shape == 'rect' else 26 }}%"
      width: "{{ 4.4 if small else w * 0.17 }}"
      height: "{{ 4.4 if small else w * 0.17 }}"
      shape: ellipse
      fill: "{{ 'white' if card.low_ink else theme.gold }}"
      stroke: "{{ deep }}"
      colour: "#1b1b1f"
      size: "{{ type_size * 1.5 }}"
      weight: 700
      leading: 1
      valign: middle
    # A smaller piece has no room for its id, which card-ids.csv still lists.
    stamp:
      if: card.stamp and not small
      text: "{{ card.id }} · {{ card.revision }}"
      font: Source Sans 3
      size: 6
      weight: 600
      leading: 1
      max_lines: 1
      max_width: 75%
      padding: 0.15mm 0.7mm
      radius: 0.8mm
      fill: white
      colour: "#1b1b1f"
      bottom: "{{ 4 if card.shape == 'rect' else 16 if card.shape == 'hexagon' else 12 }}%"

back:
  if: back
  fill: "{{ 'white' if card.low_ink else theme.deep }}"
  colour: "{{ theme.deep if card.low_ink else theme.paper }}"
  align: centre
  layers:
    back_frame:
      shape: "{{ card.shape }}"
      left: 8%
      top: 8%
      right: 8%
      bottom: 8%
      stroke: "{{ theme.deep if card.low_ink else theme.gold }}"
      stroke_width: 0.4mm
      pattern: "{{ 'none' if card.low_ink else 'rays' }}"
      pattern_colour: "{{ theme.deep | lighten(0.07) }}"
    back_middle:
      left: 17%
      right: 17%
      top: 23%
      bottom: 25%
      valign: middle
      column:
        back_emblem:
          if: not small and card.back_text | length < 40
          icon: "{{ theme.icon }}"
          colour: "{{ theme.deep if card.low_ink else theme.gold }}"
          height: 68%
          min_height: 30%
        back_words:
          text: "{{ card.back_text }}"
          font: "{{ title_font }}"
          weight: "{{ theme.weight }}"
          size: "{{ em * (1.1 if small and card.back_text | length < 3 else 0.42 if small else 0.25) }}"
          leading: 1
    back_picture:
      picture: "{{ card.back_picture }}"
