# A whole short game, to play first and then take apart. The notes point out how each puzzle is made.
format: 2
id: spaceship
title: Lights Out on the Marigold
blurb: One cadet, one cleaning robot and one potato.
goal: You are the Marigold's cadet, and the only one awake. Get her flying again.

score:
  ranks:
    - { from: 0, title: Cadet }
    - { from: 40, title: Useful Cadet }
    - { from: 80, title: Acting Captain }
    - { from: 100, title: Ambassador }

  reasons:
    waking-mop: waking Mop
    the-code: working out the code
    baking: baking the potato
    the-swap: hatching the egg
    inviting: offering a lift
    the-reactor: starting the reactor
    the-launch: taking off

floors:
  - level: 0
    name: Main deck

  - level: -1
    name: Lower deck

rooms:
  - id: sleepers
    name: Sleeping Bay
    art:
      setting: cabin
      light: gloom
      staging:
        locker: { x: 4 }
        sleep pod: [{ when: { set: powered }, x: 26, pose: changed }, { x: 26 }]
        second pod: [{ when: { set: powered }, x: 46, pose: changed }, { x: 46 }]
        bunk: { x: 82 }
    ambience: none
    exits:
      east: corridor
    notes:
      - - { when: { set: powered }, say: "Both pods stand open, and dripping." }
        - { say: Both pods are white with frost. }
    details:
      bunk, bunks, bed:
        text: Yours is the top one. It is still warm.
        art: bunk
        replies:
          sleep: Not with the ship like this.
      sleep pod, pods, crew:
        text:
          - when: { set: powered }
            say: They are empty. Everyone has gone to their posts.
          - say: "Behind the frost lie the captain and the crew. Each pod shows the same words: WILL WAKE WHEN THE POWER IS BACK."
        art: sleep-pod
        replies:
          open, knock, wake: Only the reactor works the pods.
      second pod: { text: This is the engineer's. It has a shelf for her spanner., art: sleep-pod }

  - id: corridor
    name: Main Corridor
    art: { setting: spaceship, staging: { mop: [{ when: { unset: charged }, x: 78, tilt: 14 }] } }
    ambience: none
    exits:
      west: { to: sleepers, text: The sleeping bay is to the west. }
      east: { to: galley, text: The galley is to the east. }
      south: { to: engines, text: The engine room is to the south. }
      north: { to: bridge, door: hatch }
      down: { to: hold, kind: ladder }
    details:
      footprints, prints: They have three toes each. They go from the ladder to the engine room and, pressed deeper, back again.

  - id: galley
    name: Galley
    art: { setting: cabin, staging: { table: { pose: bare } } }
    ambience: none
    exits:
      west: corridor
      east: greenhouse
    details:
      table, breakfast: { text: The cadet sits at the end with the wobbly leg., art: table }
      food dispenser, dispenser:
        text: It offers four hundred dishes, and has only ever served porridge.
        art: food-dispenser

  - id: greenhouse
    name: Greenhouse
    art: { setting: spaceship, light: day, staging: { plants: { x: 40, size: 1.2 }, window: { x: 84 } } }
    ambience: none
    exits:
      west: galley
    details:
      window, stars, planet:
        text: A ringed planet hangs over the moon, looking as if it has seen this sort of thing before.
        art: star-window
    replies:
      dig: You could dig among the potato plants.

  - id: engines
    name: Engine Room
    art: { setting: engine-room }
    ambience: none
    exits:
      north: corridor
    details:
      workbench, bench, tools:
        text: The engineer has drawn round each tool and locked it in its place. She has met cadets before.
        art: workbench
        replies:
          take: They are locked in their places.

  - id: bridge
    name: Bridge
    points: 10
    art: { setting: cockpit }
    ambience: none
    exits:
      south: { to: corridor, door: hatch }

  # It is dark only until the reactor runs. The airlock, to the north, needs three things, and says which is missing.
  - id: hold
    name: Cargo Hold
    dark: { unset: powered }
    art: { setting: cargo-bay, staging: { crate: { x: 8 }, keypad: { x: 34 }, north: { x: 50 } } }
    ambience: none
    exits:
      up: { to: corridor, kind: ladder }
      north:
        to: crater
        needs:
          set: code-known
          wearing: helmet
          any: [{ is: { power: airlock } }, { set: powered }]
        text: The airlock stands ready to the north.
        closed: The airlock, to the north, is shut.
        blocked:
          - when: { unset: code-known }
            say: The airlock wants its code. There is a keypad beside it.
          - when: { not: { wearing: helmet } }
            say: '"NO HELMET, NO EXIT," says the airlock.'
          - say: The airlock clicks, and stays shut. The spare power is going to the galley.
        say: The airlock sighs, and lets you out.

  - id: crater
    name: Crater
    art:
      setting: planet
      props: [boulder]
      staging:
        boulder: { x: 102 }
        nest: { x: 66, y: 84, size: 1.2 }
        alien: { x: 42 }
    ambience: wind
    exits:
      south: { to: hold, text: The airlock is back to the south. }
    details:
      ship, marigold, rocket: From here she looks very small, and a long way from home.
      boulder, rock, dust: It is orange, like everything else that is not purple.

variables:
  power: [airlock, galley]

things:
  - id: hatch
    name: bridge hatch
    words: [door]
    text: "It has a slot for a keycard, and a notice: NO CADETS."
    locked: true
    key: keycard
    door: true

  - id: keycard
    name: keycard
    words: [card, key]
    text: It is the captain's, and a little fluffy.
    in: nowhere

  - id: locker
    name: locker
    text: The label says CADET. Nobody has got round to asking your name.
    here: Your locker stands against the wall.
    in: sleepers
    fixed: true
    art: space-locker
    container: true
    open: false

  # A light with a switch needs no rule, and nor do a locker, a lock or a helmet.
  - id: torch
    name: torch
    words: [flashlight]
    text: You brought it for reading under the covers. It winds up, so it never runs down.
    in: locker
    art: flashlight
    switch: off
    light: true

  - id: plaque
    name: brass plaque
    text: It is polished every day.
    here: A brass plaque is screwed to the wall.
    in: corridor
    fixed: true
    read: MARIGOLD. BUILT ON MARS IN 2291. THIS WAY UP.
    art: plaque

  - id: crate
    name: crate
    words: [crates, spares]
    text: Everything else in the hold is porridge.
    here: One crate is marked SPARES.
    in: hold
    fixed: true
    art: cargo-pods
    container: true
    open: false

  - id: battery
    name: battery
    text: "The label says: FITS ONE SMALL ROBOT."
    in: crate

  - id: keypad
    name: keypad
    text: It takes a code of four figures, as in DIAL 1234.
    here: There is a keypad beside the airlock.
    in: hold
    fixed: true
    art: keypad
    changed: { set: code-known }

  - id: pod
    name: escape pod
    text: It has one seat, and goes home as soon as anyone enters it. The others would have to stay.
    here: The escape pod sits in its cradle.
    in: hold
    fixed: true
    art: escape-pod

  - id: seat
    name: pilot's seat
    words: [chair]
    text: You have often been told not to sit in it.
    here: The pilot's seat faces the stars.
    in: bridge
    fixed: true
    art: pilot-seat
    surface: true

  - id: helmet
    name: helmet
    text: It holds a week of air, all of it smelling of peppermint.
    in: seat
    wearable: true

  - id: log
    name: captain's log
    words: [tablet]
    text: The last entry is still on the screen.
    in: bridge
    read: Landed on a quiet moon for the night. I keep forgetting the airlock code, so I have changed it to the year the ship was built, backwards.
    art: tablet

  - id: button
    name: launch button
    words: [console, controls]
    text: It is large and green, and you have wanted to push it ever since you came aboard.
    here: In the middle of the console is the launch button.
    art: console
    changed: { set: powered }
    in: bridge
    fixed: true

  # {power} shows the variable. The same variable says when its picture is drawn the other way.
  - id: lever
    name: power lever
    words: [fuse box, switch]
    text: There is enough spare power for the galley or for the airlock, but not for both. It is going to the {power}.
    here: On the fuse box is a lever, which sends the spare power to the {power}.
    in: engines
    fixed: true
    art: fuse-box
    changed: { is: { power: galley } }

  - id: reactor
    name: reactor
    words: [socket]
    text:
      - when: { set: powered }
        say: It is purring like a very large cat.
      - say: Nothing is broken. Somebody has unscrewed the crystal, and left the screws in a neat row.
    here:
      - when: { set: powered }
        say: The reactor hums.
      - say: The reactor is cold. There is an empty socket where its crystal should be.
    in: engines
    fixed: true
    art: reactor
    changed: { set: powered }

  - id: plants
    name: potato plants
    words: [tray, trays, soil]
    text:
      - { when: { set: dug }, say: The rest are no bigger than peas. }
      - { say: There is a promising bulge in the soil. You could search it. }
    here: Potato plants droop in their trays.
    plural: true
    replies:
      water: They are wet enough.
    in: greenhouse
    fixed: true
    art: hydroponics

  - id: potato
    name: potato
    words: [spud]
    text:
      - when: { running: heat }
        say: It is hot right through, like a small brown reactor. It will not stay so for ever.
      - say: It is large and cold. Baked, it would hold its heat for a good while.
    replies:
      eat: It is the only potato in eleven light years, and you have a feeling that it is meant for greater things.
    in: nowhere

  - id: oven
    name: oven
    words: [cooker]
    text:
      - when: { any: [{ is: { power: galley } }, { set: powered }] }
        say: Its light is on. It bakes whatever you put in it in three seconds.
      - { say: Its light is off. A cable runs from it towards the engine room. }
    here: There is an oven in the corner.
    replies:
      open, turn on: It is automatic. Given power, it bakes whatever you put in it.
    in: galley
    fixed: true
    art: cooker
    changed: { any: [{ is: { power: galley } }, { set: powered }] }

  - id: nest
    name: nest
    words: [egg, shell]
    text:
      - when: { set: swapped }
        say: Nothing is left of the potato.
      - say: There is frost on everything except the egg. The crystal is keeping it warm.
    here:
      - when: { set: swapped }
        say: The nest is full of eggshell.
      - say: In a nest lies one blue egg. The Marigold's crystal is glowing somewhere under it.
    in: crater
    fixed: true
    art: egg-nest
    changed: { set: swapped }

  - id: crystal
    name: reactor crystal
    text: It is as warm as toast, and could run a ship for a century.
    in: alien

characters:
  # A companion. Its topics are listed as they open up, and one of them hands over a thing.
  - id: mop
    name: Mop
    words: [robot]
    text:
      - { when: { unset: charged }, say: Its battery is flat. There should be a spare in the hold. }
      - when: { at: { keycard: nowhere } }
        say: It speaks six thousand languages, and is used for floors. Something is rattling in its dust bag.
      - { say: "It speaks six thousand languages, and is used for floors." }
    here:
      - { when: { set: charged }, say: "Mop is here, wiping up after you." }
      - { say: "Mop, the cleaning robot, has stopped in the middle of a wipe." }
    proper: true
    replies:
      talk, ask:
        - when: { unset: charged }
          say: Mop says nothing. Its battery is flat.
        - say: '"How may I be of service?" says Mop. "Ideally something sticky."'
          again: '"Cadet?" says Mop.'
    topics:
      night, thief, footprints:
        ask: What happened last night?
        needs: { set: charged }
        say: '"Somebody came in with muddy feet, and left with the reactor crystal," says Mop. "I followed them until my battery gave out. Muddy feet, Cadet."'
      keycard, card, rattle, bag:
        ask: What is that rattling?
        needs: { set: charged }
        do: [{ move: keycard, to: bag }]
        say: '"Litter," says Mop. "The captain will leave it lying about." It coughs, and hands you her keycard.'
        once: true
      code, airlock:
        ask: Do you know the airlock code?
        after: keypad
        needs: { set: charged, unset: code-known }
        say: '"I am not told things," says Mop. "But the captain writes everything in her log, on the bridge."'
      potato, oven, hot:
        ask: Is there anything hot on this ship?
        after: nest
        needs: { set: charged, unset: swapped }
        say: '"Not now," says Mop. "But the cook used to bake things from the greenhouse. I remember the crumbs."'
    in: corridor
    pronoun: it
    art: robot
    kind: companion
    follows: { set: charged }

  - id: alien
    name: alien
    words: [creature, thief]
    text:
      - when: { set: swapped }
        say: She keeps looking in her pocket to make sure.
      - say: She is shivering, and looks as if she has not slept for a week.
    here:
      - { when: { set: swapped }, say: "The alien is here, with her baby asleep in her pocket." }
      - { say: "A small green alien stands guard, with very muddy feet." }
    replies:
      talk: She whistles like a kettle. "I can translate that," says Mop.
    topics:
      crystal:
        ask: May we have our crystal back?
        needs: { unset: swapped }
        say: She whistles. "She is very sorry," says Mop, "but the night here lasts a month, and her egg was getting cold."
      egg, nest, swap:
        ask: Would anything else do for the egg?
        after: crystal
        needs: { unset: swapped }
        say: '"Anything hot," says Mop, "about the size of a fist. It is very nearly ready to hatch. She adds that it will be hungry."'
      home, moon:
        ask: Do you live here?
        say: The whistle is long and low. "Her own ship left without her," says Mop. "She would give anything to be somewhere warm."
      lift, ride, come:
        ask: Would you like to come with us?
        after: home
        needs: { set: swapped }
        do: [{ set: invited }, { points: 10, for: inviting }]
        say: She does not wait for the translation. At the airlock she stops, looks at Mop, and wipes her feet.
        once: true
    in: crater
    pronoun: she
    art: alien
    kind: companion
    follows: { set: invited }

  - id: captain
    name: captain
    text: She has been awake for two minutes, and has already noticed everything.
    here: The captain is here, with frost in her eyebrows.
    topics:
      launch, orders, button:
        ask: What are your orders, Captain?
        say: '"You got her going, so you take her up. Push the button. That is, if we are leaving nobody behind."'
      notice, hatch, trouble:
        ask: Am I in trouble for being on the bridge?
        say: '"The notice says no cadets," says the captain. "I see no cadets here, Lieutenant."'
    in: nowhere
    pronoun: she
    art: captain
    kind: bystander

rules:
  - on: [give battery to mop, put battery in mop]
    do: [{ set: charged }, { move: battery, to: nowhere }, { points: 10, for: waking-mop }]
    beats:
      - { say: The battery clicks home., closeUp: mop, sound: beep }
      - say: '"…and under the rim," says Mop, and finishes its wipe.'
        after: true
        staging:
          mop: { motion: sway }
        closeUp: mop
      - { say: '"Good morning, Cadet. You are standing on my floor. I had better come with you."' }

  # The first rule that fits wins, so the right code comes before the rule for any number.
  - on: dial 1922
    needs: { in: hold, dark: false }
    do: [{ set: code-known }, { points: 10, for: the-code }]
    say: The keypad turns green, and will remember you.

  - on: dial 2291
    needs: { in: hold, dark: false }
    say: The keypad hesitates, as if you had put its shoes on the wrong feet.

  - on: dial number
    needs: { in: hold, dark: false }
    say: The keypad blows a raspberry.

  - on: [pull lever, push lever]
    needs: { is: { power: airlock } }
    do: [{ let: power, be: galley }]
    say: Clunk. Far off in the galley, an oven pings.
    otherwise: { do: [{ let: power, be: airlock }], say: "Clunk. Somewhere below, the airlock clears its throat." }

  - on: [search plants, dig plants, pull plants]
    needs: { unset: dug }
    do: [{ set: dug }, { move: potato, to: bag }]
    say: You push up your sleeve, and come out with the whole harvest. It is one potato.

  # A fuse is a timer. Baking again starts it afresh, so a slow player is never stuck.
  - on: [put potato in oven, cook potato]
    needs: { in: galley, any: [{ is: { power: galley } }, { set: powered }] }
    do: [{ start: heat, turns: 16 }, { points: 10, for: baking }]
    say: Ping! You juggle the potato back into your bag. It is wonderfully hot, for now.
    otherwise: { say: For that you need an oven with its power on. }

  - on: heat runs out
    say: The potato has gone cold. It could always be baked again.

  # A moment: it is told a picture at a time.
  - on: [give potato to alien, put potato in nest]
    needs: { running: heat }
    do:
      - { set: swapped }
      - { stop: heat }
      - { move: potato, to: nowhere }
      - { move: crystal, to: bag }
      - { points: 20, for: the-swap }
    beats:
      - { say: She tucks the potato in under the egg., closeUp: nest }
      - { say: "The egg rocks,", staging: { nest: { motion: tremble } }, closeUp: nest, sound: knock }
      - say: cracks, and sprouts a very small alien, who eats the potato.
        after: true
        staging:
          extra-alien: { size: 0.35, on: nest, art: alien }
        closeUp: nest
        sound: pop
      - say: Its mother, whistling for joy, pushes the crystal into your hands.
        staging:
          alien: { motion: hop }
        sound: birdsong
    otherwise:
      say: She holds it to her cheek and hands it back. "The right size," says Mop, "but cold."

  - on: take off helmet
    needs: { in: crater }
    say: '"I would rather not have to clean that up," says Mop.'

  - on: put crystal in reactor
    do:
      - { set: powered }
      - { move: crystal, to: nowhere }
      - { move: captain, to: bridge }
      - { points: 20, for: the-reactor }
    beats:
      - { say: You do up the last screw., closeUp: reactor, sound: clatter }
      - { say: "The deck trembles, and the Marigold begins to hum.", after: true, shake: true, flash: true }
      - { say: "From the sleeping bay you hear a yawn, and then boots, heading for the bridge." }

  - on: enter pod
    say: The door shuts. You have just time to wonder whether this was wise.
    end: lost

  # One command, two endings: the more particular rule comes first.
  - on: push button
    needs: { set: [powered, invited] }
    do: [{ points: 10, for: the-launch }]
    say: You push the button. It is every bit as good as you had hoped.
    end: guests

  - on: push button
    needs: { set: powered }
    do: [{ points: 10, for: the-launch }]
    say: You push the button. It is every bit as good as you had hoped.
    end: won
    otherwise: { say: "Click. With the reactor cold, it is only a button." }

endings:
  guests:
    result: won
    title: Two More for Breakfast
    text: The Marigold climbs past the rings with two more aboard than she landed with. The alien sleeps for three days on top of the reactor. The baby turns out to love porridge, and follows Mop everywhere, leaving very small footprints. Mop has never been so happy.

endingNotes:
  lost:
    - [{ when: { carrying: potato }, say: You make the potato last until the second spring. }]
    - - when: { set: charged }
        say: Every birthday there is a message from Mop. It says that you left a mark on the floor.

endingArt:
  guests: lift-off
  won: lift-off
  lost: adrift

music: starlight

endingMusic:
  guests: daybreak

amusing:
  - dialling the year the right way round?
  - taking off your helmet in the crater?
  - giving the alien a cold potato?
  - asking the captain whether you are in trouble?
  - leaving in the escape pod, with the potato?

hints:
  - for: charged
    nudge: Mop would know what happened, if it had any power.
    goal: Take the torch from your locker, and bring Mop the battery from the hold.
    clue: mop

  - for: keycard
    nudge: Whatever is dropped on this ship ends up inside Mop.
    goal: Ask Mop about the rattling.

  - for: code-known
    nudge: The captain's log says how to work out the code. Where would a ship show her age?
    goal: Read the year on the plaque in the corridor, and dial it backwards on the keypad.
    clue: log

  - for: heat
    nudge: Something else could keep that egg warm. What grows on this ship?
    goal: Send the power to the galley, and bake the potato in the oven.
    clue: nest

  - for: swapped
    nudge: The alien needs warmth, and not the crystal itself.
    goal: Send the power back to the airlock, and take her the potato while it is hot.

  - for: powered
    nudge: The crystal has a socket to go home to.
    goal: Put the crystal in the reactor.

journal:
  - goal: Get Mop going.
    met: mop
    done: { set: charged }

  - goal: Get on to the bridge.
    met: hatch
    done: { unlocked: hatch }

  - goal: Find the airlock code.
    met: keypad
    done: { set: code-known }

  - goal: Get the crystal back.
    met: reactor
    done: { set: swapped }

  - goal: Start the reactor.
    when: { set: swapped }
    done: { set: powered }

  - goal: Take off, from the bridge.
    when: { set: powered }
