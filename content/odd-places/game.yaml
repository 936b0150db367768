game: odd-places
title: Odd Places
designer: René Espinoza
seed: 1
rulebook: rules.md

# The source gives the rules and the counts. Every tile, card and profile below is ours.
#
# An effect is a verb, then perhaps an amount, whom it strikes and a condition:
#   scare 2 prey if alone
# The simulator runs it, and the sentence on the card is made from it.

aims:
  escape_with_footage: {min: 40%, max: 75%}
  escape_by_inhabitant: {min: 15%, max: 90%}

# The pages estimate the playing time from these. The turns are the playtest's means with 1 to 4
# players, the inhabitant's included. The seconds are a guess.
pace: {seconds_per_turn: 45, turns: [43, 81, 132, 181]}

tokens:
  fate: 12
  prey: 4
  footage: 4
  turn: 16
  item: 5
  popcorn: 16
  padlock: 12
  foliage: 16
  path: 12
  found: 4
  not_found: 8

maze_loops: 1

forests:
  Black Pond: pond
  The Wreck: wreck
  Cold Camp: camp
  Family Plot: graves
  Old Well: well
  Stone Ring: stones

rooms:
  Hall: {doors: 4, partitions: 0, floor: chequer, furniture: [stairs, rug, armchair, trunk, plants, plants, wardrobe]}
  Kitchen: {doors: 3, floor: tiles, furniture: [counter, stove, table, basin, barrels, jars, crates]}
  Dining Room: {doors: 3, partitions: 0, floor: parquet, furniture: [table, hearth, counter, plants, wardrobe, armchair]}
  Parlour: {doors: 3, floor: carpet, hides: 2, furniture: [sofa, piano, rug, hearth, armchair, armchair, plants]}
  Library: {doors: 2, partitions: 2, floor: parquet, furniture: [desk, shelves, shelves, shelves, rug, armchair]}
  Pantry: {doors: 2, partitions: 2, floor: flags, hides: 2, furniture: [barrels, crates, jars, jars, counter, crates]}
  Cellar: {doors: 2, partitions: 3, floor: flags, hides: 2, furniture: [stairs, crates, barrels, barrels, trunk, jars, stove]}
  Chapel: {doors: 2, partitions: 0, floor: flags, furniture: [altar, pew, pew, pew, piano, plants]}
  Nursery: {doors: 2, floor: boards, hides: 2, furniture: [cot, wardrobe, rug, cot, trunk, armchair, shelves]}
  Laundry: {doors: 3, floor: tiles, furniture: [washer, washer, basin, bath, crates, barrels, jars]}
  Trophy Room: {doors: 3, floor: boards, furniture: [armchair, pelt, pelt, hearth, shelves, trunk, sofa]}
  Conservatory: {doors: 4, partitions: 0, floor: tiles, hides: 2, furniture: [plants, plants, table, plants, plants, plants, armchair]}
  Bedroom: {doors: 2, floor: carpet, hides: 2, furniture: [bed, wardrobe, rug, trunk, armchair, desk], deep: true}
  Studio: {doors: 2, floor: boards, furniture: [desk, easel, easel, crates, jars, sofa], deep: true}
  Bathroom: {doors: 1, partitions: 2, floor: chequer, furniture: [bath, basin, wardrobe, rug, basin, plants], deep: true}

diary:
  Human: >-
    I sat up with the shotgun, sure it was one of the hands. I had floured the yard. By morning
    it had crossed twice and left no boot mark. No man walks like that. I must stop hoping so.
  Cryptid: >-
    The traps are all unsprung and the meat untouched. No fur on the wire, no den in the woods.
    It is not a beast, then. A beast would only want to eat me.
  Spectral: >-
    I called them all by name, Mother and the little ones, and not one answered. The dead of
    this house are at rest. Whatever sits on my bed at night has never died.
  Demonic: >-
    The priest came, and went through every room with his book and water. It let him finish.
    It was very polite. He says there is nothing of Hell here. I wish he had not sounded so afraid.

explorers:
  Marisol Vega:
    role: The host
    flavour: Has never once turned the camera off. Not even at the funeral.
    portrait: {skin: "#c98f68", hair: "#2a1a14", coat: "#c8412f", cut: long}
    run: 3
    health: 4
    sanity: 4
    paths: [3, 2, 1, 1]
    popcorn: 4
    cover: 1
    traits: {capture: 1}
    cooldown: [rest 1, calm 1 if together]
    panic: {name: Dead air, does: [drop], modifiers: {capture: -2}}
  Owen Pike:
    role: The locksmith
    flavour: Says that every door is a question, and he hates not knowing.
    portrait: {skin: "#e8b898", hair: "#8a4a22", coat: "#3f5f78", wears: [beanie, beard]}
    run: 3
    health: 5
    sanity: 3
    paths: [3, 2, 1, 1]
    popcorn: 2
    cover: 2
    traits: {lockpick: 2}
    cooldown: [rest 2 if rested, calm 1 if hidden]
    panic: {name: Bar the doors, does: [lock], modifiers: {lockpick: -1}}
  Imani Okafor:
    role: The free runner
    flavour: Has left eleven haunted houses, none of them by the door.
    portrait: {skin: "#7a4a30", hair: "#17110f", coat: "#e0a526", cut: curls}
    run: 6
    health: 4
    sanity: 4
    paths: [3, 2, 2, 1]
    popcorn: 3
    cover: 1
    cooldown: [rest 1, rest 2 if outdoors]
    panic: {name: Blind sprint, does: [forget, rest 3], modifiers: {capture: -1}}
  Teodor Lis:
    role: The sceptic
    flavour: It is the pipes. It is always the pipes. Please let it be the pipes.
    portrait: {skin: "#f0c8a8", hair: "#9a9a96", coat: "#6b5a3c", wears: [glasses]}
    run: 3
    health: 4
    sanity: 6
    paths: [3, 2, 1, 1]
    popcorn: 2
    cover: 2
    traits: {investigate: 2, nerve: 1}
    cooldown: [rest 1 if rested]
    panic: {name: It is all real, does: [hold, scare 1 here], modifiers: {actions: -2}}
  Juniper Hale:
    role: The ranger
    flavour: Knows every bird in these woods, and that none of them is singing.
    portrait: {skin: "#e2ac86", hair: "#b4481f", coat: "#4c6b3a", cut: long, wears: [cap]}
    run: 4
    health: 4
    sanity: 3
    paths: [6, 4, 2, 1]
    popcorn: 2
    cover: 2
    traits: {attack: 1}
    cooldown: [rest 1, calm 2 if outdoors]
    panic: {name: Walls closing in, does: [tire 2], modifiers: {hide: -2}}
  Kenji Arai:
    role: The sound man
    flavour: Hears everything twice, and once more on the way home.
    portrait: {skin: "#e6be94", hair: "#15151a", coat: "#5a4a7a", wears: [phones]}
    run: 3
    health: 4
    sanity: 3
    paths: [3, 2, 1, 1]
    popcorn: 3
    cover: 2
    traits: {capture: 1, attack: -1}
    cooldown: [rest 2 if rested, calm 1 if alone]
    panic: {name: Feedback, does: [chase 1], modifiers: {hide: -1, capture: -1}}
  Priya Nair:
    role: The night nurse
    flavour: Came along to make sure that everybody comes back.
    portrait: {skin: "#a86e48", hair: "#1a1412", coat: "#2f8a86", cut: bun}
    run: 3
    health: 4
    sanity: 4
    paths: [3, 2, 1, 1]
    popcorn: 2
    cover: 2
    cooldown: [rest 1, heal 1 here if hidden]
    panic: {name: Shaking hands, does: [drop], modifiers: {recovery: -1}}
  Bruno Castell:
    role: The stuntman
    flavour: Has broken nineteen bones for the channel. Most were his own.
    portrait: {skin: "#d09a70", hair: "#2c2018", coat: "#33363c", cut: shaved, wears: [beard]}
    run: 3
    health: 6
    sanity: 3
    paths: [3, 2, 1, 1]
    popcorn: 3
    cover: 1
    traits: {attack: 1, investigate: -1}
    cooldown: [rest 2 if rested, calm 1 if together]
    panic: {name: Come and get me, does: [rage], modifiers: {attack: 1, hide: -1}}
  Wren Ashby:
    role: The medium
    flavour: Would like it noted that she asked everyone not to come.
    portrait: {skin: "#f4d8c4", hair: "#d8d4e0", coat: "#3a2c48", cut: bob}
    run: 3
    health: 4
    sanity: 5
    paths: [3, 2, 1, 1]
    popcorn: 3
    cover: 2
    traits: {investigate: 1, capture: 1}
    cooldown: [rest 1, calm 1 if indoors]
    panic: {name: Trance, does: [hold], modifiers: {capture: 1, actions: -1}}
  Dele Adeyemi:
    role: The caver
    flavour: Happiest in a gap that nobody else would call a gap.
    portrait: {skin: "#5e3a26", hair: "#120e0c", coat: "#d9662a", wears: [lamp]}
    run: 3
    health: 4
    sanity: 4
    paths: [4, 3, 2, 1]
    popcorn: 2
    cover: 3
    cooldown: [rest 2 if hidden, calm 1 if hidden]
    panic: {name: No air, does: [tire 3], modifiers: {recovery: -1, hide: -1}}
  Noor Haddad:
    role: The archivist
    flavour: Has read the deeds. The ranch has been sold nine times, to the same name.
    portrait: {skin: "#d4a078", hair: "#30201a", coat: "#8a3550", cut: bob, wears: [glasses]}
    run: 3
    health: 4
    sanity: 5
    paths: [5, 3, 2, 1]
    popcorn: 1
    cover: 2
    traits: {investigate: 1, lockpick: 1}
    cooldown: [rest 1, calm 1 if rested]
    panic: {name: Lost the thread, does: [muddle, forget], modifiers: {investigate: -1}}
  Milo Finch:
    role: The intern
    flavour: Unpaid, uninsured, and carrying everybody's batteries.
    portrait: {skin: "#f0c4a0", hair: "#d8b050", coat: "#3a78b5", cut: curls, wears: [cap]}
    run: 5
    health: 3
    sanity: 2
    paths: [2, 2, 1, 1]
    popcorn: 3
    cover: 3
    traits: {armour: 1}
    cooldown: [rest 1, calm 1]
    panic: {name: Screaming, does: [scare 1 near, chase 1], modifiers: {hide: -2}}

items:
  # Devices for the hand
  Camcorder: {kind: device, icon: video-camera, signals: [sight, sound], power: 2, cost: 3, range: 1,
    flavour: There is already a tape in it. It is half used.}
  Instant Camera: {kind: device, icon: photo-camera, signals: [sight], power: 3, cost: 3, range: 1, does: [chase 1],
    flavour: The flash tells you where it is. And the other way round.}
  Cracked Phone: {kind: device, icon: smartphone, signals: [sight, sound, field], power: 2, cost: 3,
    flavour: Four per cent. No signal. One new message.}
  Shotgun Mic: {kind: device, icon: microphone, signals: [sound], power: 2, cost: 2, range: 2, through: walls,
    flavour: You will wish that you could hear less.}
  Spirit Box: {kind: device, icon: pocket-radio, signals: [sound, field], power: 3, cost: 3, range: 1, through: walls, does: [scare 1],
    flavour: "Static, static, weather, static, your name."}
  Thermal Scope: {kind: device, icon: spyglass, signals: [heat], power: 2, cost: 2, range: 1, through: walls,
    flavour: Count the warm shapes. Now count your friends.}
  Night Goggles: {kind: device, icon: steampunk-goggles, signals: [sight, heat], power: 2, cost: 3, range: 2,
    flavour: "Everything is green, and some of it is looking back."}
  EMF Meter: {kind: device, icon: speedometer, signals: [field], power: 3, cost: 3, range: 1, through: walls,
    flavour: The power was cut off in 1987.}
  Survey Probe: {kind: device, icon: thermometer-cold, signals: [heat, field], power: 2, cost: 2,
    flavour: You have to get close enough to touch.}
  # Devices to place
  Trail Camera: {kind: device, icon: cctv-camera, area: true, signals: [sight, heat], power: 3, cost: 3, range: 1,
    flavour: "Deer, deer, fox, deer, oh no."}
  Tape Recorder: {kind: device, icon: audio-cassette, area: true, signals: [sound], power: 3, cost: 1, range: 2, through: walls,
    flavour: Ask a question. Leave the room.}
  Laser Grid: {kind: device, icon: laser-warning, area: true, signals: [sight, field], power: 3, cost: 2, range: 1,
    flavour: "A thousand green dots, and a gap shaped like a man."}
  Sensor Mast: {kind: device, icon: movement-sensor, area: true, signals: [sound, heat, field], power: 2, cost: 4, range: 1, through: walls,
    flavour: Borrowed from a university that has not noticed yet.}
  # Weapons
  Wood Axe: {kind: weapon, icon: wood-axe, damage: Bleeding, power: 3, cost: 2,
    flavour: Somebody has kept it very sharp.}
  Flare Gun: {kind: weapon, icon: pistol-gun, damage: Bleeding, power: 3, cost: 1, range: 2, once: true,
    flavour: Nobody is coming. Aim it lower.}
  Bag of Salt: {kind: weapon, icon: powder-bag, damage: Esoterism, power: 2, cost: 1,
    flavour: Every sill in the house is crusted with it.}
  Black Psalter: {kind: weapon, icon: evil-book, damage: Esoterism, power: 3, cost: 2, range: 1, through: walls, does: [scare 1],
    flavour: You cannot read it. Your mouth can.}
  Thorn Rosary: {kind: weapon, icon: prayer-beads, damage: Martyrdom, power: 3, cost: 1, range: 1, through: walls, does: [hurt 1],
    flavour: It only works if it hurts.}
  Vigil Candle: {kind: weapon, icon: candle-holder, damage: Martyrdom, power: 2, cost: 2, range: 1, does: [tire 1],
    flavour: Kneel until it has burnt down to your fingers.}
  # Keys
  Skeleton Key: {kind: key, icon: skeleton-key, cost: 0, once: true, does: [unlock],
    flavour: "It is bone, if you look closely. Do not."}
  Bolt Cutters: {kind: key, icon: bolt-cutter, cost: 2, does: [unlock],
    flavour: The master key.}
  Lockpicks: {kind: key, icon: lockpicks, modifiers: {lockpick: 2},
    flavour: Sold strictly as a hobby.}
  # Aids
  First Aid Kit: {kind: aid, icon: first-aid-kit, cost: 2, once: true, does: [heal 2],
    flavour: The bandages have been rolled up again.}
  Flask of Tea: {kind: aid, icon: water-flask, cost: 1, once: true, does: [calm 3 here],
    flavour: Nothing is quite so bad with two sugars.}
  Energy Drink: {kind: aid, icon: soda-can, cost: 0, once: true, does: [hurry 4, rest 2],
    flavour: Tonight's sponsor.}
  Machete: {kind: aid, icon: machete, cost: 1, does: [trail],
    flavour: A path is wherever you say it is.}
  Road Flare: {kind: aid, icon: firework-rocket, cost: 1, once: true, does: [vanish],
    flavour: Ninety seconds of red daylight.}
  Big Torch: {kind: aid, icon: flashlight, modifiers: {investigate: 1, nerve: 1},
    flavour: Heavy enough to be a comfort.}
  Biker Jacket: {kind: aid, icon: moncler-jacket, modifiers: {armour: 1},
    flavour: The claw marks came with it.}
  Dust Sheet: {kind: aid, icon: blanket, modifiers: {hide: 1},
    flavour: Be a sofa. Think sofa thoughts.}

popcorn:
  # Evade
  Footsteps Overhead: {kind: evade, icon: footsteps, followers: 3, lingering: [scare 1], fate: [chase 1],
    flavour: The ranch has only one floor.}
  The Dog Is Loose: {kind: evade, icon: hound, followers: 4, lingering: [hurt 1], fate: [tire 2],
    flavour: Its chain is still fixed to the wall.}
  Wasps in the Wall: {kind: evade, icon: wasp-sting, followers: 2, lingering: [tire 2],
    flavour: The wallpaper is humming.}
  Sheriff's Spotlight: {kind: evade, icon: police-car, at: Main Entrance, followers: 4, lingering: [drop, tire 1],
    flavour: He slows down. He knows better than to stop.}
  Something Counting: {kind: evade, icon: tally-mark-5, followers: 5, lingering: [scare 2], fate: [lock],
    flavour: "Ninety-eight. Ninety-nine."}
  Bats: {kind: evade, icon: swamp-bat, followers: 2, lingering: [muddle, scare 1],
    flavour: "The ceiling comes loose, all at once."}
  # Investigate
  The Family Portrait: {kind: investigate, icon: portrait, followers: 2, cost: 1,
    flavour: There were five of them in it a minute ago.}
  The Ringing Phone: {kind: investigate, icon: rotary-phone, followers: 3, cost: 2, fate: [scare 2],
    flavour: The cord is not plugged into anything.}
  Scratches on the Door: {kind: investigate, icon: claw-slashes, followers: 3, cost: 2, fate: [lock],
    flavour: They are all on this side.}
  Chalk Circle: {kind: investigate, icon: pentacle, at: Chapel, followers: 6, cost: 1, need: 2, reward: [weaken],
    flavour: Somebody has scuffed a way out of it.}
  The Music Box: {kind: investigate, icon: musical-notes, at: Nursery, followers: 4, cost: 2, reward: [calm 2], fate: [scare 1 all],
    flavour: It slows down when you come near. Then it speeds up.}
  Fogged Mirror: {kind: investigate, icon: mirror-mirror, at: Bathroom, followers: 8, cost: 1, need: 2, fate: [scare 1 here],
    flavour: The writing is on the other side of the glass.}
  The Last Canvas: {kind: investigate, icon: easel, at: Studio, followers: 7, cost: 2, fate: [rage],
    flavour: It shows this room and you in it. The paint is dry.}
  # Search
  Loose Floorboard: {kind: search, icon: nails, followers: 1, cost: 3, reward: [find 1],
    flavour: "The nails have been pulled out, from underneath."}
  The Last Crew's Bag: {kind: search, icon: duffel-bag, followers: 2, cost: 4, reward: [find 1],
    flavour: You used to watch their channel.}
  Medicine Chest: {kind: search, icon: medicines, followers: 1, cost: 2, reward: [heal 2],
    flavour: Every bottle is for sleep.}
  Behind the Jars: {kind: search, icon: skull-in-jar, at: Pantry, followers: 3, cost: 2, reward: [find 1, scare 1],
    flavour: "Plums, beans, plums, teeth, plums."}
  Under the Bed: {kind: search, icon: bed, at: Bedroom, followers: 6, cost: 2, reward: [find 2], fate: [hold],
    flavour: The chat has voted. You have to look.}
  The Mailbox: {kind: search, icon: mailbox, at: Main Entrance, followers: 2, cost: 1, reward: [find 1],
    flavour: "A parcel, addressed to you, postmarked 1974."}
  # Wait
  Lights Out: {kind: wait, icon: light-bulb, followers: 3, reward: [scare 1], fate: [muddle all],
    flavour: One minute in the dark. You promised the viewers.}
  The Rocking Chair: {kind: wait, icon: rocking-chair, followers: 4, reward: [scare 2],
    flavour: Sit in it. It is still warm.}
  Questions from Chat: {kind: wait, icon: chat-bubble, followers: 2, reward: [calm 2, rest 2],
    flavour: "Most of them are: who is that behind you?"}
  Three O'Clock: {kind: wait, icon: cuckoo-clock, at: Hall, followers: 5, fate: [rage],
    flavour: Every clock stopped at one minute to.}
  Dinner Is Served: {kind: wait, icon: meal, at: Dining Room, followers: 5, reward: [hurt 1],
    flavour: There is a place laid for each of you.}
  Channel Zero: {kind: wait, icon: tv, followers: 3, reward: [forget],
    flavour: "It shows the woods, and the way you came, closing."}
  # Permanent
  Rotten Boards: {kind: permanent, icon: planks, lingering: [tire 1], modifiers: {hide: -1},
    flavour: Every step is an announcement.}
  Cold Spot: {kind: permanent, icon: snowflake-2, lingering: [scare 1 if alone], modifiers: {capture: 1},
    flavour: Your breath shows. So does someone else's.}
  A Lamp That Works: {kind: permanent, icon: old-lantern, lingering: [calm 1], modifiers: {hide: -1},
    flavour: "Who has been filling it?"}
  Black Mould: {kind: permanent, icon: mushrooms-cluster, modifiers: {actions: -1, recovery: -1},
    flavour: It has grown in the shape of the furniture that was here.}
  Heaps of Coats: {kind: permanent, icon: hanger, modifiers: {hide: 1, investigate: -1},
    flavour: So many visitors. So few of them cold enough to leave.}

inhabitants:
  The Caretaker:
    class: Human
    icon: farmer
    flavour: Nobody has paid him since 1981. He still locks up at night.
    prey: [footage, nearest, alone]
    speed: 1
    dice: 1
    wary: [0, 1, 1, 1]
    traits: [rage if found]
    weakness: Bleeding
    resistance: 1
    actions:
      - {name: Jingles his keys, signal: sound, power: 2, does: [lock prey]}
      - {name: Does his rounds, signal: sight, power: 2, does: [check, hurt 1 here]}
      - {name: Swings the shovel, signal: sight, power: 2, does: [hurt 1 here]}
      - {name: Clears up, signal: sound, power: 2, does: [smash, check, hurt 2 here]}
      - {name: Knows a short cut, signal: heat, power: 2, does: [chase 1, check, hurt 2 here]}
      - {name: Shuts you in, signal: sight, power: 1, does: [check, lock here, hurt 2 here]}
      - {name: Digs a hole, signal: sight, power: 1, does: [check, hurt 3 here, hold here]}
  The Butcher:
    class: Human
    icon: meat-cleaver
    flavour: The ranch has had no cattle for years, but the smokehouse is full.
    prey: [footage, weakest, nearest]
    speed: 2
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [rage if blood]
    weakness: Bleeding
    resistance: 2
    actions:
      - {name: Whets the blade, signal: sound, power: 3, does: [scare 1 near]}
      - {name: Shoves, signal: heat, power: 2, does: [hurt 1 here, tire 1 here]}
      - {name: Chops, signal: sight, power: 2, does: [hurt 2 here]}
      - {name: Tips the furniture, signal: sound, power: 2, does: [check, hurt 1 here]}
      - {name: Throws the hook, signal: heat, power: 2, does: [hurt 1 near, hold here]}
      - {name: Charges, signal: sight, power: 1, does: [chase 1, hurt 3 here]}
      - {name: Dresses the meat, signal: sight, power: 1, does: [check, hurt 3 here, scare 2 here]}
  The Trapper:
    class: Human
    icon: wolf-trap
    flavour: He has been setting snares a little higher every year.
    prey: [outdoors, ran, nearest]
    speed: 2
    keen: 1
    dice: 2
    wary: [0, 1, 1, 1]
    traits: [rage if missed]
    weakness: Bleeding
    resistance: 1
    actions:
      - {name: Covers his tracks, does: [forget prey]}
      - {name: Watches, signal: heat, power: 2, does: [check, scare 1 prey]}
      - {name: Springs a snare, signal: sound, power: 2, does: [hold prey, hurt 1 all if outdoors]}
      - {name: Takes aim, signal: sight, power: 2, does: [hurt 1 near]}
      - {name: Reads the dust, signal: heat, power: 2, does: [check, hurt 2 here]}
      - {name: Fires both barrels, signal: sound, power: 1, does: [hurt 2 near]}
      - {name: Collects the pelt, signal: sight, power: 1, does: [check, hurt 3 here, hold here]}
  The Deacon:
    class: Human
    icon: cowled
    flavour: His flock is all still here. He counts them every evening.
    prey: [footage, calmest, famous]
    speed: 1
    dice: 3
    wary: [0, 0, 1, 1]
    traits: [rage if found, hurt 1 here if panicking]
    weakness: Esoterism
    resistance: 2
    actions:
      - {name: Prays, signal: sound, power: 3, does: [scare 1 near]}
      - {name: Swings the censer, signal: heat, power: 2, does: [tire 1 near, hurt 1 here]}
      - {name: Names your sins, signal: sound, power: 2, does: [check, scare 2 here, hurt 1 here]}
      - {name: Draws the sign, signal: field, power: 2, does: [scare 1 prey, hurt 1 prey]}
      - {name: Lays on hands, signal: sight, power: 2, does: [check, hurt 2 here]}
      - {name: Calls the flock, signal: sound, power: 1, does: [scare 2 all, lock prey]}
      - {name: Makes an offering, signal: field, power: 1, does: [check, hurt 3 here, hold here]}
  The Number One Fan:
    class: Human
    icon: balaclava
    flavour: Has seen every video. Is in the background of most of them.
    prey: [famous, footage, device]
    speed: 2
    keen: 1
    dice: 2
    wary: [0, 1, 1, 1]
    traits: [rage if alone]
    weakness: Bleeding
    resistance: 1
    actions:
      - {name: Slips away, does: [scare 1 prey, vanish]}
      - {name: Gets too close, signal: field, power: 2, does: [check, scare 1 here, hurt 1 here]}
      - {name: Takes a keepsake, signal: sight, power: 2, does: [drop here, hurt 1 here]}
      - {name: Knows your habits, signal: heat, power: 2, does: [check, hurt 2 here]}
      - {name: Will not let go, signal: sight, power: 2, does: [check, hold here, hurt 2 here]}
      - {name: Sends a message, signal: field, power: 1, does: [scare 2 all, hurt 2 here]}
      - {name: Loves you to bits, signal: sight, power: 1, does: [check, hurt 3 here, hold here]}
  The Surgeon:
    class: Human
    icon: plague-doctor-profile
    flavour: Struck off in three states. Still taking patients.
    prey: [footage, strongest, alone]
    speed: 2
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [scare 1 here if alone, rage if blood]
    weakness: Martyrdom
    resistance: 1
    actions:
      - {name: Scrubs up, signal: sound, power: 3}
      - {name: Opens the ether, signal: heat, power: 2, does: [tire 2 near]}
      - {name: Makes a house call, signal: sight, power: 2, does: [check, hurt 1 here]}
      - {name: Straps you down, signal: sound, power: 2, does: [hold here, hurt 1 here]}
      - {name: Starts the saw, signal: field, power: 2, does: [check, hurt 2 here, scare 1 near]}
      - {name: Operates, signal: sight, power: 1, does: [hurt 3 here]}
      - {name: Takes it all out, signal: sight, power: 1, does: [check, hurt 3 here, scare 3 here]}
  The Antlered Man:
    class: Cryptid
    icon: stag-head
    flavour: Hunters report a stag that stood up and asked them the way.
    prey: [footage, outdoors, weakest]
    speed: 2
    dice: 2
    traits: [hurt 1 near if outdoors, rage if blood]
    weakness: Bleeding
    resistance: 2
    actions:
      - {name: Stands very still, signal: sight, power: 3, does: [scare 1 here]}
      - {name: Bellows, signal: sound, power: 2, does: [check, scare 1 near]}
      - {name: Moves the trees, signal: heat, power: 2, does: [forget prey, hurt 1 here]}
      - {name: Gores, signal: sight, power: 2, does: [hurt 2 here]}
      - {name: Tramples, signal: heat, power: 2, does: [smash, check, hurt 2 here]}
      - {name: Runs you down, signal: sound, power: 1, does: [chase 2, hurt 2 here]}
      - {name: Takes a trophy, signal: sight, power: 1, does: [check, hurt 3 here, drop here]}
  The Lamp Moth:
    class: Cryptid
    icon: moth
    flavour: Seven feet across, and in love with your little red light.
    prey: [footage, device, famous]
    speed: 2
    through: walls
    virtual: true
    dice: 2
    wary: [0, 1, 1, 1]
    traits: [rage if footage]
    weakness: Bleeding
    resistance: 1
    actions:
      - {name: Flutters off, does: [vanish]}
      - {name: Beats its wings, signal: sound, power: 2, does: [hurt 1 here]}
      - {name: Sheds its dust, signal: sight, power: 2, does: [tire 2 here, hurt 1 here]}
      - {name: Drinks the battery, signal: field, power: 2, does: [drop here, hurt 1 here]}
      - {name: Opens its eyes, signal: sight, power: 2, does: [check, scare 2 here, hurt 1 here]}
      - {name: Folds you in, signal: heat, power: 1, does: [check, hold here, hurt 2 here]}
      - {name: Foretells the end, signal: field, power: 1, does: [scare 2 all, hurt 2 near]}
  The Goat-Sucker:
    class: Cryptid
    icon: hyena-head
    flavour: It finished the goats in spring, and the horses by June.
    prey: [footage, weakest, alone]
    speed: 2
    keen: 1
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [rage if blood]
    weakness: Bleeding
    resistance: 1
    actions:
      - {name: Skulks, signal: heat, power: 3}
      - {name: Sniffs you out, signal: sound, power: 2, does: [check, hurt 1 here]}
      - {name: Nips, signal: sight, power: 3, does: [hurt 1 here]}
      - {name: Latches on, signal: heat, power: 2, does: [hurt 1 here, hold here]}
      - {name: Drags you out, signal: sound, power: 2, does: [check, hurt 2 here]}
      - {name: Drinks deep, signal: heat, power: 1, does: [hurt 3 here, tire 2 here]}
      - {name: Drains you dry, signal: sight, power: 1, does: [check, hurt 3 here, tire 4 here]}
  The Crawler:
    class: Cryptid
    icon: half-body-crawling
    flavour: It lives between the walls, and has worn them smooth inside.
    prey: [footage, alone, shaken]
    speed: 2
    through: walls
    keen: 2
    dice: 1
    wary: [0, 0, 1, 1]
    traits: [rage if found]
    weakness: Bleeding
    resistance: 1
    actions:
      - {name: Scrabbles, signal: sound, power: 3, does: [scare 1 near]}
      - {name: Peers from a vent, signal: sight, power: 2, does: [check, scare 1 here]}
      - {name: Gets in beside you, signal: heat, power: 2, does: [check, hurt 1 here]}
      - {name: Grabs an ankle, signal: sight, power: 2, does: [check, hold here, hurt 1 here]}
      - {name: Drops on you, signal: heat, power: 2, does: [chase 1, hurt 2 here]}
      - {name: Goes through your bag, signal: sound, power: 1, does: [check, muddle here, hurt 2 here]}
      - {name: Pulls you in, signal: sound, power: 1, does: [check, hurt 3 here, lock here]}
  Old Mossback:
    class: Cryptid
    icon: sasquatch
    flavour: Blurred in every photograph. It turns out that he just looks like that.
    prey: [footage, weapon, nearest]
    speed: 1
    dice: 3
    wary: [0, 1, 1, 1]
    traits: [smash, rage if footage]
    weakness: Bleeding
    resistance: 2
    actions:
      - {name: Lumbers past, signal: sight, power: 3}
      - {name: Knocks on wood, signal: sound, power: 3, does: [scare 1 near]}
      - {name: Throws a rock, signal: heat, power: 2, does: [hurt 1 near]}
      - {name: Roars, signal: sound, power: 2, does: [check, scare 2 near]}
      - {name: Swats, signal: sight, power: 2, does: [hurt 2 here, drop here]}
      - {name: Tears up the room, signal: heat, power: 1, does: [check, hurt 3 here]}
      - {name: Brings the roof down, signal: sound, power: 1, does: [check, hurt 3 near]}
  The Brood Mother:
    class: Cryptid
    icon: long-legged-spider
    flavour: Those are not dust sheets.
    prey: [footage, ran, laden]
    speed: 1
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [lock here, rage if blood]
    weakness: Esoterism
    resistance: 1
    actions:
      - {name: Tests a thread, signal: field, power: 3, does: [tire 1 prey]}
      - {name: Spins, signal: sight, power: 2, does: [check, hold here, hurt 1 here]}
      - {name: Feels you tremble, signal: field, power: 2, does: [check, hurt 1 here]}
      - {name: Bites, signal: heat, power: 2, does: [hurt 2 here, tire 2 here]}
      - {name: Hatches, signal: sound, power: 2, does: [hurt 1 near, scare 1 near]}
      - {name: Wraps you up, signal: sight, power: 1, does: [check, hold here, hurt 2 here]}
      - {name: Feeds the young, signal: heat, power: 1, does: [check, hurt 3 near]}
  The Weeping Bride:
    class: Spectral
    icon: bride
    flavour: She has waited ninety years, and you are about his height.
    prey: [footage, alone, calmest]
    speed: 2
    through: walls
    virtual: true
    dice: 1
    wary: [0, 0, 1, 1]
    traits: [hurt 1 here if panicking, rage if panicking]
    weakness: Esoterism
    resistance: 1
    actions:
      - {name: Sobs, signal: sound, power: 3, does: [scare 1 near]}
      - {name: Chills the blood, signal: heat, power: 2, does: [scare 1 here, hurt 1 here]}
      - {name: Lifts her veil, signal: sight, power: 2, does: [scare 2 here]}
      - {name: Takes your hand, signal: heat, power: 2, does: [check, hold here, hurt 1 here]}
      - {name: Wails, signal: sound, power: 2, does: [scare 2 near, hurt 1 near]}
      - {name: Leads the dance, signal: field, power: 1, does: [check, hurt 2 here, tire 3 here]}
      - {name: Says I do, signal: sight, power: 1, does: [check, hurt 3 here, scare 3 here]}
  The Knocker:
    class: Spectral
    icon: skeletal-hand
    flavour: One knock for yes. Two for no. It has never been seen to stop at two.
    prey: [footage, laden]
    speed: 2
    through: walls
    virtual: true
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [rage if missed]
    weakness: Esoterism
    resistance: 1
    actions:
      - {name: Knocks once, signal: sound, power: 3}
      - {name: Slams the doors, signal: sound, power: 2, does: [lock prey, hurt 1 here]}
      - {name: Empties your bag, signal: field, power: 2, does: [muddle here, hurt 1 here]}
      - {name: Throws the plates, signal: field, power: 2, does: [hurt 1 near]}
      - {name: Opens every cupboard, signal: sound, power: 2, does: [check, smash, hurt 1 here]}
      - {name: Lifts the furniture, signal: sight, power: 1, does: [check, hurt 2 here, drop here]}
      - {name: Shakes the house, signal: field, power: 1, does: [hurt 2 all]}
  The Twins:
    class: Spectral
    icon: twins
    flavour: They only want to play. They are very bad losers.
    prey: [footage, shaken, famous]
    speed: 2
    through: walls
    keen: 1
    dice: 2
    wary: [0, 1, 1, 1]
    traits: [rage if found]
    weakness: Martyrdom
    resistance: 1
    actions:
      - {name: Giggle, signal: sound, power: 3, does: [scare 1 prey]}
      - {name: Count to ten, signal: sound, power: 2, does: [check, hurt 1 here]}
      - {name: Stand in the hall, signal: sight, power: 2, does: [scare 2 near, hurt 1 here]}
      - {name: Play tag, signal: heat, power: 2, does: [chase 1, hurt 1 here]}
      - {name: Find you, signal: sight, power: 2, does: [check, hurt 2 here, scare 1 here]}
      - {name: Change the rules, signal: field, power: 1, does: [forget prey, lock prey, hurt 2 prey]}
      - {name: Keep you for ever, signal: sight, power: 1, does: [check, hold here, hurt 3 here]}
  The Drowned Man:
    class: Spectral
    icon: drowning
    flavour: They capped the well with him in it. The carpets have not dried since.
    prey: [footage, nearest, strongest]
    speed: 1
    dice: 3
    wary: [0, 0, 1, 1]
    traits: [tire 1 near, rage if blood]
    weakness: Esoterism
    resistance: 2
    actions:
      - {name: Drips, signal: sound, power: 3}
      - {name: Leaves wet prints, signal: heat, power: 2, does: [check, scare 1 here]}
      - {name: Fills your lungs, signal: heat, power: 2, does: [hurt 1 near]}
      - {name: Rises from the floor, signal: sight, power: 2, does: [check, hurt 1 here, scare 1 here]}
      - {name: Pulls you under, signal: field, power: 2, does: [check, hold here, hurt 2 here]}
      - {name: Floods the room, signal: sound, power: 1, does: [smash, check, hurt 2 near]}
      - {name: Shows you the bottom, signal: sight, power: 1, does: [check, hurt 3 here, scare 2 here]}
  The Static:
    class: Spectral
    icon: interference
    flavour: It died on tape, and has been looking for a way out of it.
    prey: [footage, device]
    speed: 0
    through: walls
    virtual: true
    dice: 2
    wary: [0, 1, 1, 1]
    traits: [chase 2 if missed, rage if footage]
    weakness: Esoterism
    resistance: 1
    actions:
      - {name: Loses the picture, does: [vanish]}
      - {name: Hisses, signal: sound, power: 2, does: [scare 1 near]}
      - {name: Jumps a frame, signal: field, power: 2, does: [chase 2, hurt 1 here]}
      - {name: Gets in the camera, signal: field, power: 2, does: [hurt 1 prey, drop prey]}
      - {name: Shows your death, signal: sight, power: 2, does: [scare 2 prey, hurt 1 prey]}
      - {name: Rewinds, signal: field, power: 1, does: [forget prey, hurt 2 prey]}
      - {name: Climbs out, signal: sight, power: 1, does: [chase 3, check, hurt 3 here]}
  The Hanging Judge:
    class: Spectral
    icon: grim-reaper
    flavour: The court is always in session, and trespass is a capital crime.
    prey: [footage, famous]
    speed: 1
    through: walls
    dice: 3
    wary: [0, 1, 1, 1]
    traits: [rage if footage]
    weakness: Martyrdom
    resistance: 2
    actions:
      - {name: Creaks on the rope, signal: sound, power: 3, does: [scare 1 here]}
      - {name: Bangs the gavel, signal: sound, power: 2, does: [scare 1 near, hurt 1 here]}
      - {name: Summons a witness, signal: heat, power: 2, does: [check, hurt 1 here]}
      - {name: Remands you, signal: field, power: 2, does: [lock prey, hurt 1 prey]}
      - {name: Dons the black cap, signal: sight, power: 2, does: [scare 2 near, hurt 2 here]}
      - {name: Passes sentence, signal: sound, power: 1, does: [check, hurt 3 prey]}
      - {name: Lets the trap fall, signal: sight, power: 1, does: [check, hurt 3 here, hold here]}
  The Black Goat:
    class: Demonic
    icon: goat
    flavour: It came with the ranch. It is named in the deeds, as the owner.
    prey: [footage, calmest, strongest]
    speed: 2
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [hurt 1 near if panicking, rage if panicking]
    weakness: Martyrdom
    resistance: 1
    actions:
      - {name: Chews, signal: sight, power: 3}
      - {name: Speaks softly, signal: sound, power: 2, does: [check, scare 2 prey]}
      - {name: Butts, signal: sight, power: 2, does: [check, hurt 1 here, tire 1 here]}
      - {name: Scorches the floor, signal: heat, power: 2, does: [check, hurt 2 here]}
      - {name: Makes an offer, signal: sound, power: 2, does: [scare 3 prey, drop prey]}
      - {name: Walks upright, signal: sight, power: 1, does: [chase 1, check, hurt 3 here]}
      - {name: Collects the debt, signal: field, power: 1, does: [hurt 3 prey, scare 2 all]}
  The Smiling Guest:
    class: Demonic
    icon: sharp-smile
    flavour: Count heads. Now count again. He is so glad to be included.
    prey: [footage, famous]
    speed: 2
    through: walls
    virtual: true
    keen: 1
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [rage if together]
    weakness: Martyrdom
    resistance: 1
    actions:
      - {name: Is not there, does: [scare 1 prey, vanish]}
      - {name: Joins the group, signal: heat, power: 2, does: [scare 1 here, hurt 1 near if together]}
      - {name: Borrows a voice, signal: sound, power: 2, does: [check, scare 1 here, hurt 1 here]}
      - {name: Smiles wider, signal: sight, power: 2, does: [hurt 1 here, scare 1 here]}
      - {name: Puts an arm round you, signal: heat, power: 2, does: [check, hurt 2 here]}
      - {name: Wears your face, signal: sight, power: 1, does: [hurt 2 prey, scare 2 all]}
      - {name: Takes your place, signal: field, power: 1, does: [check, hurt 3 here, scare 2 here]}
  The Furnace:
    class: Demonic
    icon: ifrit
    flavour: The boiler was fed something in 1952, and it has been hungry since.
    prey: [footage, nearest, weakest]
    speed: 2
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [rage if blood]
    weakness: Esoterism
    resistance: 2
    actions:
      - {name: Smoulders, signal: heat, power: 3}
      - {name: Belches smoke, signal: sight, power: 3, does: [tire 2 near]}
      - {name: Heats the handles, signal: heat, power: 2, does: [lock near, hurt 1 here]}
      - {name: Flares, signal: sight, power: 2, does: [hurt 2 here]}
      - {name: Smokes you out, signal: sound, power: 2, does: [check, smash, hurt 2 here]}
      - {name: Runs along the pipes, signal: heat, power: 1, does: [chase 2, hurt 2 near]}
      - {name: Opens its door, signal: field, power: 1, does: [check, hurt 3 here, tire 3 here]}
  The Puppeteer:
    class: Demonic
    icon: puppet
    flavour: Look up. No, do not. That was not your idea.
    prey: [footage, shaken, weapon]
    speed: 0
    through: walls
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [chase 1, hurt 1 prey if panicking]
    weakness: Martyrdom
    resistance: 1
    actions:
      - {name: Untangles the strings, signal: field, power: 3}
      - {name: Twitches a finger, signal: field, power: 2, does: [scare 2 prey]}
      - {name: Makes you dance, signal: sound, power: 2, does: [check, tire 2 near, hurt 1 near]}
      - {name: Opens your hand, signal: sight, power: 2, does: [drop prey, hurt 1 prey]}
      - {name: Walks you out, signal: field, power: 2, does: [check, hurt 2 here]}
      - {name: Pulls tight, signal: sound, power: 1, does: [hold near, hurt 2 near]}
      - {name: Cuts the strings, signal: sight, power: 1, does: [check, hurt 3 prey, hold prey]}
  The Lord of Flies:
    class: Demonic
    icon: fly
    flavour: One fly, on the lens. Then two. Then the shape of a tall man.
    prey: [footage, weakest, laden]
    speed: 2
    keen: 1
    dice: 2
    wary: [0, 1, 1, 1]
    traits: [rage if blood]
    weakness: Esoterism
    resistance: 1
    actions:
      - {name: Scatters, does: [vanish]}
      - {name: Drones, signal: sound, power: 2, does: [scare 1 near]}
      - {name: Settles on you, signal: sight, power: 2, does: [hurt 1 here]}
      - {name: Finds every crack, signal: sound, power: 2, does: [check, hurt 1 here, scare 1 here]}
      - {name: Spoils the air, signal: heat, power: 2, does: [hurt 1 near, tire 2 near]}
      - {name: Takes a shape, signal: sight, power: 1, does: [check, hurt 3 here]}
      - {name: Fills the house, signal: field, power: 1, does: [check, hurt 2 all]}
  The Sleepless Eye:
    class: Demonic
    icon: bleeding-eye
    flavour: You came here to be watched. It has come a long way to oblige.
    prey: [footage, calmest]
    speed: 1
    through: walls
    virtual: true
    keen: 2
    dice: 2
    wary: [0, 0, 1, 1]
    traits: [rage if found]
    weakness: Martyrdom
    resistance: 2
    actions:
      - {name: Blinks, does: [vanish]}
      - {name: Stares, signal: field, power: 2, does: [scare 1 prey]}
      - {name: Looks under things, signal: sight, power: 2, does: [check, hurt 1 near]}
      - {name: Sees through you, signal: field, power: 2, does: [check, hurt 1 here, scare 1 here]}
      - {name: Weeps fire, signal: heat, power: 2, does: [hurt 2 here, hurt 1 near if panicking]}
      - {name: Opens in every wall, signal: sight, power: 1, does: [scare 2 all, hurt 1 all]}
      - {name: Lets you see, signal: sight, power: 1, does: [check, hurt 3 here, scare 4 here]}
