# `ludopress build` prints samples, and `ludopress deal` makes the cards to hand out.
format: 1
title: Night Owl Bingo
description: Bingo of 75 balls, with a caller's sheet and a token for every call.
theme: night
icon: art/owl.svg
cover: art/night.svg
colours: {main: "#2a2160"}
fonts: {title: Fredoka}

run:
  count: 60
  layout: layout.yaml
  # For 90 balls write `bingo: 90`, and for your own words `bingo: {words: words.csv}`.
  # Then change `extends` in layout.yaml to strip, or to words.
  bingo: 75
