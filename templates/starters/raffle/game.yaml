# `ludopress build` prints samples, and `ludopress deal` makes the tickets to hand out.
# Change the title, the count and the prizes. A prize needs no icon: `Bicycle: 1` will do.
format: 1
title: Lucky Duck
description: Scratch tickets for a fair. Find three alike, and take that prize home.
icon: art/duck.svg
theme: sea
colours: {main: "#14405e", trim: "#f2c14e"}
fonts: {title: Fredoka}
icons:
  Duck: {icon: art/duck.svg, colour: "#d9a400"}
  Balloon: {icon: art/balloon.svg, colour: green}

run:
  count: 120
  layout: layout.yaml
  ticket:
    play: match 3 of 9 # or: reveal, lucky number
    prizes:
      Hamper: {count: 1, icon: art/hamper.svg, colour: "#c9772b"}
      Teddy: {count: 2, icon: art/teddy.svg, colour: purple}
      Cake: {count: 3, icon: art/cake.svg, colour: red}
      Mug: {count: 4, icon: art/mug.svg, colour: blue}
      Lolly: {count: 20, icon: art/lollipop.svg, colour: "#c44d8a"}
    blanks: [Duck, Balloon] # they fill a match's panels, and win nothing
