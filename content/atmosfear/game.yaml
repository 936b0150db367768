game: atmosfear
title: "Atmosfear: The Harbingers"
seed: "3"

# 0 keeps the events below as they are. Any other number deals a new evening from them.
evening: 0

# For the playtest only. These speeds are assumptions: no real table was timed.
pace: usual
turn_seconds: {slow: 15, usual: 10, fast: 6}
event_seconds: 15
adjusted: false

# The hour is the same for every table, so a small or quick one has turns to spare, and a large or
# slow one too few. The rulebook prints these. `adjusted: true` has the playtest use them.
adjustments:
  - {pace: slow, players: [4], head_start: 1}
  - {pace: slow, players: [5], pause: true}
  - {pace: slow, players: [6], pause: true, head_start: 2}
  - {pace: usual, players: [3], keystones: 2}
  - {pace: usual, players: [4], keystones: 3}
  - {pace: fast, players: [3, 4], keystones: 2}
  - {pace: fast, players: [5, 6], keystones: 3}

# For the game with no adjustment. Three or four players nearly always beat the clock, and three
# do it early, so the Gatekeeper is promised no wins.
aims:
  forfeits: {max: 10%}
  gatekeeper_wins: {max: 60%}
  winning_minute: {of: median, min: 30, players: [4, 5, 6]}
  wins_by_harbinger: {of: deviation, max: 5%}

freeing_colours: 3

provinces:
  squares: {min: 24, max: 28}
  crossings: 1
  loops: 2
  width: {min: 11, max: 14}
  headstone_steps: {min: 6, max: 6}
  headstone_turns: {min: 3.8, max: 4.4}
  lightning: 2
  skulls: 2
  compasses: 1
  black_holes: 1

harbingers:
  purple:
    name: Hellin
    creature: Poltergeist
    province: The Cold Nursery
    motto: She only wants someone to play with. For ever.
    punishment: [{do: banish, who: rival}]
  yellow:
    name: Khufu
    creature: Mummy
    province: The Buried Kingdom
    motto: He has waited forty centuries. You can wait a little.
    punishment: [{do: roll_six, who: rival}]
  orange:
    name: Anne de Chantraine
    creature: Witch
    province: The Ember Heath
    motto: They lit a fire for her once. She kept it.
    punishment: [{do: return, who: rival}]
  blue:
    name: Gevaudan
    creature: Werewolf
    province: The Howling Wood
    motto: He will give you a head start. He enjoys it more.
    punishment: [{do: headstone, who: rival}]
  red:
    name: Elizabeth Bathory
    creature: Vampire
    province: The Crimson Keep
    motto: Her guests always leave a little something behind.
    punishment: [{do: surrender, who: rival}]
  green:
    name: Baron Samedi
    creature: Zombie
    province: The Drowned Cemetery
    motto: The band plays all night, and nobody goes home.
    punishment: [{do: miss, who: rival, n: 3}]

greeting: >-
  So these are tonight's guests. I have swept better things off my step. You have one hour, and I
  have all eternity. Chosen One: roll.
beaten: >-
  No. That was not supposed to open. Go, then, back to your warm little beds. I know where they are.
forfeit: >-
  Six graves, wide open, and you could not fall into them. I am locking up early.

events:
  - at: "59:01"
    say: One minute in, and already you are going the wrong way. Allow me to help.
    then: [{do: home}]
  - at: "57:48"
    say: Greed or spite? I do like to know early what sort of guest I have.
    either: [[{do: free_turns, by: number}], [{do: home, who: rival}]]
  - at: "56:30"
    say: You look eager. I cannot abide eager.
    then: [{do: miss}]
  - at: "55:08"
    say: Run along, little candle. It is more fun to snuff one that is burning brightly.
    then: [{do: free_turns, by: number}]
  - at: "54:00"
    to: all
    say: I am airing the pits. Anything in them had better crawl out.
    then: [{do: release}]
  - at: "52:47"
    say: A present, from me to you. Do not ask whose it was.
    then: [{do: free_turns, by: number}]
  - at: "51:30"
    say: Did you hear that clang? That was your way back.
    then: [{do: gate_behind}, {do: miss}]
  - at: "50:08"
    to: all
    say: The graves are closed. Whoever is still wandering belongs to the drains now.
    then: [{do: deadline}]
  - at: "48:48"
    say: I have written something about you. Share it with the class.
    then: [{do: fate}]
  - at: "47:32"
    say: Here is a gate. It is heavy, it is rusty, and somebody deserves it.
    then: [{do: gate}]
  - at: "46:30"
    to: all
    say: Hear that scraping under the flagstones? I seem to have left the grates unlocked.
    then: [{do: unleash}]
  - at: "45:46"
    say: Look down. No, further down. That is where you live now.
    then: [{do: banish}]
  - at: "44:59"
    say: Somebody here is doing rather well. You could catch them up, or trip them up.
    either: [[{do: free_turns, by: number}], [{do: return, who: leader}]]
  - at: "43:55"
    to: all
    say: The whimpering from below is spoiling my supper. Out.
    then: [{do: release}]
  - at: "42:41"
    say: Which is sweeter, a brisk walk or a neighbour's secrets?
    either: [[{do: free_turns, by: number}], [{do: show, who: rival}]]
  - at: "40:43"
    say: You seem tired. Have a lie down. The die will tell you for how long.
    then: [{do: miss, by: die}]
  - at: "39:26"
    say: The cards have been asking after you by name.
    then: [{do: fate}]
  - at: "38:30"
    say: I had a hole dug specially. It would be rude not to try it for size.
    then: [{do: banish}]
  - at: "37:05"
    say: Another gate. Think of someone you love, and put it in their way.
    then: [{do: gate}]
  - at: "35:54"
    say: A crumb for yourself, or bedtime for the vermin? Decide.
    either: [[{do: free_turns}], [{do: curfew, n: 10}]]
  - at: "33:52"
    say: Turn one over. Slowly. I want to watch your face.
    then: [{do: fate}]
  - at: "32:39"
    to: all
    say: The pits are open. Naturally, the stairs come out where you started.
    then: [{do: release}, {do: headstone, who: released}]
  - at: "31:32"
    to: chosen
    say: You did not think the title came without duties? Betray a friend for me.
    then: [{do: roll_number, who: rival}]
  - at: "29:46"
    say: Gamble on your own legs, or break the front runner's. Both offers are sincere.
    either:
      - [{do: free_turns, by: die}]
      - [{do: return, who: leader}, {do: headstone, who: leader}]
  - at: "28:23"
    to: all
    say: There are wet footprints all over my provinces. Rangers, back down the drain.
    then: [{do: curfew}]
  - at: "27:01"
    say: There is a toll on this road. I take stone, or I take time.
    either: [[{do: return}], [{do: roll_number}]]
  - at: "25:46"
    to: all
    say: It has grown far too peaceful. Up you come, my little leeches.
    then: [{do: unleash}]
  - at: "24:47"
    to: all
    say: I need the pits for somebody else. Collect your things.
    then: [{do: release}]
  - at: "23:38"
    say: Tonight's menu has three dishes, and all of them are cold.
    either: [[{do: banish}], [{do: return}], [{do: roll_number}]]
  - at: "21:17"
    say: Two of you will throw the bones. One of you will need smaller pockets.
    then: [{do: showdown, who: rival}]
  - at: "19:56"
    say: Your grave is getting cold. Go and warm it.
    then: [{do: headstone}]
  - at: "18:52"
    say: Things can always get worse. I keep the proof in a neat little pile.
    then: [{do: fate}]
  - at: "16:18"
    say: One for the cobwebs, two for the mould, three for the pit that is hungry and cold.
    then: [{do: miss}, {do: miss, who: second}, {do: banish, who: third}]
  - at: "15:04"
    to: all
    say: Prisoners, you are pardoned. The pardon is waiting at your graveside.
    then: [{do: release}, {do: headstone, who: released}]
  - at: "13:48"
    say: I found this gate behind the coffins. Do something unforgivable with it.
    then: [{do: gate}]
  - at: "11:58"
    say: Help yourself to everybody's treasure. Heavy, is it not? Try walking.
    then: [{do: surrender, who: rivals}, {do: roll_number}]
  - at: "10:21"
    say: One small step for you, or one long stand for a friend?
    either: [[{do: free_turns}], [{do: roll_six, who: rival}]]
  - at: "9:05"
    say: I am feeling generous, and it is not even my property.
    then: [{do: offer, who: rival}]
  - at: "7:47"
    say: I shall let you pick your own punishment. And what do we say?
    either: [[{do: return}], [{do: roll_number}]]
    then: [{do: thank}]
  - at: "6:43"
    to: all
    say: Out of the pits, all of you. I want a full house for the ending.
    then: [{do: release}]
  - at: "5:51"
    say: Here is a little hope. It makes the despair so much richer.
    then: [{do: surrender, who: rivals}]
  - at: "4:50"
    say: Make a dash for it, or make certain that somebody else does not.
    either: [[{do: free_turns, by: number}], [{do: headstone, who: rival}]]
  - at: "3:46"
    say: A card for the condemned. It is traditional.
    then: [{do: fate}]
  - at: "1:50"
    to: richest
    say: What a splendid collection. It would be a pity if I noticed it.
    either: [[{do: return}], [{do: roll_number}]]
  - at: "0:00"
    to: all
    say: That was the last grain of sand. The gate is shut, the key is swallowed, and you are mine.
    then: [{do: end}]

# One deck for every table. No card takes Keystones from more than one player.
fate:
  # For worse
  - {name: Grave Robbers, icon: spade, say: Someone has been digging in your pockets., then: [{do: return, n: 2}]}
  - {name: The Trapdoor, icon: hole, say: It said WELCOME on the mat., then: [{do: banish}]}
  - {name: Carrion Crows, icon: raven, say: They do love shiny things., then: [{do: return}]}
  - {name: The Black Tide, icon: big-wave, say: It leaves you where it found you., then: [{do: return}, {do: headstone}]}
  - {name: Ashes to Ashes, icon: burning-embers, say: It was only ever dust., then: [{do: return}, {do: miss}]}
  - {name: The Ferryman, icon: two-coins, say: Pay the fare or swim., either: [[{do: return}], [{do: miss, n: 3}]]}
  - {name: Homesick, icon: tombstone, say: The earth remembers your shape., then: [{do: headstone}]}
  - {name: Hoarfrost, icon: snowflake-1, say: Even your shadow freezes., then: [{do: roll_number}]}
  - {name: Plague, icon: plague-doctor-profile, say: Paint a cross on the door. Stay inside., then: [{do: miss, by: die}]}
  - {name: Cobwebs, icon: spider-web, say: Do not struggle. She likes that., then: [{do: miss, n: 2}]}
  - {name: Stone Stare, icon: gargoyle, say: You blinked first., then: [{do: roll_six}]}
  - {name: Glass Ribs, icon: ribcage, say: We can all see what you are made of., then: [{do: show}]}
  - {name: Moths, icon: butterfly, say: They ate the best one first., then: [{do: discard}, {do: miss}]}
  - {name: Rust and Chains, icon: crossed-chains, say: Something has shut behind you., then: [{do: gate_behind}]}
  - {name: Rats Rising, icon: rat, say: The drains are overflowing., then: [{do: unleash}, {do: miss}]}
  - {name: The Will Is Read, icon: wax-seal, say: You are not mentioned., then: [{do: claim, who: rivals, only: harbinger}]}

  # For the leader, or the whole table
  - {name: The Tithe, icon: scales, say: He takes his tenth from the fattest purse., then: [{do: return, who: leader}]}
  - {name: The Reckoning, icon: scythe, say: The tallest corn is cut first., then: [{do: return, who: leader, n: 2}]}
  - {name: Roll Call, icon: scroll-unfurled, say: The dead are being counted., then: [{do: headstone, who: everyone}]}
  - {name: The Bell Tolls, icon: ringing-bell, say: Every lock on the Other Side springs open., then: [{do: release}, {do: clear_gates}]}
  - {name: The Wake, icon: candles, say: There is something for every mourner., then: [{do: claim, who: everyone, only: harbinger}, {do: free_turns, who: everyone, only: ranger, n: 2}]}
  - {name: Danse Macabre, icon: violin, say: Nobody sits this one out., then: [{do: release}, {do: free_turns, who: everyone}]}

  # For better
  - {name: Open Coffin, icon: coffin, say: Buried with all their jewels. How careless., then: [{do: claim, only: harbinger}, {do: free_turns, only: ranger, n: 2}]}
  - {name: Light Fingers, icon: skeletal-hand, say: They came off in your hand., then: [{do: surrender, who: rival}]}
  - {name: The Bargain, icon: quill-ink, say: Sign here. Any finger will do., either: [[{do: return}, {do: free_turns, n: 5}], [{do: free_turns}]]}
  - {name: Borrowed Wings, icon: bat-wing, say: Their owner has no more use for them., then: [{do: fly, only: harbinger}, {do: free_turns, only: ranger, n: 2}]}
  - {name: Hounds Behind, icon: wolf-howl, say: You never knew you could run so fast., then: [{do: free_turns, n: 3}]}
  - {name: Eclipse, icon: eclipse, say: Only you can see in the dark., then: [{do: miss, who: rivals}]}
  - {name: Earthquake, icon: earth-crack, say: Something rusty heaves out of the ground., then: [{do: gate}]}
  - {name: Wax Doll, icon: voodoo-doll, say: It looks just like somebody., then: [{do: roll_number, who: rival}]}
