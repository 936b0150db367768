#set page(paper: "a4", margin: (x: 9.75mm, y: 15.1mm))
#set text(font: "Crimson Pro", size: 9.5pt, fill: rgb("#241a12"))
#set par(leading: 0.5em)

#let title(size, body) = text(font: "Vollkorn", weight: "bold", size: size, body)
#let card(c) = box(width: 63.5mm, height: 88.9mm, fill: rgb("#1d1815"), {
  place(dx: 3mm, dy: 3mm, rect(width: 57.5mm, height: 82.9mm, radius: 2mm, fill: rgb("#fbf5e4")))
  place(dx: 5mm, dy: 12.9mm, image(c.image, width: 53.5mm, height: 30mm, fit: "stretch"))
  place(dx: 5mm, dy: 3.9mm, circle(radius: 4mm, inset: 0pt, fill: rgb("#d9b65f"), stroke: black,
    align(center + horizon, title(11pt, c.cost))))
  place(dx: 14.5mm, dy: 6.5mm, title(11pt, c.name))
  place(dx: 5mm, dy: 45mm, title(8pt, c.type))
  place(dx: 5mm, dy: 49.5mm, block(width: 53.5mm, c.text))
})

#for sheet in csv("deck.csv", row-type: dictionary).chunks(9) {
  page(grid(columns: 3, ..sheet.map(card)))
}
