game: tomorrowz-end
title: The Age of Tomorrowz End
seed: 10
rulebook: rules.md

# With true, Death sends a hero back to the start, and nobody is put out early.
gentle_death: false

board:
  jesters: 4
  longest_run: 2
  balance: 0.03

trickster_dial: 3
judgement: {rolls: 1, per_piece: 1, full_set: 1, life_faces: 1}
jester_cards: 3

# The first lair is the source's. The other four are ours.
lairs:
  - monster: Lever
    room: Laboratory
    piece: Feet of Eirini
    portrait: lever
    emblem: boots
    legend: It knows just where to press to set friend against friend.
    motto: Peace walks where it cannot be pushed.
  - monster: Flatterer
    room: Hall of Mirrors
    piece: Sword of Alitheia
    portrait: flatterer
    emblem: sword
    legend: It wears the face that you would most like to have.
    motto: Truth is sharp at both edges.
  - monster: Hoarder
    room: Counting House
    piece: Gauntlet of Charis
    portrait: hoarder
    emblem: gauntlet
    legend: It has counted everything twice, and you are next.
    motto: An open hand cannot be robbed.
  - monster: Gloom
    room: Belfry
    piece: Helm of Elpida
    portrait: gloom
    emblem: helm
    legend: It muffles the bell, and says that morning is cancelled.
    motto: Hope keeps the head up.
  - monster: Gnaw
    room: Library
    piece: Shield of Pistis
    portrait: gnaw
    emblem: shield
    legend: It eats one word a night from all that you were sure of.
    motto: Faith is carried in front.

# The Tomorrowz End deck, which is ours. A card's sentence is written from its effects.
events:
  The Smith's Widow:
    icon: anvil
    legend: She has kept the forge warm for somebody like you.
    effects: [{do: gain, piece: choice}]
  The Loose Stone:
    icon: key
    legend: The last prisoner left something behind it.
    effects: [{do: gain, piece: key}]
  The Jubilee:
    icon: ringing-bell
    legend: Once in an age, every debt is struck from the book.
    effects: [{do: gain, piece: key, who: everyone}]
  The Shared Loaf:
    icon: bread
    legend: Broken in two, it is somehow larger.
    effects: [{do: gain, piece: choice, who: another}, {do: roll}]
  The Washing of Feet:
    icon: amphora
    legend: A stranger kneels by the road with a basin.
    effects: [{do: gain, piece: Feet of Eirini, who: everyone}]
  The Morning Star:
    icon: polar-star
    legend: One barred window, and it happens to face east.
    effects: [{do: gain, piece: Helm of Elpida}, {do: banish, who: trickster}]
  The Midnight Oil:
    icon: candle-light
    legend: The monster sleeps. You do not.
    effects: [{do: roll, times: 2}]
  The Devil's Bargain:
    icon: scroll-quill
    legend: It costs you nothing. Others will be sent the bill.
    effects: [{do: gain, piece: choice}, {do: reap, cards: 2}]
  The Piper:
    icon: pan-flute
    legend: Your shadow hears the tune, and dances on ahead.
    effects: [{do: lure, steps: 2}, {do: roll}]
  The False Signpost:
    icon: direction-signs
    legend: Even a liar can be lied to.
    effects: [{do: lure, steps: -3}]
  Cockcrow:
    icon: rooster
    legend: All that walks by night remembers an appointment.
    effects: [{do: banish, who: tricksters}, {do: banish, who: death}]
  The Pale Horse:
    icon: horse-head
    legend: He is tired of going on foot.
    effects: [{do: reap, cards: 3}]
  The Weighing:
    icon: scales
    legend: He asks for your opinion. It is not an honour.
    effects: [{do: reap, cards: 3, pick: true}]
  The Flood:
    icon: big-wave
    legend: The road that you were proud of is a river now.
    effects: [{do: herd, way: back}]
  The Trumpet:
    icon: hunting-horn
    legend: Tomorrow is nearer than anyone had planned.
    effects: [{do: herd, way: forward}]
  The Winding Stair:
    icon: stairs
    legend: In the Jester's house, down is a matter of opinion.
    effects: [{do: hatch, to: any}]
  The Oubliette:
    icon: falling
    legend: It is a long way down, but something broke your fall.
    effects: [{do: gain, piece: choice}, {do: hatch, to: first}]
  Second Thoughts:
    icon: anticlockwise-rotation
    legend: No road is so long that it has only one direction.
    count: 2
    effects: [{do: keep, power: dial}]
  The Two-Faced Penny:
    icon: two-coins
    legend: You have been studying your trickster's methods.
    effects: [{do: keep, power: coin}]
  The Marked Door:
    icon: wooden-door
    legend: He reads the sign on the lintel, and walks on.
    effects: [{do: keep, power: ward}]

seconds_per_turn: 20
aims:
  life_by_path: {of: gap, max: 3%}
  minutes: {min: 15, max: 40, players: [4]}
