# Finished faces: each picture is a whole card. A card that has none yet looks as it does in `plain`.
format: 1
extends: plain

change:
  front:
    layers:
      finished:
        before: stamp
        picture: "{{ card.picture }}"
        fit: face
        fill: "{{ dark_ground if card.ground == 'dark' else 'none' }}"
  frame:
    if: not card.picture
  face:
    if: not card.picture
  word:
    text: "{{ name or image }}"
  back_picture:
    if: card.back_picture
    fit: face
    fill: "{{ dark_ground if card.back_ground == 'dark' else 'white' }}"
  back_figure:
    if: "false"
