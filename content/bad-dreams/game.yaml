format: 1
game: bad-dreams
title: Bad Dreams, oh Child?
seed: "23"
rules: rules.md

hours: 12
child_dice: 2
figures: 6                # standees of each kind
apparitions:
  imp: {name: Limping Imp, dice: 1}
  frog: {name: Vampire Frog, dice: 2}
  kikimora: {name: Kikimora, dice: 3}

board:
  gateways: 4
  loops: 6
  shortest_loop: 8
  steps_to_goal: 36       # by the shortest way, gateways included
  head_start: 24          # steps from the pillow to the nearest gateway
  home_run: 46            # steps from the nearest gateway to the goal
  first_night: 0.92       # the exact chance of surviving one Kikimora

# The rulebook prints every option. These say which of them this edition plays with.
loose_finish: false
more_dice: false
extra_dice:
  - {apparitions: 3, dice: 3}
  - {apparitions: 5, dice: 4}
apparitions_choose: false
kikimora_cap: null

aims:
  night_1_survival: {min: 75%}
  nights_survived: {of: median, min: 3, max: 7}
  best_rolls_to_goal: {min: 3}
