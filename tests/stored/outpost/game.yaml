title: Outpost
icon: rocket
decks: {main: {cards: [{name: A, text: Hi, count: 3}], layout: starship}}
dice: {d: }
tokens: {coins: {count: 3}}
tiles: {t: {grid: 2x2, edges: {grass: 3, road: 2}}}
boxes: {main: }
