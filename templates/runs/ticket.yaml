# A scratch ticket. Its back lists the prizes, and stops a lamp from showing the front.
format: 1
extends: base
size: 126x64mm

let:
  kinds: "{{ run.prizes | length }}"
  shown: "{{ run.panels }}"
  across: "{{ {2: 2, 4: 2, 3: 3, 5: 3, 6: 3, 9: 3}[shown] or 4 }}"
  letters: "{{ 32 if shown < 7 else 17 if across == 3 else 12 }}"
  listed_across: "{{ 1 if kinds < 4 else 2 if kinds < 13 else 3 }}"
  listed_down: "{{ (kinds + listed_across - 1) // listed_across }}"
  listed_height: "{{ 10.5 if listed_down < 4 else 37 / listed_down - 0.8 }}"
  rim: "{{ ink if card.low_ink else gold }}"
  foot: "{{ 10.5 if card.landscape else 14 }}"

front:
  fill: white
  font: "{{ text_font }}"
  colour: "{{ ink }}"
  align: centre
  column:
    face:
      grow: 1
      fill: "{{ solid }}"
      pattern: "{{ 'none' if card.low_ink else 'rays' }}"
      pattern_colour: "{{ ink | lighten(0.08) }}"
      layers:
        banner:
          left: 0
          top: 0
          width: "{{ '47%' if card.landscape else '100%' }}"
          height: "{{ '100%' if card.landscape else '48%' }}"
          layers:
            view: {picture: "{{ theme.view }}"}
            plate:
              left: 4mm
              right: 4mm
              top: 4mm
              height: 16mm
              padding: 1.4mm 2.4mm
              gap: 1.5mm
              radius: 3mm
              fill: "{{ paper }}"
              stroke: "{{ ink }}"
              stroke_width: 0.6mm
              valign: middle
              row:
                emblem: {icon: "{{ theme.icon }}", if: theme.view, width: 9mm, height: 9mm}
                title:
                  text: "{{ run.title }}"
                  font: "{{ title_font }}"
                  weight: "{{ theme.weight }}"
                  size: 19
                  leading: 1
                  grow: 1
                  height: 100%
                  valign: middle
            mascot: {icon: "{{ theme.icon }}", if: not theme.view, top: 21mm, width: 16mm, height: 16mm}
            showcase:
              left: 3mm
              right: 3mm
              bottom: 2.5mm
              height: 14mm
              gap: 1.2mm
              row:
                shown_prize:
                  repeat: run.prizes
                  if: item.number <= 3
                  width: 16.5mm
                  padding: 1mm 0.6mm 0.6mm 0.6mm
                  radius: 2mm
                  fill: white
                  stroke: "{{ ink }}"
                  stroke_width: 0.3mm
                  column:
                    shown_icon: {icon: "{{ item.icon }}", colour: "{{ item.colour | deepen }}", height: 7.6mm}
                    shown_name: {text: "{{ item | truncate(22) }}", grow: 1, size: 7.5, min_size: 4.5, weight: 700, leading: 0.95, valign: middle}
        game:
          right: 0
          bottom: 0
          width: "{{ '53%' if card.landscape else '100%' }}"
          height: "{{ '100%' if card.landscape else '52%' }}"
          padding: 2.6mm 3.5mm 2.5mm 3mm
          gap: 1mm
          column:
            instructions: {text: "{{ note }}", height: 5mm, size: 10, weight: 700, leading: 1, colour: "{{ on_solid }}", valign: middle}
            match:
              if: run.play == 'match'
              cover: true
              stroke: "{{ rim }}"
              stroke_width: 0.4mm
              grow: 1
              fill: white
              radius: 2mm
              layers:
                panels:
                  grid: "{{ panels }}"
                  columns: "{{ across }}"
                  gap: 0.8mm
                  stretch: true
                  each:
                    panel:
                      if: item
                      padding: 0.6mm 0.3mm 0.3mm 0.3mm
                      radius: 1.4mm
                      fill: "{{ 'none' if card.low_ink or not item else item.colour | lighten(0.86) }}"
                      column:
                        panel_icon: {icon: "{{ item.icon }}", colour: "{{ item.colour | deepen }}", height: "{{ '100%' if item | length > letters else '62%' if shown > 12 or item | length > 17 else '70%' }}"}
                        panel_name: {text: "{{ item }}", if: item | length <= letters, grow: 1, size: "{{ 9 if shown < 7 else 7 }}", min_size: 4.5, weight: 700, leading: 0.95, valign: middle}
            reveal:
              if: run.play == 'reveal'
              cover: true
              stroke: "{{ rim }}"
              stroke_width: 0.4mm
              grow: 1
              fill: white
              radius: 2mm
              layers:
                outcome:
                  grid: "{{ panels }}"
                  stretch: true
                  each:
                    won:
                      if: item
                      padding: 1.5mm
                      gap: 0.5mm
                      radius: 1.4mm
                      fill: "{{ 'none' if card.low_ink else gold | lighten(0.7) }}"
                      pattern: "{{ 'none' if card.low_ink else 'rays' }}"
                      column:
                        won_words: {text: "You win!", font: "{{ title_font }}", weight: "{{ theme.weight }}", size: 15, leading: 1.1}
                        won_icon: {icon: "{{ item.icon }}", colour: "{{ item.colour | deepen }}", height: 48%}
                        won_name: {text: "{{ item }}", grow: 1, size: 14, weight: 700, leading: 1, valign: middle}
                    lost:
                      if: not item
                      padding: 1.5mm
                      gap: 0.5mm
                      radius: 1.4mm
                      fill: "{{ 'none' if card.low_ink else ink | lighten(0.9) }}"
                      pattern: "{{ 'none' if card.low_ink else 'rays' }}"
                      column:
                        lost_words: {text: No prize, font: "{{ title_font }}", weight: "{{ theme.weight }}", size: 15, leading: 1.1}
                        lost_icon: {icon: "{{ theme.icon }}", colour: "{{ ink | lighten(0.45) }}", height: 48%}
                        lost_name: {text: Thank you for playing, grow: 1, size: 11, weight: 700, leading: 1, valign: middle}
            lucky_number:
              if: run.play == 'lucky'
              grow: 1
              gap: 1.5mm
              row:
                target:
                  width: 14mm
                  gap: 1mm
                  valign: middle
                  column:
                    target_words: {text: Lucky number, size: 9, weight: 700, leading: 1, colour: "{{ on_solid }}"}
                    target_number: {text: "{{ lucky }}", cover: true, stroke: "{{ rim }}", stroke_width: 0.4mm, height: 14mm, fill: "{{ 'white' if card.low_ink else gold }}", radius: 2mm, size: 21, weight: 700, leading: 1, valign: middle}
                own:
                  cover: true
                  stroke: "{{ rim }}"
                  stroke_width: 0.4mm
                  grow: 1
                  fill: white
                  radius: 2mm
                  layers:
                    own_grounds:
                      grid: "{{ panels }}"
                      columns: 3
                      gap: 0.8mm
                      stretch: true
                      each:
                        own_ground: {radius: 1.4mm, fill: "{{ 'none' if card.low_ink else item.colour | lighten(0.86) }}"}
                    own_numbers:
                      grid: "{{ numbers }}"
                      columns: 3
                      gap: 0.8mm
                      stretch: true
                      each:
                        own_number: {text: "{{ item }}", top: 2%, height: 36%, width: 100%, size: 17, weight: 700, leading: 1, valign: middle}
                    own_prizes:
                      grid: "{{ panels }}"
                      columns: 3
                      gap: 0.8mm
                      stretch: true
                      each:
                        own_icon: {icon: "{{ item.icon }}", colour: "{{ item.colour | deepen }}", top: 38%, height: 33%, width: 100%}
                        own_name: {text: "{{ item | truncate(20) }}", top: 72%, bottom: 0, width: 96%, size: 6.5, min_size: 4.5, weight: 700, leading: 0.95, valign: middle}
    footer:
      height: "{{ foot }}"
      padding: "{{ '1mm 39mm 2mm 3.5mm' if card.landscape else '1mm 3.5mm 6mm 3.5mm' }}"
      gap: 2mm
      align: "{{ 'left' if card.landscape else 'centre' }}"
      size: 8.5
      weight: 600
      leading: 1
      row:
        logo: {picture: "{{ run.logo }}", fit: contain, height: 7mm, max_width: 22mm}
        line: {text: "{{ run.line }}", grow: 1, valign: middle}
        odds: {if: not run.line, text: "{{ run.odds }}", grow: 1, valign: middle}
    number:
      text: "No. {{ copy.serial | pad(6) }}-{{ copy.code }}"
      right: "{{ '3.5mm' if card.landscape else '' }}"
      bottom: "{{ 4 if card.landscape else 2.5 }}"
      width: 34.5mm
      height: 3.4mm
      font: Space Mono
      min_size: 4
      size: 7.5
      leading: 1
      max_lines: 1
      colour: "#1b1b1f"
      valign: middle

back:
  fill: "{{ solid }}"
  pattern: lattice
  pattern_colour: "{{ ink | lighten(0.7 if card.low_ink else 0.25) }}"
  font: "{{ text_font }}"
  colour: "{{ ink }}"
  padding: 3.5mm
  layers:
    back_plate:
      padding: 2mm
      gap: 1mm
      radius: 3mm
      fill: "{{ paper }}"
      pattern: scales
      pattern_colour: "{{ ink | lighten(0.88) }}"
      stroke: "{{ ink if card.low_ink else gold }}"
      stroke_width: 0.6mm
      align: centre
      column:
        back_title: {text: What you can win, font: "{{ title_font }}", weight: "{{ theme.weight }}", size: 14, leading: 1.1}
        prize_list:
          grow: 1
          valign: middle
          column:
            prize_rows:
              wrap: true
              gap: 1.6mm
              align: "{{ 'centre' if kinds < 4 else 'left' }}"
              row:
                listed:
                  repeat: run.prizes
                  width: "{{ 100 / listed_across - 1.1 if card.landscape and kinds > 3 else 70 if card.landscape else 100 if kinds < 9 else 48 }}%"
                  height: "{{ listed_height }}"
                  gap: 1mm
                  size: "{{ 12 if listed_down < 4 else 10 if listed_down < 6 else 8 }}"
                  min_size: 4.5
                  leading: 0.95
                  valign: middle
                  row:
                    listed_count: {text: "{{ item.count }} ×", if: kinds < 13, width: 19%, height: 100%, max_lines: 1, align: right, valign: middle}
                    listed_icon: {icon: "{{ item.icon }}", colour: "{{ item.colour | deepen }}", height: "{{ listed_height * 0.85 }}"}
                    listed_name: {text: "{{ item ~ ' (' ~ item.count ~ ')' if kinds > 12 else item }}", grow: 1, height: 100%, weight: "{{ 400 if kinds > 12 else 700 }}", align: start, valign: middle}
        small_print: {text: "{{ run.odds }} Void if the number is damaged.", size: 7.5, leading: 1}
