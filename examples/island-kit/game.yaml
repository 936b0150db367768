title: Far Shores
description: A box of parts for a game of islands, with one of every generator.
theme: sea

maps:
  island:
    grid: 9x7
    terrain:
      sea: {weight: 3, spread: joined}
      forest: 2
      fields: 2
      mountains: 1
      towns: {count: 4, spread: apart}
mazes:
  sea-caves:
    grid: 10x7
    cell: 20
    loops: 2
    finds: [{name: Gem, count: 3}, Key]
tiles:
  trails:
    shape: hex
    grid: 4x3
    edges: {sea: 3, road: 2, current: {weight: 1, colour: "#d5f1f5"}}
    most_alike: 1
  places: [Lighthouse, Volcano, Windmill, {name: Harbour, icon: anchor}]

decks:
  crew:
    size: mini
    combine:
      type:
        - {type: Sailors, icon: anchor, colour: blue}
        - {type: Pirates, icon: pirate-flag, colour: red}
      cost: 1..4
    each: {name: "{{ cost }} of {{ type }}"}
    cards: [{name: Stowaway, icon: rat, text: Counts as any card.}]
  cargo:
    size: mini
    combine:
      name:
        - {name: Timber, icon: wood, weight: 4}
        - {name: Rum, icon: barrel, weight: 2}
        - {name: Pearls, icon: oyster-pearl, weight: 1}
      cost: 1..5
    sample: 16
    most_alike: 2
    constraints:
      - {where: {name: Pearls}, min: 3, max: 4}
      - {total: cost, min: 45, max: 50}

standees:
  captains: [{name: Captain Ash, icon: pirate-captain}, {name: Polly, icon: parrot-head}, Crab]
tokens:
  coins: {count: 10, colour: yellow}
  goods: {shape: hex, size: 24, count: 2, pieces: [Wood, Wheat, Stone]}
  claims: {shape: square, layout: claim.yaml, pieces: [{name: 1, colour: red}, {name: 2, colour: blue}]}
dice:
  weather: [Sun, Sun, {name: Rain, icon: raining}, {name: Gale, icon: tornado}, 1, 2]
spinners:
  wind: [North, East, South, West, {name: Calm, icon: sun, count: 2}]
boxes:
  cargo:
  bank: {tray: [70, 50, 30]}
screens:
  cabin: {count: 1, text: "**Keep your cargo here.** Nobody may count it until the last port."}
