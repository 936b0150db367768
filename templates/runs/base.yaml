# A banner, an empty body and a footer. The other layouts of runs extend it.
format: 1
size: 126x190mm
scales: true

let:
  accent: "{{ theme.deep }}"
  title_font: "{{ theme.font }}"
  text_font: "{{ theme.text_font }}"
  ink: "{{ accent | deepen }}"
  gold: "{{ theme.gold }}"
  paper: "{{ 'white' if card.low_ink else theme.paper }}"
  solid: "{{ 'white' if card.low_ink else ink }}"
  on_solid: "{{ ink if card.low_ink else 'white' }}"
  note: "{{ run.instructions }}"

front:
  fill: "{{ paper }}"
  font: "{{ text_font }}"
  colour: "{{ ink }}"
  column:
    banner:
      height: 28mm
      layers:
        view: {picture: "{{ theme.banner }}"}
        plate:
          left: 4mm
          top: 4mm
          bottom: 6mm
          max_width: 72%
          padding: 1.4mm 3.5mm 1.4mm 2.5mm
          gap: 2mm
          radius: 3mm
          fill: "{{ paper }}"
          stroke: "{{ ink }}"
          stroke_width: 0.6mm
          valign: middle
          row:
            emblem: {icon: "{{ theme.icon }}", width: 10mm, height: 10mm}
            title:
              text: "{{ run.title }}"
              font: "{{ title_font }}"
              weight: "{{ theme.weight }}"
              size: "{{ 21 if run.title | length < 16 else 16 if run.title | length < 40 else 11 }}"
              leading: 1
              height: 100%
              valign: middle
        trim: {left: 0, right: 0, bottom: 0, height: "{{ 0.4 if card.low_ink else 1.2 }}", fill: "{{ ink }}"}
    body:
      grow: 1
      padding: 3mm 4mm 0 4mm
      gap: 1.5mm
      column: {}
    footer:
      height: 14mm
      padding: 1.5mm 4mm 3mm 4mm
      gap: 2mm
      row:
        logo: {picture: "{{ run.logo }}", fit: contain, height: 9.5mm, max_width: 22mm}
        small_print:
          grow: 1
          height: 6mm
          size: 8.5
          leading: 1
          weight: 600
          align: "{{ 'right' if run.logo else 'centre' }}"
          layers:
            line: {text: "{{ run.line }}", valign: middle}
            note: {if: not run.line, text: "{{ note }}", valign: middle}
    number:
      text: "No. {{ copy.serial | pad(6) }}-{{ copy.code }}"
      left: 4mm
      right: 4mm
      bottom: 3mm
      height: 3.4mm
      font: Space Mono
      min_size: 4
      size: 7.5
      leading: 1
      colour: "#1b1b1f"
      align: "{{ 'right' if run.logo else 'centre' }}"
      valign: middle
