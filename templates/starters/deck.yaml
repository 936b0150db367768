# `ludopress build` prints this game, and `ludopress check` lists its problems.
format: 1
title: %TITLE%

decks:
  %DECK%:
    cards: %FILE%
    layout: classic  # or modern, starship, storybook, plain, or a layout's file
    # size: poker
    # back: Words, or a picture's file

# To add parts, take the # off these lines.
# theme: meadow
# boxes:
#   %DECK%:
# tokens:
#   coins: {count: 20}
# rulebook: rules.md
