# One player's sheet. `meadow` and `orders` are made afresh for each: see game.yaml.
size: 196x126mm
scales: true

let:
  ink: "#4a2f10"
  honey: "{{ 'white' if card.low_ink else '#ffd65e' }}"
  wax: "{{ 'white' if card.low_ink else '#fff8e3' }}"
  rim: "#d99a1a"

front:
  fill: "{{ wax }}"
  colour: "{{ ink }}"
  font: Source Sans 3
  size: 8.5
  leading: 1.08
  row:
    field:
      width: 102mm
      column:
        banner:
          height: 17mm
          layers:
            sky: {picture: art/banner.svg, if: not card.low_ink, focus: 0 50%}
            bee: {icon: art/bee.svg, if: card.low_ink, right: 6mm, top: 4mm, width: 12mm, height: 12mm}
            title: {text: "{{ run.title }}", font: Fredoka, weight: 600, size: 28, left: 5mm, top: 3mm, width: 52mm, height: 12mm, valign: middle}
        meadow:
          grid: "{{ meadow }}"
          grow: 1
          padding: 2mm 2mm 1mm 4mm
          stroke: "#7f8f55"
          stroke_width: 0.3mm
          each:
            ground: {shape: hexagon, fill: "{{ 'none' if card.low_ink else item.colour | lighten(0.3 if item == 'Hive' else 0.72) }}"}
            thing: {icon: "{{ item.icon }}", if: item != 'Grass', width: 68%, height: 68%}
        flights:
          padding: 0.5mm 2mm 0 5mm
          gap: 1.6mm
          valign: middle
          row:
            flights_label: {text: Flights, font: Fredoka, weight: 600, size: 11}
            flight_boxes: {boxes: "{{ [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] }}", shape: ellipse, fill: white, size: 9.7}
        footer:
          height: 12.5mm
          padding: 1.5mm 2mm 3.5mm 5mm
          gap: 2mm
          valign: bottom
          row:
            name: {lines: "{{ ['Name'] }}", grow: 1, height: 7mm, weight: 600}
            logo: {picture: "{{ run.logo }}", fit: contain, height: 7.5mm, max_width: 18mm}
            line: {text: "{{ run.line }}", width: 42mm, height: 7.5mm, size: 8, leading: 1, valign: bottom}
    side:
      grow: 1
      padding: 4mm 4.5mm 3mm 3.5mm
      gap: 1.8mm
      fill: white
      column:
        how:
          gap: 2mm
          row:
            rules:
              grow: 1
              text: |-
                **1. Roll** two dice for everyone, and tick a flight.
                **2. Fly** a straight line, from the hive at first. Choose one die as the way (see the compass). The other is the most hexes that you may fly. Draw your line, or else stay where you are.
            compass: {picture: art/compass.svg, fit: contain, width: 21mm, height: 21mm}
        more_rules:
          text: |-
            Never enter a web or leave the meadow. To fly any way you like, up to the higher die, cross off a **waggle**.
            **3. Gather** the flower that you land on, if it has no ring: ring it, and tick the next box in its row.
            After 12 flights, score the last box ticked in each row, the bonuses, and each of the three **orders** that you filled. Most honey wins. Alone, 28 is good and 34 is royal.
        score:
          grow: 1
          gap: 1mm
          valign: middle
          padding: 1.8mm 2mm
          radius: 2.5mm
          fill: "{{ wax }}"
          stroke: "{{ rim }}"
          stroke_width: 0.4mm
          column:
            flower:
              repeat: "[['daisy', [1, 2, 4, 6, 9, 12, 16]], ['poppy', [2, 4, 7, 11, 16]], ['bluebell', [3, 6, 10, 16]]]"
              height: 6.4mm
              gap: 1.5mm
              valign: middle
              row:
                flower_icon: {icon: "art/{{ item.label }}.svg", height: 6.4mm}
                flower_boxes: {boxes: "{{ item.value }}", grow: 1, size: 10, fill: white, radius: 1mm}
                flower_score: {lines: 1, width: 8mm, height: 5mm}
            extras:
              height: 7mm
              gap: 1.5mm
              valign: middle
              row:
                waggle_boxes: {boxes: 3, size: 8.5, shape: ellipse, fill: white}
                waggle_words: {text: "**Waggles:** 1 for each that is left", grow: 1, leading: 1}
                home_icon: {icon: art/hive.svg, height: 6mm}
                home_words: {text: "**Home:** 5 if you end on the hive", grow: 1, leading: 1}
                extras_score: {lines: 1, width: 8mm, height: 5mm}
            order:
              repeat: orders
              height: 7.4mm
              gap: 1.5mm
              valign: middle
              row:
                points: {text: "{{ item.points }}", width: 6.4mm, height: 7mm, shape: hexagon, fill: "{{ honey }}", stroke: "{{ rim }}", size: 11, weight: 700, align: centre, valign: middle}
                order_words: {text: "**{{ item.name }}:** {{ item.text }}", grow: 1, leading: 1, height: 100%, valign: middle}
                order_score: {lines: 1, width: 8mm, height: 5mm}
        total:
          height: 8mm
          gap: 2mm
          valign: middle
          row:
            number: {text: "No. {{ copy.serial | pad(6) }}-{{ copy.code }}", font: Space Mono, size: 7, grow: 1}
            total_label: {text: Honey, font: Fredoka, weight: 600, size: 13}
            total_box: {width: 14mm, height: 8mm, radius: 2.5mm, stroke: "{{ rim }}", stroke_width: 0.6mm}
