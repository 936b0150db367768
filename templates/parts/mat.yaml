# A player's mat: a banner, any text, a place for each zone, and a track.
format: 1
extends: piece
size: 190x125mm

let:
  card.zones: ""
  card.track: 0
  band: "{{ 'white' if card.low_ink else deep }}"
  on_band: "{{ deep if card.low_ink else theme.paper }}"
  rim: "{{ deep if card.low_ink else theme.gold }}"
  small: ""
  type_size: 11
  # A step of the track is at least 10 mm wide, and its rows are of one length.
  track_rows: "{{ -(-(card.track + 1) // ((w - 11) // 11)) }}"
  pitch: "{{ (w - 11.1) / -(-(card.track + 1) // track_rows) }}"

front:
  fill: "{{ band }}"
  font: "{{ text_font }}"
  colour: "{{ deep }}"
  layers:
    panel:
      left: 3mm
      right: 3mm
      top: 22mm
      bottom: 3mm
      radius: 3mm
      fill: "{{ 'none' if card.low_ink else accent | lighten(0.62) ~ ',' ~ accent | lighten(0.8) }}"
      pattern: "{{ 'none' if card.low_ink else 'lattice' }}"
      pattern_colour: "{{ accent | lighten(0.6) }}"
      stroke: "{{ rim }}"
      stroke_width: 0.6mm
      layers:
        picture: {picture: "{{ card.picture }}", radius: 3mm}
    header:
      left: 6mm
      right: 6mm
      top: 4mm
      height: 15mm
      gap: 3mm
      valign: middle
      colour: "{{ on_band }}"
      row:
        emblem:
          icon: "{{ card.emblem or theme.icon }}"
          width: 15mm
          height: 15mm
          padding: 2.4mm
          shape: ellipse
          fill: "{{ paper }}"
          stroke: "{{ rim }}"
          stroke_width: 0.7mm
          colour: "{{ deep }}"
        naming:
          grow: 1
          column:
            title:
              text: "{{ name }}"
              font: "{{ title_font }}"
              weight: "{{ theme.weight }}"
              size: 24
              leading: 1
              max_lines: 1
            type: {text: "{{ type }}", size: 10, italic: true, leading: 1, max_lines: 1}
        cost: {text: "{{ cost }}", size: 20, weight: 700}
        lines:
          max_width: 55%
          wrap: true
          gap: 1.6mm
          align: right
          row:
            line:
              repeat: card.lines
              padding: 0.7mm 2.2mm
              gap: 1.2mm
              radius: 3mm
              fill: "{{ paper }}"
              stroke: "{{ rim }}"
              colour: "{{ deep }}"
              leading: 1
              valign: middle
              row:
                label: {text: "{{ item.label }}", size: 9.5}
                value: {text: "{{ item.value }}", size: 12, weight: 700}
    face:
      left: 6mm
      right: 6mm
      top: 25mm
      bottom: 6mm
      gap: 3mm
      align: centre
      column:
        words:
          if: text or flavour
          grow: "{{ 0 if card.zones or card.picture else 1 }}"
          padding: 1.8mm 4mm
          radius: 2mm
          fill: "{{ paper }}"
          stroke: "{{ deep }}"
          valign: middle
          colour: "#1b1b1f"
          column:
            rules: {text: "{{ text }}", size: "{{ type_size if card.zones else 14 }}", leading: 1.12}
            flavour: {text: "{{ flavour }}", size: 9.5, italic: true}
        zones:
          if: card.zones or card.picture or not (text or flavour)
          grow: 1
          gap: 3mm
          row:
            zone:
              repeat: card.zones or 0
              if: item
              grow: 1
              padding: 3mm
              gap: 2mm
              radius: 3mm
              fill: "{{ 'none' if card.low_ink or card.picture else theme.paper | mix(accent, 0.06) }}"
              stroke: "{{ paper if card.picture else deep }}"
              stroke_width: 0.5mm
              valign: middle
              column:
                zone_emblem:
                  if: not card.picture
                  icon: "{{ card.emblem or theme.icon }}"
                  height: 30%
                  colour: "{{ accent }}"
                  opacity: 0.3
                zone_name:
                  text: "{{ item }}"
                  font: "{{ title_font }}"
                  weight: "{{ theme.weight }}"
                  size: 16
                  halo: "{{ paper if card.picture else '' }}"
        track:
          if: card.track > 0
          wrap: true
          gap: 1mm
          row:
            step:
              repeat: card.track + 1
              text: "{{ item.number - 1 }}"
              width: "{{ pitch - 1 }}"
              height: 12mm
              shape: circle
              fill: "{{ band if (item.number - 1) % 5 == 0 else paper }}"
              colour: "{{ on_band if (item.number - 1) % 5 == 0 else deep }}"
              stroke: "{{ deep }}"
              stroke_width: 0.4mm
              size: 14
              weight: 700
              valign: middle
    stamp:
      if: card.stamp
      text: "{{ card.id }} · {{ card.revision }}"
      size: 6
      padding: 0.15mm 0.9mm
      fill: white
      right: 8mm
      bottom: 3.3mm

change:
  back_words: {size: 30}
  back_frame: {left: 5mm, top: 5mm, right: 5mm, bottom: 5mm, radius: 3mm}
