# Black on white, with a stripe of colour. The other themes extend it, and so share its elements.
format: 1
size: poker
scales: true

let:
  accent: "{{ card.tint or '#4f5a66' }}"
  deep: "{{ accent | deepen }}"
  rim: "{{ deep }}"
  title_font: Source Sans 3
  text_font: Source Sans 3
  has_art: "{{ card.picture != '' or card.emblem != '' }}"
  # A cut-out figure is shown whole, on a ground against which it can be seen.
  light_ground: "{{ 'white' if card.low_ink else accent | lighten(0.92) }}"
  dark_ground: "{{ '#7d838a' if card.low_ink else deep | darken(0.45) }}"
  figure_ground: >-
    {{ '' if not card.ground else 'white' if card.ground == 'white'
    else dark_ground if card.ground == 'dark' else light_ground }}
  named: "{{ name != '' }}"
  text_length: "{{ text | length }}"
  flavoured: "{{ flavour != '' }}"
  line_count: "{{ card.lines | length }}"
  # Sizes and alignment go by the deck, and not by the length of one card's text.
  brief: "{{ card.deck_text == 'short' }}"
  roomy: "{{ brief or not (card.deck_full or has_art) }}"
  # With no art and little to say, cards say it large and in the middle.
  centred: "{{ card.deck_text != 'long' and not card.deck_full }}"
  sparse: "{{ centred and not has_art }}"
  # A card with neither art nor text, such as a flash card, prints its name as its body.
  name_only: "{{ not (has_art or text_length or flavoured) }}"
  # Numbers to compare are read in the hand, so their card is named at its top in any case.
  has_title: "{{ not name_only or card.stats }}"
  has_words: "{{ text_length > 0 or flavoured or name_only }}"

icons:
  coin: {icon: coin, colour: "#b07d0c"}
  heart: {icon: heart, colour: "#c22f2f"}

front:
  fill: white
  font: "{{ text_font }}"
  colour: "#1b1b1f"
  direction: "{{ card.direction }}"
  layers:
    frame:
      stroke: "{{ '#9a9a9a' if card.low_ink else deep }}"
      stroke_width: 0.4mm
      radius: 2.2mm
      left: 2.5mm
      top: 2.5mm
      right: 2.5mm
      bottom: 2.5mm
    face:
      padding: 4.9mm
      gap: 1.4mm
      column:
        header:
          if: (named and has_title) or cost
          height: 8mm
          gap: 1.6mm
          valign: middle
          row:
            title:
              if: has_title
              text: "{{ name }}"
              font: "{{ title_font }}"
              size: 13
              min_size: 6.5
              size_step: 1.5
              weight: 700
              leading: 1.02
              valign: middle
              height: 100%
              grow: 1
            cost:
              text: "{{ cost }}"
              font: "{{ title_font }}"
              width: "{{ '8mm' if cost | length < 3 else '' }}"
              max_width: 45%
              height: 8mm
              padding: "{{ '0 0.6mm' if cost | length < 3 else '0 2mm' }}"
              radius: 4mm
              stroke: "{{ deep }}"
              stroke_width: 0.5mm
              size: "{{ 13 if cost | length < 3 else 10 }}"
              weight: 700
              leading: 1
              align: centre
              valign: middle
        art:
          if: has_art
          height: "{{ '42%' if card.picture else '34%' }}"
          fill: "{{ figure_ground }}"
          min_height: 18%
          grow: "{{ 0 if has_words else 1 }}"
          layers:
            picture:
              picture: "{{ card.picture }}"
              fit: "{{ 'contain' if card.ground else 'cover' }}"
              focus: "{{ '50% 50%' if card.ground else '50% 3%' if card.tall else '50% 35%' }}"
              padding: "{{ '1.2mm' if card.ground else 0 }}"
            emblem:
              if: not card.picture
              icon: "{{ card.emblem }}"
              colour: "{{ deep }}"
              padding: 2.5mm
            badge:
              if: card.picture
              icon: "{{ card.emblem }}"
              colour: "{{ deep }}"
              fill: white
              shape: ellipse
              padding: 1.3mm
              width: 8mm
              height: 8mm
              right: 1.2mm
              bottom: 1.2mm
        type:
          text: "{{ type }}"
          size: 8.5
          weight: 700
          colour: "{{ deep }}"
          max_lines: 2
          leading: 1.05
        body:
          grow: "{{ 1 if has_words or not has_art else 0 }}"
          gap: 1.6mm
          size_step: 0.75
          column:
            words:
              if: has_words
              grow: 1
              gap: 1.6mm
              valign: "{{ 'middle' if centred or name_only else 'top' }}"
              align: "{{ 'centre' if centred or name_only else 'start' }}"
              column:
                word:
                  if: name_only
                  text: "{{ name }}"
                  font: "{{ title_font }}"
                  size: 21
                  size_step: 3
                  weight: 700
                  leading: 1.1
                rules:
                  text: "{{ text }}"
                  size: "{{ (13 if named else 15) if sparse else 10.5 if roomy else 9.5 }}"
                  size_step: "{{ 1.5 if sparse else 1 }}"
                  leading: 1.16
                flavour:
                  text: "{{ flavour }}"
                  size: "{{ 9.5 if sparse else 8 }}"
                  leading: 1.1
                  italic: true
                  colour: "#4a4a50"
            lines:
              if: card.others
              grow: 0.001 # so that it shrinks together with the words
              wrap: true
              gap: 1.2mm
              align: "{{ 'centre' if centred or name_only else 'start' }}"
              row:
                line:
                  repeat: card.others
                  # A paragraph goes below its label, across the whole box.
                  wrap: "{{ item.long }}"
                  width: "{{ '100%' if item.long else '' }}"
                  gap: 0.9mm
                  padding: 0.35mm 1.2mm
                  radius: 1mm
                  stroke: "#b5b5b5"
                  stroke_width: 0.15mm
                  size: "{{ 9.5 if line_count < 4 else 8 }}"
                  leading: 1.08
                  align: start
                  row:
                    label:
                      text: "{{ item.label }}"
                      colour: "#4a4a50"
                    value:
                      text: "{{ item.value }}"
                      width: "{{ '100%' if item.long else '' }}"
                      weight: "{{ 400 if item.long else 700 }}"
            # The numbers that a game's rules read.
            stats:
              if: card.stats
              wrap: true
              gap: 1.2mm
              align: centre
              row:
                stat:
                  repeat: card.stats
                  gap: 1.2mm
                  padding: 0.6mm 1.6mm
                  radius: 1.6mm
                  stroke: "{{ rim }}"
                  stroke_width: 0.35mm
                  leading: 1
                  align: start
                  valign: middle
                  row:
                    stat_label:
                      text: "{{ item.label }}"
                      size: 9
                    stat_value:
                      text: "{{ item.value }}"
                      font: Source Sans 3
                      size: 16
                      weight: 700
    stamp:
      if: card.stamp
      text: "{{ card.id }} · {{ card.revision }}"
      font: Source Sans 3
      size: 6
      weight: 600
      leading: 1
      max_lines: 1
      max_width: 75%
      padding: 0.15mm 0.9mm
      radius: 0.8mm
      fill: white
      colour: "#1b1b1f"
      right: 6.5mm
      bottom: 1.4mm

back:
  if: back
  fill: "{{ 'white' if card.low_ink else '#39424c' }}"
  layers:
    back_frame:
      stroke: "{{ '#39424c' if card.low_ink else 'white' }}"
      stroke_width: 0.4mm
      radius: 2mm
      left: 5mm
      top: 5mm
      right: 5mm
      bottom: 5mm
    back_middle:
      padding: 8mm
      valign: middle
      column:
        back_words:
          text: "{{ card.back_text }}"
          font: "{{ title_font if card.back_text | length < 40 else text_font }}"
          size: "{{ 19 if card.back_text | length < 40 else 12 }}"
          weight: "{{ 700 if card.back_text | length < 40 else 400 }}"
          colour: "{{ '#39424c' if card.low_ink else 'white' }}"
          align: centre
          leading: 1.12
    back_picture:
      if: card.back_ground in ('', 'white')
      picture: "{{ card.back_picture }}"
      fit: "{{ 'face' if card.back_ground else '' }}"
      fill: "{{ card.back_ground }}"
    # A logo lies on a panel of the theme's own back.
    back_figure:
      if: card.back_ground in ('light', 'dark')
      picture: "{{ card.back_picture }}"
      fit: contain
      fill: "{{ '#23282e' if card.back_ground == 'dark' else 'white' }}"
      radius: 2.5mm
      padding: 3mm
      left: 10mm
      right: 10mm
      top: 14mm
      bottom: 14mm
