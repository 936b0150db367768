code: game.py
title: Stepping Stones
stones: 24
slippery: 4
aims:
  turns: {min: 15, max: 40}
