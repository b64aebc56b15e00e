# The Wizard's Tower. This file gives away every puzzle.
format: 2
id: tower
title: The Wizard's Tower
blurb: The wizard is to be arrested in the morning, so he has abolished morning.
goal: You rescued the princess. Now climb the wizard's tower and set the Dawn free.
start: gatehouse
bagHolds: 4
# More than there are things, so that no floor is ever too full.
roomHolds: 20

score:
  unit: points
  ranks:
    - { from: 0, title: Cold Caller }
    - { from: 5, title: Tradesperson }
    - { from: 20, title: Scullion }
    - { from: 40, title: Under-Footman }
    - { from: 60, title: Sorcerer's Inconvenience }
    - { from: 80, title: Early Riser }
    - { from: 90, title: Herald of the Dawn (who might have looked under a few more things) }
    - { from: 100, title: Lord High Bringer of Breakfast }
  reasons:
    gate: passing for a delivery
    bolt: unbolting the front door
    polish: having the tray polished for nothing
    cockcrow: deceiving a cockerel
    sneeze: relighting the boiler
    well: filling the well
    cocoa: getting the cocoa made
    fettle: finding Fettle a seat
    aunts: telling one aunt from another
    book: catching the handbook
    label: returning a library book
    violet: showing tact to a violet
    princess: looking homeward
    potion: brewing the reducing potion
    bell: cutting the great bell down to size
    serving: serving the cocoa
    labelling: labelling a wizard
    wizard: having the rubbish collected
    dawn: setting the Dawn free

endingArt: { won: tower-at-dawn, lost: endless-night, dead: jar, boots: boots }
music: clockwork
endingMusic: { won: daybreak, lost: long-night, dead: music-box }

floors:
  - { level: -1, name: Cellars }
  - { level: 0, name: Ground floor }
  - { level: 1, name: First floor }
  - { level: 2, name: Second floor }
  - { level: 3, name: Belfry }
  - { level: 4, name: Roof }

rooms:
  - id: gatehouse
    name: Outside the Gate
    words: [gate, gatehouse]
    floor: 0
    cell: [1, 3]
    art:
      setting: approach
      light: moon
      staging:
        north: { pose: railings }
        gatepost: { x: 71, y: 68 }
        gargoyle: { on: gatepost, size: 0.85, pose: perched }
        notice: { x: 37, y: 60, size: 0.9, lettering: NO HEROES }
        stand: { x: 22, y: 70 }
        parcel: { x: 78, y: 88 }
    exits:
      north:
        to: yard
        kind: gate
        needs: { set: admitted }
        text: The gate stands open to the north.
        closed: The gate, to the north, is shut.
        blocked:
          - when: { carrying: sword }
            say: >-
              "No heroes," says the gargoyle. "And don't say you're not one. I can see the sword."
          - when: { carrying: parcel }
            say: '"Is that a delivery?" says the gargoyle. "Well, show it here, then."'
          - say: >-
              "Deliveries only," says the gargoyle, "and I don't see you delivering anything."
      south:
        to: outside
        kind: path
        label: Give up and go home
        text: The road south leads home. To take it is to give up, and ends the game.
    details:
      road, home: It leads back to the palace, and to a conversation that you would rather not have.
      high wall, wall:
        text: Twenty feet high, and topped with broken wands.
        replies:
          climb: >-
            "Heroes climb walls," the gargoyle remarks. "It's one of the ways we tell."
      speck of gold, speck, gold, top, dawn: It flutters. Even from here, it makes you feel that you ought to be up and doing something.
      gatepost, post:
        art: gatepost
        text: It has a gargoyle on top and a long green stain down the side.
      swords, tickets:
        text: Thirty or forty, several of them legendary. Each has a cloakroom ticket.
        replies:
          take: '"Not without a ticket," says the gargoyle. "That stand is for putting swords in."'

  - id: yard
    name: Courtyard
    words: [yard]
    floor: 0
    cell: [1, 2]
    art:
      setting: courtyard
      light: moon
      staging:
        north: { pose: bolted }
        tower: { x: 50, y: 65.5, size: 1.15 }
        well: { x: 27, y: 78, pose: bare }
        brass speaking tube: { x: 63, y: 50, facing: east }
        barrels: { x: 92, size: 0.9 }
        milk: { on: well, x: 72, size: 0.6, tilt: 16 }
        down: { x: 8, pose: chute, lettering: DELIVERIES }
    exits:
      north:
        to: hall
        needs: { set: unbolted }
        text: The front door is open, to the north.
        closed: The front door, to the north, is shut fast.
        blocked: It is bolted on the inside. A small card says DELIVERIES BY THE CHUTE.
      south: { to: gatehouse, kind: gate, text: The gate is to the south. }
      east: { to: garden, kind: path, text: A path leads east to the kitchen garden. }
      down:
        to: cellar
        kind: hole
        label: Coal chute (one way)
        text: A coal chute marked DELIVERIES goes down. It looks safe enough, but you could not climb back up it.
        say: You are delivered.
    details:
      bottle of milk, milk, bottle:
        text:
          - when: { set: well-full }
            say: You have had all the milk that the well had in it.
          - say: It is bobbing about sixty feet down the well.
        replies:
          take: There is none within reach. Milk floats, though, and goes wherever the water goes.
      cobbles, moonlight, yard, courtyard: The cobbles have been dusted. Individually.
      step, doorstep: Whitened daily, or it would be if there were days.
      path: It goes east, between two lines of very straight pebbles.
      barrels, barrel:
        art: barrels
        text: Rainwater, sorted by month.
      front door, door, card:
        text:
          - when: { set: unbolted }
            say: It stands open, looking rather foolish.
          - say: Black oak, with no handle and no keyhole. A small card says DELIVERIES BY THE CHUTE.
        replies:
          knock: >-
            Small footsteps approach. "The Master is not at home," says a voice. From the roof, the Master can be
            heard shouting. The footsteps go away.
          open: &front-door
            - when: { set: unbolted }
              say: It is as open as it gets.
            - say: It is bolted on the inside, so that is where you will have to be.
          unlock: *front-door
      brass speaking tube, speaking tube, tube:
        art: wall-tube
        text: >-
          You put your ear to it. "...nine nights without a wink," says a thin, cross voice, a long way up, "and is
          there any COCOA? There is not."
        replies:
          listen: '"...sent away for a tin specially," says the voice. "Does it come? It does not."'
          talk: '"If that is a hero," says the tube, "go away. If it is the cocoa, hurry up."'
      tower:
        art: tower
        text: &tower >-
          Five floors of black stone, built by a man who wanted to look down on everybody and was five foot two.
      ivy: It has been trained. It does not go where it has not been asked.
      windows, window: They are too high to look in at, and too narrow to be heroic through.

  - id: garden
    name: Kitchen Garden
    words: [garden]
    floor: 0
    cell: [2, 2]
    art:
      setting: garden
      light: moon
      staging:
        east: { pose: glazed }
        henhouse: { x: 14, y: 68, size: 1.05, tilt: -3 }
        cockerel: { on: henhouse, x: 34, size: 0.75, facing: east, pose: perched }
        cabbages: { x: 46, y: 80, size: 1.2 }
        hook: { x: 88, y: 74, facing: west }
    exits:
      west: { to: yard, kind: path, text: The courtyard is to the west. }
      east: { to: glasshouse, text: A glasshouse stands to the east with its door ajar. }
    notes:
      - - when: { set: crowed }
          say: The brass tray hangs from the hook, doing its best.
    details:
      cabbages, cabbage, rows, row:
        art: cabbages
        text: They are bearing it better than most.
        replies:
          take: You have been sent to save the kingdom, and cannot see a cabbage coming into it.
          eat: Things are not yet as bad as that.
      pears, pear, fruit:
        text: They are small, green and waiting for some sun, like everybody else.
        replies:
          take, eat: Not one is ripe. The only thing on that tree that is ready for use is the hook.
      glasshouse, greenhouse, door: A long, low house of black glass, with something tall standing in the middle of it.
      henhouse, coop, hens, hen:
        art: henhouse
        text: >-
          Inside, six hens are having the lie-in of their lives. The roof is worn smooth where the cockerel stands to
          watch for the sun.
      hedge, hedges: It has been clipped with a ruler and a grudge.
      brass tray, tray:
        when: { set: crowed }
        text: It is a very small sun, and it has a maker's mark, but it has not had any complaints.
        replies:
          take: It would break his heart. Let him have his morning.

  - id: glasshouse
    name: Glasshouse
    words: [greenhouse]
    floor: 0
    cell: [3, 2]
    art:
      setting: glasshouse
      light: moon
      props: [sunflowers]
      staging:
        west: { pose: glazed }
        sunflowers: { x: 19, size: 1.2 }
        plant:
          - { when: { set: crowed }, x: 50, y: 78, size: 1.25, pose: picked }
          - { x: 50, y: 78, size: 1.25 }
        flower: { on: plant, size: 1.2, tilt: 22 }
    exits:
      west: { to: garden, text: The door to the garden is to the west. }
    details:
      black panes, panes, pane, glass: Through them you can see the henhouse, well within earshot.
      sunflowers, benches, bench, plants, leaves, leaf, ferns:
        art: sunflowers
        text: Sunflowers, mostly. They are all facing different ways, like people who have lost their guide.
        replies:
          take: They have lost enough. It is the sneezewort that you want.
      pot, soil:
        text: Good rich soil, and all of it spoken for.
        replies:
          dig, search: The roots slap your hand.
      marker: The marker says, "SNEEZEWORT. Opens at cockcrow, and not before. Keep well away from the boiler."

  - id: cellar
    name: Coal Cellar
    words: [cellar]
    floor: -1
    cell: [1, 2]
    points: 2
    art:
      setting: cellar
      light: gloom
      props: [cobwebs]
      staging:
        coal chute: { x: 46 }
        heap of coal: { x: 53, y: 72, size: 1.5, pose: bare }
        east: { pose: unlit }
        west: { pose: unlit }
    exits:
      west:
        to: boiler-room
        kind: arch
        text:
          - { when: { set: lit }, say: Something is roaring contentedly beyond an arch to the west. }
          - { say: Something is sniffing beyond an arch to the west. }
      east: { to: well-room, kind: arch, text: Something is dripping beyond an arch to the east. }
    details:
      heap of coal, coal, heap, deliveries:
        art: coal
        text: Best dragon nuts. It is not lack of fuel that has put the boiler out.
        replies:
          take: You are already wearing as much as you can use.
          search: You find coal, and under that, in a surprise development, more coal.
          climb: It slides away under you, and the chute is as far off as ever.
      vault, soot, cobwebs, spiders: The butler evidently does not come down here. It may be that he cannot bear to.
      coal chute, chute:
        art: chute
        text: Twelve feet up and polished by a century of coal. There must be some other way out of these cellars.
        replies:
          climb: You get a hand to it, and then you get a faceful of coal. It only goes one way.
    replies:
      up: The chute is twelve feet up, and only goes one way. Try the arches.
      back: You came by the chute, which cannot be climbed. There is no going back that way, so try the arches.

  - id: well-room
    name: Foot of the Well
    words: [well room]
    floor: -1
    cell: [2, 2]
    art:
      setting: rotunda
      light: gloom
      staging:
        porthole:
          - { when: { set: well-full }, x: 50, size: 1.1, pose: changed }
          - { x: 50, size: 1.1 }
        spout: { x: 66, y: 70, size: 1.1 }
        diagram: { x: 25, y: 52, size: 1.1 }
        west: { pose: unlit }
    exits:
      west: { to: cellar, kind: arch, text: The coal cellar is to the west. }
    details:
      porthole, shaft, well, water, spring, glass:
        art: porthole
        text: &porthole
          - when: { set: well-full }
            say: Green water from top to bottom. The milk has gone up in the world.
          - say: >-
              A spring bubbles up inside the shaft, and the water stands just level with the spout. A bottle of milk
              is bobbing on it, an inch from your nose and behind three inches of glass.
        replies:
          search: *porthole
          open: It was not made to open, for reasons that would be clear if it did.
          break: It is built to hold back sixty feet of water, and hardly notices you.
      diagram, chalk, bricks, plumber:
        art: diagram
        text: >-
          It shows the spring filling the well, and the spout letting it out again. Underneath is written, "She would rise for ever, if let."
      bottle of milk, milk, bottle:
        text:
          - when: { set: well-full }
            say: It has gone up to the courtyard.
          - say: So near, and yet so glazed.
        replies:
          take: There is no reaching it from here. The only way out of that shaft is at the top.
      soot, coal dust: You have brought a little with you, mostly in your ears.
      round room, foot: It is like being inside a damp hatbox.
      drain: The drain is in the floor, and has nothing to add.
      stalactites, stalactite: They have been dripping since before there was a tower to complain about it.
      rock cake, cake:
        when: { set: well-full }
        text: It has found its vocation.
        replies:
          take, pull: It is part of the building now.

  - id: boiler-room
    name: Boiler Room
    floor: -1
    cell: [0, 2]
    ambience: drips
    art:
      setting: workshop
      light: gloom
      staging:
        pipes:
          - { when: { set: lit }, x: -2, pose: changed }
          - { x: -2 }
        boiler: { x: 14, y: 70 }
        funnel: { x: 26.5, y: 70.5 }
        dragon:
          - { when: { set: lit }, x: 58, y: 76, facing: west, pose: lying }
          - { when: { set: funnel-down }, x: 47, y: 77, facing: west, pose: lying }
          - { x: 47, y: 77, facing: west, pose: sniffing }
        bedding: { x: 42, y: 82 }
        lever: { x: 6, y: 86 }
        scorch mark: { x: 75, y: 56, size: 0.9 }
        up: { x: 93 }
        east: { pose: unlit }
    exits:
      east: { to: cellar, kind: arch, text: The coal cellar is to the east. }
      up: { to: kitchen, kind: stairs, text: Stone steps lead up to the kitchen. }
    notes:
      - - when: { set: lit }
          say: The boiler is going nicely now, with a noise like a giant's stomach.
        - when: { set: funnel-down }
          say: The funnel is down, snug in front of the dragon's nose.
        - say: The funnel is swung up out of the way, so that the dragon's nose points straight at you.
    details:
      pipes, pipe, valve:
        art: pipes
        text: They carry the heat up to the kitchen range, when there is any.
      scorch mark, scorch, mark, gap, shape, stoker:
        art: scorch-mark
        text: He seems to have been holding a flower, and to have just remembered the funnel.
      stone steps, steps: Each is cleaner than the one below.

  - id: kitchen
    name: Kitchen
    floor: 0
    cell: [0, 1]
    ambience: draught
    art:
      setting: kitchen
      light: candle
      staging:
        east: { pose: baize }
        range: { x: 24, size: 1.3 }
        cook: { x: 1, y: 80, size: 1.05, pose: arms-folded }
        copper pans: { x: 77, y: 34, size: 1.1 }
        kitchen-table: { x: 74, y: 78, size: 1.1, pose: bare }
        order: { x: 88, y: 53, size: 0.8, lettering: COCOA }
        speaking tube: { x: 96, y: 50 }
        sconces: { x: 41, y: 27, size: 0.7 }
        fettle: { x: 93, y: 97 }
        down: { x: 24 }
    exits:
      north: { to: pantry, text: The butler's pantry is to the north. }
      east: { to: hall, text: A baize door leads east to the hall. }
      down: { to: boiler-room, kind: stairs, text: Stone steps lead down to the boiler room. }
    details:
      copper pans, pans, pan, saucepan:
        art: pans
        text: They run from one that would poach a wren's egg to one that would poach the poacher.
        replies:
          take: '"Put that back," says the cook, and your arm has obeyed before you are consulted.'
      order:
        art: notice
        text: >-
          It says, "COCOA, AT ONCE. Hot. Made with milk. Out of my new tin, when it comes. G." It is nine nights old.
      stone steps, steps, baize door, baize: Worn by generations of people in a hurry with something hot.
      speaking tube, tube:
        art: wall-tube
        text: >-
          "...daren't put this wand down for a second," the tube is saying. "Heroes everywhere. I'd give anything for
          a hot drink."
        replies:
          listen: '"...and I want it in the cup with the SAUCER."'
          talk: '"Less chat," says the tube, "and more cocoa."'
      kettle: It is watched at all times, and has never boiled.
      herbs, herb: They were hung up to dry, and have been kept hanging.
      sconces, sconce, candles: &sconces Fettle trims them hourly, so that they all burn down in step.

  - id: pantry
    name: Butler's Pantry
    words: [pantry]
    floor: 0
    cell: [0, 0]
    points: 2
    art:
      setting: library
      light: candle
      props: [ticketed-shelves]
      staging:
        cupboard: { x: 9 }
        fettle: { x: 76, y: 97 }
        shelf: { x: 38 }
        sconces: { x: 9, y: 24, size: 0.8 }
        house-rules: { x: 87, y: 48, size: 1.1, lettering: RULES }
        very small bed: { x: 87, size: 0.75, pose: changed }
        tray: { on: shelf, size: 0.8 }
        cake: { on: shelf, x: 12, size: 0.5 }
        parcel: { on: shelf, x: 90, size: 0.55 }
    exits:
      south: { to: kitchen, text: The kitchen is to the south. }
      east: { to: stairwell, text: The stairwell is to the east. }
    notes:
      - Whatever the butler tidies away ends up here, and may be had back for the taking.
    details:
      smell of polish, smell, polish:
        text: >-
          It is under lock and key. Nobody in this house polishes anything but Fettle, and nothing tarnished gets past
          him.
        replies:
          take: Fettle would sooner lend you a kidney.
      very small bed, small bed, bed:
        art: cot
        text: It has been made so tightly that he must have to be posted into it.
      sconces, sconce, candles: *sconces

  - id: hall
    name: Great Hall
    words: [hall]
    floor: 0
    cell: [1, 1]
    ambience: clock
    art:
      setting: hall
      light: torch
      props: [chandelier, rug]
      staging:
        south: { pose: bolted }
        west: { pose: baize }
        tapestry: { x: 19, y: 60, size: 1.5 }
        suit of armour: { x: 76 }
        tall clock: { x: 94 }
        chandelier: { x: 50 }
        rug: { x: 50, y: 78 }
        fettle: { x: 86, y: 85 }
    exits:
      north: { to: stairwell, kind: arch, text: An arch leads north to the stairwell. }
      south:
        to: yard
        needs: { set: unbolted }
        text: The front door is open, to the south.
        closed: The front door, to the south, is held by a bolt.
        blocked: The bolt is across. From this side, that is not much of a puzzle, but you do have to draw it.
      east: { to: dining-room, text: The dining room is to the east. }
      west: { to: kitchen, text: The kitchen is to the west. }
    details:
      great hall, hall, visitors: It is working. You feel about a foot shorter.
      tapestry:
        art: tapestry
        text: It shows Gloam defeating you at the castle. It must have been ordered in advance.
        replies:
          look behind: Wall. Not every tapestry can have a secret passage.
      suit of armour, armour, armor, suit, halberd:
        art: armour
        text: It is empty, but so well polished that it contains a small, sooty picture of you.
        replies:
          wear: You got in by not looking like a hero. It seems a pity to spoil it.
      tall clock, clock, hands, time:
        art: clock
        text: One minute to sunrise. The long hand keeps gathering itself, and thinking better of it.
      chandelier: Forty candles, and not a drip among them.
      rug, carpet: The fringe has been combed.
      torches, torch: &torches They burn without smoke, having been spoken to about it.

  - id: dining-room
    name: Dining Room
    floor: 0
    cell: [2, 1]
    art:
      setting: chamber
      light: candle
      props: [window]
      staging:
        northwest: { x: 11 }
        window: { x: 62, y: 46 }
        chair: { x: 35, y: 83.5, size: 1.05 }
        dining-table: { x: 58, y: 84, size: 1.1 }
        sconces: { x: 10, y: 22 }
        fettle: { x: 98, y: 97 }
        cover: { on: dining-table, x: 16, size: 1.2 }
        chandelier: { x: 35 }
    exits:
      west: { to: hall, text: The hall is to the west. }
      northwest: { to: stairwell, text: A servants' door leads northwest to the stairwell. }
    details:
      salt:
        text: It is forty feet away.
        replies:
          take: There is nobody to pass it.
      chair, cushion:
        art: chair
        text: High-backed and black, with a cushion to make its owner look taller.
        replies:
          sit: You try it. It is the loneliest piece of furniture that you have ever been in.
      chandelier:
        art: chandelier
        text: It is simply asking to be swung from.
        replies:
          swing: That is for heroes, and you gave up being one at the gate.
      window, windows: It has a fine view of the night, which has not changed.
      sconces, sconce, candles: *sconces

  - id: stairwell
    name: Stairwell
    floor: 0
    cell: [1, 0]
    art:
      setting: stairwell
      light: torch
      staging:
        up: { x: 24, pose: drawbridge }
        pan:
          - { when: { set: spilt, unset: fettle-busy }, x: 66, y: 78, size: 1.1, pose: sprinkled }
          - { x: 66, y: 78, size: 1.1 }
        fettle:
          - { when: { set: fettle-busy }, on: pan, size: 0.9 }
          - { x: 84, y: 88 }
        maker's plate: { x: 86, y: 42 }
        torches: { x: 2, y: 62 }
    exits:
      south: { to: hall, kind: arch, text: The hall is to the south. }
      west: { to: pantry, text: The butler's pantry is to the west. }
      southeast: { to: dining-room, text: A servants' door leads southeast to the dining room. }
      up:
        to: gallery
        kind: stairs
        needs: { set: fettle-busy }
        text: The great staircase is down, and leads up.
        closed: The staircase has been hauled up like a drawbridge, far out of reach.
        blocked: The bottom step is fifteen feet above your head. Something will have to weigh down that pan.
    notes:
      - - when: { set: spilt, unset: fettle-busy }
          say: The pan is awash with hundreds and thousands, in no sort of order.
    details:
      darkness: There is a lot of it about.
      chain, chains, pulley:
        text: >-
          When the pan goes down, so does the staircase. When the pan comes up, so does the staircase. It is hard to
          argue with.
        replies:
          pull:
            - when: { unset: fettle-busy }
              say: >-
                You hang on it, and the staircase comes down. You let go to climb the staircase, and it goes up. You
                do this twice more, to be sure.
          climb: It has been oiled, link by link, with love.
      great staircase, staircase, stairs, stair, step, drawbridge:
        - when: { set: fettle-busy }
          say: Firmly down, by the weight of one happy goblin.
        - say: The wizard pulled it up behind him, to keep out constables. It has also kept out his meals.
      maker's plate, plate:
        art: plaque
        text: >-
          It says, "PATENT SAFETY STAIR. Stays down while pan is loaded. Load required, four stone."
      torches, torch: *torches
      hundreds and thousands, sprinkles, sweets, heaps:
        when: { set: spilt }
        text: Seven colours, and weeks of work in each.
        replies:
          take, eat: Every one of them is going to be counted.

  - id: gallery
    name: Gallery of Aunts
    words: [gallery]
    floor: 1
    cell: [1, 0]
    points: 2
    art:
      setting: gallery
      light: candle
      staging:
        up: { x: 50, pose: recessed }
        agnes: { x: 20, y: 43, size: 1.15 }
        maud:
          - { when: { set: maud-open }, x: 38.5, y: 43, size: 1.15, pose: reversed }
          - { x: 50, y: 43, size: 1.15 }
        hester: { x: 80, y: 43, size: 1.15 }
        plaque: { x: 92, y: 61 }
        sconces: { x: 5, y: 40 }
        suspicious square crack: { x: 55, y: 80, size: 1.1 }
        down: { x: 14, pose: grand }
    exits:
      east: { to: bedroom, text: A bedroom lies to the east. }
      west: { to: library, kind: arch, text: An arch leads west to the library. }
      down: { to: stairwell, kind: stairs, text: The great staircase leads down. }
      up:
        to: laboratory
        kind: ladder
        needs: { set: maud-open }
        secret: true
        text: Behind Aunt Maud, an iron ladder leads up.
        blocked: There is no way up to be seen. The plaque has something to say about that.
    details:
      panelling, panels: Dark oak. It sounds hollow everywhere, which is no help.
      suspicious square crack, square crack, crack, carpet, trapdoor, rug:
        art: trapdoor-rug
        text: >-
          A trapdoor, placed just where one would stand to move an aunt. A draught comes up through it, smelling of
          coal.
        replies:
          open: The aunts work it, and they are looking forward to doing so.
      eyes, opinions: You are too thin, you stand badly, and they knew your sort would turn up.
      aunts, three aunts, ladies, row:
        text: >-
          "The way up is behind me," says Agnes. "Well, it isn't behind me," says Maud. "It is not behind Agnes," says
          Hester. The plaque has a view on this.
        replies:
          talk, ask: They all answer at once. You had better take Agnes, Maud and Hester one at a time.
      sconces, sconce, candles: *sconces

  - id: library
    name: Library
    floor: 1
    cell: [0, 0]
    ambience: draught
    art:
      setting: library
      light: candle
      props: [bookcase]
      staging:
        shelves of books: { x: 9, size: 1.55 }
        desk: { x: 58, y: 80, size: 1.3 }
        raven: { on: desk, x: 92, pose: perched }
        dictionary: { x: 29, y: 80, size: 1.4 }
        sign: { x: 50, y: 36, size: 1.4, lettering: "SILENCE, THIS MEANS YOU" }
        sconces: { x: 34, y: 28 }
    exits:
      east: { to: gallery, kind: arch, text: The gallery is to the east. }
    details:
      shelves of books, shelves, books, shelf, bookcase:
        art: bookcase
        text: >-
          They are roosting. Magic books are quiet enough on the shelf, but let one get out and it goes wild, and has to
          hunt for itself.
        replies:
          read: You try Turning People into Things, volume nine. It is mostly about the paperwork.
          take: '"Reference only," says the raven, without looking up.'
      inkwell, date stamp, stamp, stack, labels: Library property, and the raven has counted it.
      sign, silence:
        art: sign
        text: As you read it, it adds YES, YOU.
      lectern: It is carved like an eagle with a bad back.
      sconces, sconce: *sconces
    replies:
      sing, shout: The raven looks at you until you stop, and then for some time afterwards.

  - id: bedroom
    name: Wizard's Bedroom
    words: [bedroom]
    floor: 1
    cell: [2, 0]
    ambience: draught
    art:
      setting: bedroom
      light: gloom
      staging:
        window: { x: 10 }
        bed:
          - { when: { unset: sock-found }, x: 44, size: 1.2, pose: hiding }
          - { x: 44, size: 1.2 }
        mirror: { x: 93, y: 66, size: 1.5, pose: haunted }
        rug:
          - { when: { unset: tiara-found }, x: 44, y: 85, pose: hiding }
          - { x: 44, y: 85 }
        flying-book: { x: 73, y: 42, motion: hover }
    exits:
      west: { to: gallery, text: The gallery is to the west. }
    details:
      window, curtains, curtain, nails, drapes:
        art: black-drapes
        text: He never did care for mornings, even before they became a legal matter.
        replies:
          open: He has used about two hundred nails.
      hot-water bottle, bottle, bat, sheets:
        text: Stone cold, like the sheets, and hanging upside down from the bedpost.
        replies:
          take: It is empty, and it squeaks. You let it sleep.
      something purple, purple, woolly thing: Whatever is under the bed, you would have to look under the bed to get it.
      boards, floorboards, corner, dust: Nine nights' dust. It is as well that Fettle cannot see it.

  - id: laboratory
    name: Laboratory
    words: [lab]
    floor: 2
    cell: [1, 0]
    points: 2
    ambience: bubbling
    art:
      setting: workshop
      light: magic
      props: [shelves]
      staging:
        up: { pose: wooden }
        down: { x: 4, pose: iron }
        cauldron:
          - { when: { set: brewed }, x: 24, y: 80, size: 0.8 }
          - { when: { unset: [sock-in, violet-in, candle-in] }, x: 24, y: 80, size: 1.1, pose: plain }
          - { x: 24, y: 80, size: 1.1 }
        blackboard: { x: 24, y: 44 }
        crocodile: { x: 70 }
        bench: { x: 78, y: 74, size: 1.25 }
        shelves: { x: 95, y: 36, size: 0.8 }
        speaking tube: { x: 6, y: 50, facing: east }
        east: { pose: unlit }
    exits:
      east: { to: observatory, kind: arch, text: Cold air comes from an arch to the east. }
      up: { to: belfry, kind: stairs, text: A wooden stair leads up. }
      down: { to: gallery, kind: ladder, text: The iron ladder leads down. }
    details:
      retorts, retort, bottles, shelves, jars:
        text: Eye of this and toe of that. The retorts are all ones that he thought of too late.
        replies:
          take: One of the bottles growls, and you leave them be.
          drink: That is very likely how the crocodile started.
      speaking tube, tube:
        art: wall-tube
        text: >-
          "I can hear you, you know," says the tube, very close now. "Come up without my cocoa, and you will go down
          as weather."
        replies:
          listen: There is a yawn, bitten off short, and the sound of a man slapping his own face.
          talk: '"Who is that? Have you wiped your feet?"'
      lights, light, sparks: Spells that he began, and has never got round to finishing.

  - id: observatory
    name: Observatory
    floor: 2
    cell: [2, 0]
    art:
      setting: observatory
      light: moon
      staging:
        telescope:
          - { when: { set: turned }, x: 37, y: 84, size: 2.2 }
          - { x: 37, y: 84, size: 2.2, pose: drooping }
        window-box:
          - { when: { set: turned }, x: 66, y: 52, pose: bare }
          - { x: 66, y: 52 }
        violet: { on: window-box, size: 0.8 }
        chart: { x: 88, y: 42 }
    exits:
      west: { to: laboratory, kind: arch, text: The laboratory is to the west. }
    details:
      shrinking violet, violet, flower:
        text:
          - when: { set: turned }
            say: There was only the one. They do not care for company.
          - say: >-
              It is a purple dot in the window box, and now that you have looked at it, it is a smaller one.
        replies:
          take: There is nothing there big enough to get hold of.
      dome, slice: Green copper, with a slice taken out.
      stars, star, constellations: >-
        They have been up so long that they have started to sag. The Plough has been left in a field, and Orion has
        undone his belt.
      chart:
        art: sunrise-table
        text: |-
          A table of sunrises. The last nine have been crossed out, with remarks.
          "1. HA. 2. HA HA. 3. Still no constables. 4. Cannot sleep, as it is never time to get up. 5. Tried counting sheep; they are all asleep. 6. Bird looking at me. 7. Where is cocoa. 8. Bird has stopped singing. Thought I should like that more. 9. ha"

  - id: belfry
    name: Belfry
    floor: 3
    cell: [1, 0]
    art:
      setting: belfry
      light: gloom
      props: [cobwebs]
      staging:
        down: { x: 12, pose: wooden }
        great-bell: { x: 50, y: 52, size: 1.95 }
        card: { x: 50, y: 66 }
        cobwebs: { x: 21, y: 26, size: 0.7 }
        up: { pose: hatch }
    exits:
      down: { to: laboratory, kind: stairs, text: The wooden stair leads down. }
      up:
        to: roof
        kind: ladder
        needs: { set: shrunk }
        text: The way up the ladder is clear, and gold light leaks round the hatch.
        closed: The bell blocks the way up the ladder.
        blocked: >-
          You climb four rungs and meet three tons of bronze. A cat could not get by.
    details:
      louvres, louvers, wind, slats: Through the slats you can see a great deal of night, cut into strips.
      beams, beam, gears, cobwebs, spiders: The beams are bowed, like porters who were told that it would only be for a minute.
      ladder, rung, rungs, bottom rung, hatch, gold light, light: The ladder is sound, and the hatch is not locked. The wizard has been relying on the bell.
      card:
        art: card
        text: >-
          It says, in tiny, perfect writing, "Sir. I came as fast as I could. There was no need to enlarge it. F."

  - id: roof
    name: Top of the Tower
    words: [roof]
    floor: 4
    cell: [1, 0]
    points: 2
    art:
      setting: rooftop
      light: moon
      staging:
        cage: { x: 57, y: 70, size: 1.15 }
        wizard:
          - { when: { set: sacked }, x: 43, y: 85, size: 1.1 }
          - { when: { set: labelled }, x: 45, y: 87, size: 1.1, pose: labelled }
          - { when: { set: served }, x: 45, y: 87, size: 1.1, pose: drinking }
          - { x: 46, y: 87, size: 1.1, facing: west, pose: aiming }
        deckchair: { x: 19, y: 67, size: 0.8, facing: west }
        speaking tube: { x: 5, y: 67, facing: east }
        pairs of boots: { x: 50, y: 99 }
        down: { x: -4 }
    exits:
      down: { to: belfry, kind: ladder, text: The ladder leads down. }
    details:
      battlements, cperia, edge, kingdom, palace: The palace is somewhere out there, too far off for the naked eye. The east is as black as the rest.
      wand:
        text:
          - when: { set: sacked }
            say: Kindling.
          - say: Thirteen inches of blackthorn, warm from use.
        replies:
          take:
            - when: { set: served, unset: sacked }
              say: >-
                Your fingers are an inch from it when it growls. It is his wand, and it goes off by itself. You would
                need somebody who can take a thing away before it has noticed.
            - when: { unset: sacked }
              say: It is no use to anybody but him, and he is not going to lend it.
      pedestal: It used to be a sundial. That seems needlessly cruel.
      deckchair, chair, drawing pin, pin:
        art: deckchair
        text: He has put a drawing pin on the seat, to keep himself awake.
        replies:
          sit: You notice the drawing pin just in time.
      speaking tube, tube, top end, end:
        art: speaking-tube
        text: The mouthpiece has been chewed.
      pairs of boots, boots, pairs, boot, ring:
        art: ring-of-boots
        text: >-
          Heroes' boots. To judge by the way that they point, every one of their owners had just decided to rush him.
      ladder, hatch: It will still be there if you find that you have forgotten something.
      cup, saucer, cup and saucer:
        when: { set: served, unset: sacked }
        text: One to each hand, which is the beauty of it.
        replies:
          take: He has waited nine nights for that. Besides, it would give him a hand free.
      label, rubbish:
        when: { set: labelled }
        text: It says RUBBISH, TO BE PUT OUT, and you have never seen a thing better described.
    replies:
      jump: It is five floors to the cobbles, and somebody has only just dusted them.

details:
  tower: *tower
  sky, moon, stars, night: The moon has been up for nine nights running, and has bags under its craters.
  beams, beam, vault: Dusted, right to the top. You would not have thought that he could reach.
  floor, ground: It is holding up well.
  wall, walls, ceiling: Black stone, and plenty of it.
  me, myself, self: The rescuer of the princess of CPeria. You had been hoping for a bit of a sit-down.

things:
  # What can be carried, in the order that it is needed.
  - id: sword
    name: heroic sword
    short: sword
    words: [blade, my sword]
    in: bag
    art: sword
    text: >-
      A present from the princess. It has HERO engraved down the blade, which seemed a nice touch at the time.
    here: Your sword lies on the ground, looking like somebody else's.
    replies:
      hide: >-
        "I can still see it," says the gargoyle. "You'll have to put it down."
      wave: It flashes splendidly. "That's just the kind of thing I mean," says the gargoyle.

  - id: parcel
    name: brown paper parcel
    short: parcel
    words: [package, tin, tin of cocoa, cocoa tin, delivery, address]
    in: gatehouse
    art: parcel
    text: >-
      It is addressed to The Kitchen, The Tower. Through a torn corner you can see a tin of Old Nocturne Drinking
      Cocoa.
    here: A brown paper parcel is waiting to be delivered.
    replies:
      open: You can see from the torn corner that it is a tin of cocoa. Let the kitchen open it.
      shake: It makes the soft, expensive sound of cocoa powder.
      smell: Chocolate, string and bedtime.

  - id: black-tray
    name: tarnished tray
    short: tray
    words: [brass tray, black tray, round tray, tarnish]
    in: cellar
    art: tarnished-tray
    text: >-
      Somebody has been using it to shovel coal. One scratch shows brass under the tarnish, but it would take a
      professional to bring it back.
    here: A round tray lies here, black with tarnish.
    replies:
      polish: >-
        You move some of the dirt from the tray to your sleeve, and some from your sleeve to the tray. This needs
        somebody who lives to polish.

  # A thing of its own, so that Fettle leaves it alone once he has had his way with it.
  - id: tray
    name: shining tray
    short: tray
    words: [brass tray, polished tray, round tray, salver]
    in: nowhere
    art: tray
    text: Round, golden and blazing. You can hardly look straight at it.
    here: A round brass tray is here, fairly blazing.
    replies:
      polish: You could only make it worse.

  - id: cake
    name: rock cake
    short: cake
    words: [bun, currant]
    in: cover
    art: cake
    text: >-
      Round and a little tapered. It has lain in gravy for nine nights without taking up a drop.
    here: A rock cake sits here, enduring.
    replies:
      eat: You try a corner. Something gives, and it is not the cake.
      break: There is nothing in the tower hard enough.
      throw: It might hit something load-bearing.

  - id: milk
    name: bottle of milk
    short: milk
    words: [bottle, milk bottle]
    in: nowhere
    art: milk
    text: >-
      Cold from the well, and perfectly fresh. It is today's, after all. It has been today's for some time.
    here: A bottle of milk is here, beaded with well water.
    replies:
      drink: It is the last milk in CPeria until somebody has a morning to milk a cow in. The cook needs it more.

  - id: flower
    name: sneezewort flower
    short: flower
    words: [bloom, blossom, pollen, sneezewort]
    in: nowhere
    art: lily
    text: >-
      A yellow trumpet, so full of pollen that your eyes water to look at it. It would get a sneeze out of a statue.
    here: A sneezewort flower nods here, smoking with pollen.
    replies:
      smell: Your sneeze lifts you briefly off the ground. In something with a bigger nose, it would be an event.
      eat: You would sneeze from the inside.

  - id: jar
    name: jar of hundreds and thousands
    short: jar
    words: [sprinkles, sweets, hundreds, thousands, hundreds and thousands]
    in: nowhere
    art: jar
    text: >-
      Tiny sugar specks in seven colours, hopelessly mixed. On the lid the cook has written, "DO NOT SPILL. Remember
      what Mr Fettle was like last time."
    here: A jar of hundreds and thousands stands here.
    replies:
      eat: You have a green one. That leaves hundreds, and thousands.
      shake: They get, if anything, more mixed. Somewhere a goblin shivers.
      count: The name is about right.

  - id: cocoa
    name: cup of cocoa
    short: cocoa
    words: [cup, saucer, drink, hot cocoa, cup and saucer]
    in: nowhere
    art: cup
    text: >-
      It will stay hot for ever, having been told to by the cook. The cup is very full and the saucer very wobbly, so
      that drinking it would take both hands.
    here: A cup of cocoa steams on its saucer.
    replies:
      drink: >-
        It smells wonderful, but there is a man on the roof who would give anything for it, and you mean to hold him
        to that.
      smell: It smells like being let off.

  - id: worm
    name: bookworm
    words: [worm]
    in: nowhere
    art: worm
    text: Plump, pale and extremely well informed as far as W. It wriggles in complete sentences.
    here: A bookworm lies here, digesting.
    replies:
      eat: You would only be swallowing a dictionary at second hand.
      talk: '"Salutations," it says. "Vouchsafe victuals." It has not got to "you" yet.'

  - id: book
    name: butler's handbook
    short: handbook
    words: [book, library book, overdue book, compleat butler]
    in: nowhere
    art: book
    text: >-
      It is The Compleat Butler, sixty years overdue. The wizard has stood cups on it, turned down its corners, and
      marked his place with a kipper.
    read: >-
      It falls open at the kipper. "A butler answers the hand bell, wherever he is and whatever he is doing. He deals
      with a thing according to its label, and does not listen to what the thing may say."
    here: The butler's handbook lies here with its pages folded.

  - id: label
    name: sticky label
    short: label
    words: [rubbish label, tag, sticker]
    in: nowhere
    art: sticker
    text: >-
      It says RUBBISH, TO BE PUT OUT in the raven's most official capitals. The back is extremely sticky.
    here: A sticky label lies here, curling and dangerous.
    replies:
      wear: You have had such days, but no.

  - id: sock
    name: woollen sock
    short: sock
    words: [bedsock, wool]
    in: nowhere
    art: sock
    text: Purple, with stars. A tape inside says PURE WOOL, COLD WASH ONLY, OR ELSE.
    here: A woollen sock lies here, being odd.
    replies:
      wear: You know where it has been.
      smell: It is the first really evil thing that you have found in the tower.

  - id: violet
    name: shrinking violet
    short: violet
    words: [flower]
    in: nowhere
    art: violet
    text: It gets smaller as you look, and seems to be apologising.
    here: A shrinking violet is here, hoping that you have not noticed.
    replies:
      smell: It has a lovely scent, but does not like to bring it up.
      talk: It goes a deeper shade of violet.

  - id: candle
    name: reading candle
    short: candle
    words: [flame, wax]
    in: desk
    art: candle
    text: It has been up all night for nine nights, and is not half the candle that it was.
    here: A reading candle is burning low.
    replies:
      extinguish: It goes out, waits until you are not looking, and comes back in.
      blow: The flame ducks.

  - id: potion
    name: reducing potion
    short: potion
    words: [phial, vial, reduction, dose]
    in: nowhere
    art: potion
    text: >-
      One dose, in a phial that was a flagon a moment ago. The cork is getting loose.
    here: A phial of reducing potion stands here.
    replies:
      drink: The blackboard said outside use only. Besides, think of the stairs.

  - id: handbell
    name: hand bell
    short: bell
    words: [handbell, little bell, small bell]
    in: nowhere
    art: bell
    text: Three ounces of bronze. Round the rim, very small, it says RING FOR FETTLE, WHO WILL COME.
    here: A little hand bell sits here.

  - id: diamond
    name: warm diamond
    short: diamond
    words: [gem, jewel]
    in: nowhere
    art: diamond
    worth: 5
    text: >-
      This is what comes of a dragon lying on the same piece of coal for ninety years. It is no use at all, and will
      count in your score for as long as you carry it.
    here: A diamond as big as a walnut glitters here.

  - id: tiara
    name: princess's tiara
    short: tiara
    words: [crown]
    in: nowhere
    art: tiara
    worth: 5
    text: >-
      Her second best, missing since the kidnapping. It has a dent where she hit him with it. It will count in your
      score for as long as you carry it.
    here: The princess's tiara sparkles here.
    replies:
      wear: You try it for just a moment. It does something for you, there is no denying it.

  # What stays where it is.
  - id: gate
    name: iron gate
    short: gate
    words: [bars, gates]
    in: gatehouse
    fixed: true
    text: It has no lock and no latch. It opens when the gargoyle thinks that it should.
    replies:
      climb: The bars turn to follow you, points first.

  - id: notice
    name: notice
    words: [sign]
    in: gatehouse
    fixed: true
    art: sign
    text: >-
      It says, "NO HEROES. DELIVERIES ONLY." Below that, for the guidance of staff, is a drawing of a hero. It is a
      stick figure with a sword.

  - id: stand
    name: umbrella stand
    short: stand
    words: [rack, others]
    in: gatehouse
    fixed: true
    container: true
    holds: 1
    art: sword-stand
    text: There is room for one more sword. There has never been an umbrella.

  - id: chute
    name: coal chute
    short: chute
    in: yard
    fixed: true
    text: >-
      Steep, smooth and short, with a soft heap of coal at the bottom. You would have to find another way out, but the
      coal evidently does.

  - id: well
    name: well
    words: [water, rope, string, shaft]
    in: yard
    fixed: true
    art: well
    changed: { set: well-full }
    text: &in-the-well
      - when: { set: well-full }
        say: It is full to the brim, with the moon floating in it.
      - say: >-
          A long way down, a bottle of milk is bobbing on the water. It was hung there to keep cool, and the rope has
          broken.
    replies:
      search: *in-the-well
      fill, lower, pull, raise: Nothing that you can do from up here will change the level. It is fed from below.
      enter: &down-the-well It is narrower than you are, and you would rather find that out from here.
      climb: *down-the-well

  - id: hook
    name: hook
    words: [pear tree, tree, branch]
    in: garden
    fixed: true
    art: hook-tree
    changed: { set: crowed }
    text: >-
      The hook is on the pear tree's lowest branch. The gardener used to hang his lantern there, until it started
      setting the cockerel off.
    replies:
      climb: The pears are no riper up there, and the view is of more night.

  - id: plant
    name: sneezewort plant
    short: plant
    words: [sneezewort, bud]
    in: glasshouse
    fixed: true
    art: giant-flower
    changed: { set: crowed }
    text:
      - when: { set: crowed }
        say: It has flowered, and is looking round for the sun with growing suspicion.
      - say: It has one fat bud, shut as tight as a fist. It is waiting to be told that it is morning.
    replies:
      smell: Your nose prickles, and you step back while you still can.
      open: &not-before-cockcrow
        - when: { set: crowed }
          say: It had only the one flower in it.
        - say: The bud clenches, and the stem is like wire. According to the marker, it opens at cockcrow.
      take: *not-before-cockcrow

  - id: spout
    name: overflow spout
    short: spout
    words: [overflow, pipe, hole]
    in: well-room
    fixed: true
    art: spout
    changed: { set: well-full }
    here:
      - when: { set: well-full }
        say: The overflow spout is stopped with a rock cake.
      - say: An overflow spout sticks out of the shaft, gushing into a drain.
    text:
      - when: { set: well-full }
        say: Not a drip. That cake will be there when the tower is gone.
      - say: >-
          Its mouth is round, and about the size of your fist. It has been running for years without getting anywhere.

  - id: boiler
    name: iron boiler
    short: boiler
    words: [firebox, gauge]
    in: boiler-room
    fixed: true
    art: boiler
    changed: { set: lit }
    text:
      - when: { set: lit }
        say: Its gauge has gone from SULKING to JOLLY.
      - say: Stone cold. It is meant to be breathed into, through the funnel.
    replies:
      light: Lighting it is the dragon's job.

  - id: funnel
    name: copper funnel
    short: funnel
    words: [swinging arm, arm]
    in: boiler-room
    fixed: true
    art: funnel
    changed: { set: funnel-down }
    text: >-
      When it is down, whatever comes out of the dragon goes into the boiler. When it is up, whatever comes out of the
      dragon goes into whoever is standing where you are.

  - id: lever
    name: lever
    in: boiler-room
    fixed: true
    art: lever
    changed: { set: funnel-down }
    text: It lowers the funnel. Somebody has scratched THIS FIRST on the handle.

  - id: bedding
    name: cinder bed
    words: [cinders, bed of cinders, ashes, hollow]
    in: boiler-room
    fixed: true
    art: cinders
    changed: { set: lit, unset: diamond-found }
    text:
      - when: { set: diamond-found }
        say: Only cinders now.
      - when: { set: lit }
        say: >-
          The sneeze has shifted the dragon a yard backwards. Something glints in the hollow where he lay.
      - say: He has been lying on them, hot and heavy, for ninety years. He says that there is a lump.

  - id: range
    name: black range
    short: range
    words: [stove, oven]
    in: kitchen
    fixed: true
    art: range
    changed: { set: lit }
    text:
      - when: { set: lit }
        say: It is ticking with heat.
      - say: It is as cold as the cook. Its heat comes up by pipe from the boiler room.
    replies:
      light: It has no fire of its own. The heat comes from downstairs.

  - id: kitchen-table
    name: scrubbed table
    short: table
    in: kitchen
    fixed: true
    surface: true
    art: table
    text: It has been scrubbed so often that it is now slightly shorter than it was.
    replies:
      look under: It has been scrubbed there too.

  - id: shelf
    name: shelf
    words: [shelves, ticket, tickets, jars]
    in: pantry
    fixed: true
    surface: true
    art: ticketed-shelves
    text: >-
      The tickets say STRING, STRING (SHORT), STRING (TOO SHORT TO KEEP), and so on up to the ceiling. One shelf holds
      the tickets for the tickets, and one is kept clear for MISCELLANEOUS, which he dreads.

  - id: cupboard
    name: cupboard
    in: pantry
    fixed: true
    container: true
    open: false
    art: cupboard
    text:
      - when: { open: cupboard }
        say: It is lined with clean paper. A ticket at the back says SPACE (SPARE).
      - say: Its ticket says CUPBOARD.

  - id: house-rules
    name: Rules of the House
    short: rules
    words: [rules, framed copy, copy, frame]
    in: pantry
    fixed: true
    art: sign
    text: >-
      They say, "1. The round is pantry, kitchen, hall, dining room, stairwell, pantry. 2. What is dirty, stale or
      undelivered goes in the sack. 3. What is tarnished is polished. 4. What is spilt is SORTED, there and then,
      however long it takes. 5. A label is always right."

  - id: bolt
    name: bolt
    words: [front door, door]
    in: hall
    fixed: true
    text:
      - when: { set: unbolted }
        say: Drawn back, and you mean it to stay so.
      - say: As thick as your arm, and beautifully oiled. One pull would open the front door.

  - id: dining-table
    name: long table
    short: table
    words: [dining table, place, supper, goblet]
    in: dining-room
    fixed: true
    surface: true
    art: long-table
    text: The salt is at the far end. It explains a good deal about him.
    replies:
      look under: Forty feet of floor, and one small worn patch where his feet do not quite reach.

  - id: cover
    name: silver dish cover
    short: cover
    words: [dish cover, dish, lid, cloche, gravy]
    in: dining-room
    fixed: true
    container: true
    open: false
    art: dish-cover
    text:
      - when: { set: cake-found }
        say: Solid silver, over a dish of nine-night gravy.
      - say: It is the kind that one lifts with a flourish. Something under it is making the table sag.
    replies:
      take, raise: It is off already, and it belongs with the gravy.
      put: There is only the dish under it. You could put things in that.

  - id: pan
    name: brass pan
    short: pan
    words: [scales, scale, counterweight, cartwheel]
    in: stairwell
    fixed: true
    art: hanging-pan
    changed: { set: fettle-busy }
    text:
      - when: { set: fettle-busy }
        say: It contains one goblin, seven very small heaps and one very large one.
      - when: { set: spilt }
        say: It is covered in hundreds and thousands, in no order whatever. All that it needs now is a butler.
      - say: >-
          It hangs at waist height, with a rim to stop things rolling out. You are heavy enough to sink it, but you
          cannot sit here and climb the stairs too.
    replies:
      enter: &in-the-pan
        - when: { set: fettle-busy }
          say: '"Mind the yellows!" cries Fettle, and you withdraw your foot.'
        - say: >-
            The pan sinks, and the staircase swings grandly down. You step out, and it swings grandly up. Somebody
            else will have to do the sitting.
      sit: *in-the-pan
      stand: *in-the-pan
      climb: *in-the-pan
      push: *in-the-pan
      pull: *in-the-pan

  - id: plaque
    name: plaque
    in: gallery
    fixed: true
    art: plaque
    text: >-
      The plaque says, "The way up is behind one aunt. Pull the right one, or go down with the coal. ONLY ONE OF THEM
      IS TELLING THE TRUTH." "It's behind me," says Agnes. "Well, it isn't behind me," says Maud. "It is not behind
      Agnes," says Hester.

  - id: agnes
    name: Aunt Agnes
    words: [agnes, portrait, painting, picture, portrait of agnes, pheasant]
    proper: true
    in: gallery
    fixed: true
    art: portrait
    text: A large woman in a hat with a whole pheasant on it. "The way up is behind me, dear," she says.
    replies:
      talk:
        - when: { set: maud-open }
          say: '"I never said which side of me, dear," says Agnes.'
          again: She and the pheasant look the other way.
        - say: >-
            "Behind me, dear. Would I lie?" "Yes," say the other two, though of course they might be lying.
          again: She smiles, and jerks her head at the wall behind her.
      ask:
        - say: '"Oh, I know all about that, dear," says Agnes, and changes the subject.'
          again: She knows all about that too, and is no more forthcoming.
    topics:
      yourself, agnes, hat, pheasant:
        ask: Who are you?
        say: '"The beauty of the family, dear. Three dukes shot themselves. One of them got the pheasant."'
        again: She tells it again, and now it is five dukes.
      way up, up, ladder, truth, lie, lying, liar, riddle, plaque, advice, trouble, behind:
        - when: { unset: maud-open }
          ask: Where is the way up?
          say: '"Behind me. Give me a good pull, and never mind the carpet."'
          again: Agnes maintains that the way up is behind her.
        - ask: You said that it was behind you.
          say: '"It was, dear. It must have slipped."'
          again: She has always said that it was behind Maud.
      wizard, gloam, nephew, dawn:
        ask: Tell me about your nephew.
        say: '"Such a tall, sunny boy. He writes every week."'
        again: He is getting taller, she says, all the time.
      maud, hester, sisters, aunts:
        say: '"We have never had a cross word," says Agnes. "Cow," says Hester.'
        again: She adores her sisters, and they her.
      behind maud, behind agnes, behind hester, behind you, guess, answer:
        - when: { unset: maud-open }
          say: >-
            "Thinking is all very well, dear," says Agnes, "but one does have to pull."
          again: She will not be drawn, only pulled.

  - id: maud
    name: Aunt Maud
    words: [maud, portrait, painting, picture, portrait of maud, lapdog]
    proper: true
    in: gallery
    fixed: true
    art: portrait
    changed: { set: maud-open }
    text:
      - when: { set: maud-open }
        say: She is facing the wall, and says that she prefers it.
      - say: A thin woman with a lapdog, or possibly a muff with teeth. "The way up is not behind me," she says.
    replies:
      talk:
        - when: { set: maud-open }
          say: '"I am not at home," says Maud, to the wall.'
          again: The back of the canvas is very expressive.
        - say: '"I have nothing behind me," says Maud, "but a blameless life."'
          again: She waits, with her lips shut like a purse.
      ask:
        - say: '"We did not have that when I was a girl," says Maud, "and we were grateful."'
          again: The lapdog shows you what it thinks of the question.
    topics:
      yourself, maud, dog, lapdog, muff:
        ask: Who are you?
        say: '"The youngest," says Maud. "By some years. And he does not bite."'
        again: She is Maud, and has got younger since you last asked.
      way up, up, ladder, truth, lie, lying, liar, riddle, plaque, advice, trouble, behind:
        - when: { unset: maud-open }
          ask: Where is the way up?
          say: '"I am sure I could not say. It is not behind me, and that is all that a lady need know."'
          again: Maud maintains that the way up is not behind her.
        - ask: So there was something behind you.
          say: '"I have never seen that ladder before in my life."'
          again: She supposes that somebody must have left it there.
      wizard, gloam, nephew, dawn:
        ask: Tell me about your nephew.
        say: '"I never once said that he would come to a bad end, and I am not at all pleased."'
        again: She takes no pleasure in it, and takes some more.
      agnes, hester, sisters, aunts:
        say: '"I am devoted to them both," says Maud. The lapdog has to be patted on the back.'
        again: She will not hear a word against her sisters, unless you speak up.
      behind maud, behind agnes, behind hester, behind you, guess, answer:
        - when: { unset: maud-open }
          say: >-
            "What a thing to suggest," says Maud, and takes hold of her frame. "I suppose that you will be pulling people next."
          again: She dares you to pull.

  - id: hester
    name: Aunt Hester
    words: [hester, portrait, painting, picture, portrait of hester, ear trumpet]
    proper: true
    in: gallery
    fixed: true
    art: portrait
    text: A small woman with an ear trumpet, which she uses for pointing. "It is not behind Agnes," she says.
    replies:
      talk:
        - when: { set: maud-open }
          say: '"Well, you got there," says Hester. "I have known quicker puddings."'
          again: She is still enjoying it.
        - say: '"Speak up," says Hester, pointing the trumpet at you. "And stand up. And it is not behind Agnes."'
          again: She puts the trumpet to her ear, for once, and waits.
      ask:
        - say: '"What?" says Hester. You repeat it. "I heard," she says. "I was giving you a chance to think better."'
          again: She puts her thumb over the end of the trumpet.
    topics:
      yourself, hester, trumpet:
        ask: Who are you?
        say: '"The one who was not asked to things," says Hester.'
        again: She is Hester, and is used to being asked twice.
      way up, up, ladder, truth, lie, lying, liar, riddle, plaque, trouble, behind:
        - when: { unset: maud-open }
          ask: Where is the way up?
          say: '"Not behind Agnes. I am allowed one remark, and I have always felt that it was the one to make."'
          again: Hester maintains that the way up is not behind Agnes.
        - ask: What is it like, being the truthful one?
          say: '"Lonely," says Hester, "but you get to see their faces."'
          again: She would not change it for anything, and nobody has offered.
      wizard, gloam, nephew, dawn:
        ask: Tell me about your nephew.
        say: '"He would not get up as a boy, either. We ought to have used colder water."'
        again: She blames the parents, and after them the other aunts.
      agnes, sisters, aunts, advice, contradict, agree:
        - when: { unset: maud-open }
          ask: Do you ever agree with Agnes?
          after: way up
          say: '"Never. Whatever Agnes says, I say the opposite. It is a great saving of thought."'
          again:
            - '"Oh, use your head. One of us two is always right, and that uses up the truth."'
            - One of those two is always right, and that uses up the truth.
        - say: '"Sixty years on the same wall," says Hester, "and she has not been right yet."'
          again: She has nothing to add about Agnes, and Agnes denies it.
      maud:
        say: '"She has been sitting very close to that wall since the day we were hung," says Hester. "I merely mention it."'
        again: She looks at Maud, and at the wall behind Maud, and sucks her teeth.
      behind maud, behind agnes, behind hester, behind you, guess, answer:
        - when: { unset: maud-open }
          say: >-
            "Then pull her, and see," says Hester. "We do not give marks for thinking."
          again: She is waiting for you to pull somebody.

  - id: desk
    name: issue desk
    short: desk
    in: library
    fixed: true
    surface: true
    art: issue-desk
    text: >-
      It has an inkwell, a date stamp stuck at last Tuesday, and a stack of labels for condemned stock, all firmly
      under the raven's foot.

  - id: dictionary
    name: enormous dictionary
    short: dictionary
    words: [tunnel, hole, pages]
    in: library
    fixed: true
    art: lectern
    text:
      - when: { set: worm-found }
        say: Everything from X onwards has been saved for the nation.
      - say: >-
          A neat round tunnel goes in at AARDVARK, and does not come out. Somewhere towards the back, you can hear chewing.

  - id: flying-book
    name: flying book
    short: book
    words: [handbook, wild book, library book]
    in: bedroom
    fixed: true
    art: flying-book
    here: A book is flapping round and round the ceiling.
    text: >-
      It has a library mark on its spine, and it is thin with hunger. Now and then it dives at a bit of fluff that
      wriggles, and comes up disappointed.
    replies:
      take:
        - say: It claps itself shut an inch from your fingers, and soars away.
          again: You will never catch it by chasing. It will have to be tempted down with something to eat.
      feed: It is certainly hungry. You need only find what books eat, and give it some.
      read: You get the word "whereas" as it goes past.

  - id: bed
    name: four-poster bed
    short: bed
    words: [four-poster, four poster, pillow, blankets]
    in: bedroom
    fixed: true
    surface: true
    art: black-bed
    text:
      - when: { set: sock-found }
        say: Black sheets, black blankets, and a hot-water bottle shaped like a bat.
      - say: Black sheets and black blankets. Something purple and woolly is just showing underneath.
    replies:
      sleep: &no-lie-in You would only say "wake me in the morning", and then where would everybody be?
      enter: *no-lie-in
      jump, stand, climb: You bounce. It gets you no nearer to anything, but you have wanted to for some time.

  - id: monster
    name: monster
    words: [monster under the bed, bogeyman]
    in: bedroom
    fixed: true
    here: Under the bed, a monster clears its throat.
    text: It lives under the bed, and does not come out for people who are over nine.
    replies:
      talk:
        - say: '"Nine nights," it says, "and not one ankle."'
          again: It shuffles a little nearer to the edge, to be sociable.
      ask:
        - say: '"Couldn''t say. I only know people up to the shin."'
          again: It has led a sheltered life.
      attack: '"That is the spirit," it says. "He never even throws a slipper."'
    topics:
      yourself, monster:
        ask: Who are you?
        say: '"I came with the cot. Four hundred years I''ve been under that man, and he still takes the last yard at a jump."'
        again: It is his monster, and has never worked for anybody else.
      trouble, wizard, gloam, master, dark, night:
        - when: { set: sacked }
          ask: The wizard is going to prison.
          say: There is a silence. "Do they have beds there?" it says, and you hear it start to pack.
          again: It is looking for something to put its teeth in.
        - ask: What is the wizard afraid of?
          say: >-
            "The dark. Always was. That's what I can't make out." It sighs, and some fluff rolls across the floor. "He's
            up there now, standing as close to that bird as he can get."
          again: Gloam is afraid of the dark, and has nobody but himself to complain to.
      advice, bed, under, sock, lost property:
        - when: { unset: sock-found }
          ask: What else is under there?
          say: '"Come and look," it says, and then, "No, honestly. I''m off duty."'
          again: You are welcome to look under the bed.
        - ask: Where is the other sock?
          say: '"A monster has to eat."'
          again: It does not wish to be pressed about the other sock.
      princess, tiara, rug, mirror:
        say: '"Lovely ankles. Stamped on my hand. He hid something of hers in here, but I''ve only the one point of view. Ask the mirror."'
        again: The mirror saw more than it did.
      book, flying book:
        say: '"It comes down at night and has a go at my fingers. I think it''s the way they wriggle."'
        again: The book goes for anything that wriggles.

  - id: mirror
    name: tall mirror
    short: mirror
    words: [reflection, glass]
    in: bedroom
    fixed: true
    art: mirror
    text: &slow-mirror >-
      It is running about nine nights slow. In it the wizard hurries in, rubbing a lump on his head, pushes something
      sparkling under the rug, and hurries out with a birdcage.
    replies:
      search: *slow-mirror
      break: Seven years' bad luck, and at this rate they would never be over.

  - id: rug
    name: bearskin rug
    short: rug
    words: [bearskin, bear]
    in: bedroom
    fixed: true
    art: bearskin
    text:
      - when: { set: tiara-found }
        say: The bear looks much more comfortable.
      - say: The bear has the expression of one who is lying on something and is too polite to mention it.

  - id: bench
    name: bench
    words: [benches, workbench]
    in: laboratory
    fixed: true
    surface: true
    art: retorts
    text: Burnt, stained, and in one place briefly a frog. There is a clear corner.

  - id: crocodile
    name: crocodile
    words: [stuffed crocodile, air, professor]
    in: laboratory
    fixed: true
    art: crocodile
    text: Every wizard has one. This one has a leather patch on each elbow, and one glass eye is following your work.
    replies:
      talk:
        - say: '"Do not mind me," says the crocodile, through sawdust. "I am only the examiner."'
          again: It revolves a little on its strings, and waits for an intelligent question.
      ask:
        - say: '"That is not on the syllabus."'
          again: It refers you to the reading list.
      take, pull: '"I have tenure," says the crocodile.'
      feed: '"Thank you," says the crocodile. "I am stuffed."'
    topics:
      yourself, crocodile, examiner:
        ask: Who are you?
        say: '"I was his tutor. I gave him a B minus for Transformations, and he asked me to look at it again."'
        again: It stands by the B minus. The tail is quite wrong.
      trouble, potion, recipe, blackboard, cauldron, advice, shrink, ingredients:
        - when: { set: brewed }
          ask: How did I do?
          say: '"A minus. It would have been an A, but I saw where you got the sock."'
          again: The mark is final. It suggests that you find something that has been enlarged.
        - ask: What does the recipe mean?
          say: '"I can tell you that it is a first-year exercise, and that everything in it is to be had on these two floors."'
          again:
            - '"Candidates always go looking for dragon''s tears. Think about ordinary things. Think about washing day."'
            - '"A bedroom, a window box, and a place where somebody reads late. I have now practically sat it for you."'
      wizard, gloam, master, pupil, wand:
        ask: Was Gloam a good pupil?
        say: >-
          "Brilliant, and never once on time. Lectures were at nine, you see." The glass eye rolls towards the ceiling.
          "You will not beat him at magic. But he has never in his life looked at a person who was carrying a tray."
        again: Gloam cannot be beaten at magic, and does not notice staff.
      proof, princess, line two:
        say: '"I told him about line two in 1640. But it takes a pretty face, apparently, and mine is not what it was."'
        again: It would like a footnote too.

  - id: blackboard
    name: blackboard
    words: [recipe, board]
    in: laboratory
    fixed: true
    art: blackboard
    text: >-
      Among the diagrams it says, "REDUCING POTION (outside use only). To the pot add three things that shrink, one from hot water, one
      from attention and one from staying up late. Undoes any enlargement."

  - id: cauldron
    name: cauldron
    words: [pot, water, hot water, brew]
    in: laboratory
    fixed: true
    art: brew
    changed: { set: brewed }
    text: &brew
      - when: { set: brewed }
        say: Boiled dry, and two sizes smaller.
      - when: { unset: [sock-in, violet-in, candle-in] }
        say: Plain hot water, waiting to be told what it is. The recipe is on the blackboard.
      - when: { unset: sock-in }
        say: The brew has made a start. It still wants something that shrinks from hot water.
      - when: { unset: violet-in }
        say: A tiny sock is going round and round in it. It still wants something that shrinks from attention.
      - say: >-
          The brew has gone green with embarrassment, and smells of feet. It still wants something that shrinks from staying up late.
    replies:
      drink: It is boiling, and it is a wizard's.
      search: *brew
      stir: It goes round. What matters is what goes in.

  - id: telescope
    name: brass telescope
    short: telescope
    words: [swivel, eyepiece, lens, tripod]
    in: observatory
    fixed: true
    art: telescope
    changed: { set: turned }
    text:
      - when: { set: turned }
        say: It points towards the palace now. You might look through it.
      - say: >-
          It has drooped on its swivel, and its great glass eye is staring straight into the window box from a foot
          away.

  - id: window-box
    name: window box
    short: box
    words: [sill, soil, dot]
    in: observatory
    fixed: true
    art: flower-box
    changed: { set: turned }
    text:
      - when: { set: turned }
        say: Nobody is staring at it now, and the soil has quite relaxed.
      - say: >-
          It is marked SHRINKING VIOLET, but there is only a purple dot, far too small to pick. It has the air of a
          dot that is being watched.

  - id: great-bell
    name: great bell
    short: bell
    words: [huge bell, rim, bronze]
    in: belfry
    fixed: true
    art: giant-handbell
    here: A bell the size of a cottage is wedged between the beams.
    text: >-
      It is shaped exactly like a little hand bell, handle and all, and somebody has enlarged it in a temper. Round
      the rim it says RING FOR FETTLE, WHO WILL COME.
    replies:
      ring: &wedged It is wedged too tight to swing, let alone to move. It was never meant to be this size.
      push: *wedged
      pull: *wedged
      take: *wedged

  - id: owl
    name: owl
    words: [yawn, yawning]
    in: belfry
    fixed: true
    here: Somewhere up in the dark, an owl is yawning.
    text: You can make out two eyes, and under each of them two more rings.
    replies:
      talk:
        - say: '"Who," says the owl, and has not the strength to finish.'
          again: It props one eye open with a claw.
      ask:
        - say: '"People think that we are wise," says the owl. "It is only that we look like this."'
          again: It has dropped off, for almost a second.
      wake: '"If only you had to," says the owl.'
      take: It moves one beam further off, on foot.
    topics:
      yourself, owl:
        ask: Who are you?
        say: '"That is my line," says the owl. "I am the night shift. I came on a week last Tuesday."'
        again: It is the night shift, and nobody has come to relieve it.
      trouble, tired, sleep, dawn, morning, night, mice:
        ask: Why don't you go to sleep?
        say: '"One knocks off at dawn. It is not a thing that one can decide. I have eaten four hundred mice, and I do not even like them now."'
        again: It cannot go off duty until dawn, and would be obliged if you did not mention mice.
      bell, advice, ladder, fettle, butler:
        - when: { unset: shrunk }
          ask: How did that bell get there?
          say: >-
            "He was on the ladder, and he rang for the butler, and the butler took eleven seconds. So he said that he
            would make it loud enough." The owl shudders. "I was sitting on it."
          again:
            - '"What is done by magic can be undone by cookery, my mother used to say. Try downstairs."'
            - The bell was enlarged, and there is a recipe in the laboratory.
        - ask: What is the little bell good for?
          say: '"It fetches the butler. Anywhere at all. I should have something ready for him to do."'
          again: The bell brings Fettle, who will want something to do.
      wizard, gloam, master, roof, hatch, heroes, boots:
        ask: What is waiting up there?
        say: '"They fly in over the battlements, shouting, and then there is a smell of leather. I should go up like somebody who has been sent for."'
        again: Nobody who has rushed the wizard has come down again, and he is expecting only cocoa.

  - id: cage
    name: birdcage
    short: cage
    words: [bird cage, dawn, bird, latch, morning]
    in: roof
    fixed: true
    art: birdcage
    changed: { set: dawn-free }
    text: >-
      The Dawn is about the size of a wren. It is grey at the tail, then rose, then a gold that you had begun to think
      you had imagined. It has stopped singing. The cage has only a simple latch.
    replies:
      talk:
        - say: It puts its head on one side and tries two notes. For a moment you can smell toast.
          again: It hops nearer to the latch, and looks at you.
      ask: It listens politely, and answers with the only two notes that it has left.
    topics:
      yourself, dawn:
        ask: Are you really the Dawn?
        say: It opens one wing a little way, and for an instant there are hills under it, with mist on them.
        again: It is, and is getting tired of being asked at night.
      trouble, safe, worry, rescue, free:
        - when: { set: sacked }
          ask: You are safe now.
          say: It looks at the sack. It looks at the latch. It looks at you, as one who does not wish to seem pushing.
          again: It would feel safer with the door open.
        - ask: I have come to let you out.
          say: It looks past you at the wizard, and makes itself smaller.
          again: It will believe that when the wizard is gone.
      song, sing, notes:
        ask: How does the rest of the song go?
        say: It tries, but the third note needs more room.
        again: The rest of it will not fit in a cage.

characters:
  - id: gargoyle
    kind: bystander
    name: gargoyle
    words: [porter, gutteridge, wings]
    pronoun: he
    art: gargoyle
    in: gatehouse
    here: A gargoyle squats on the gatepost, being in charge.
    text: >-
      He has a face like a dropped pie, and one idea, which he takes great care of. He goes entirely by what people
      are holding.
    replies:
      say:
        - say: '"Is that so," says the gargoyle. "You meet all sorts, on a gate."'
          again: He nods, and a little grit comes down.
      attack: You chip a small piece off him. "Classic hero," he says.
      kiss: He tastes of pigeon.
      talk:
        - when: { set: admitted }
          say: >-
            "Down the chute," he says. "And look out for Mr Fettle. He'll have that parcel off you as soon as look at
            it."
          again:
            - '"Still here?" he says. "It''ll be second class at this rate."'
            - He nods to you, as one professional to another.
        - when: { carrying: sword }
          say: >-
            "No heroes," he says. "Deliveries only. And don't think you can fool me. It's a skilled job."
          again:
            - '"It was no a minute ago," he says, "and I like to be consistent."'
            - He shakes his head, with a noise like a pepper mill.
        - say: '"Evening," he says. "You just missed a hero. Got anything to deliver?"'
          again: He looks hopefully at your hands.
      ask:
        - say: '"That''d be indoors," he says. "I only do the gate."'
          again:
            - '"Never had one of them come up the road."'
            - He looks for it in his one idea, and it is not there.
      order:
        - say: '"I''m not built for errands," he says. "I''m built for rain."'
          again: He stays where he was cemented.
      thank: He goes a slightly warmer grey.
      goodbye: '"Mind how you go," he says. "Or if."'
    topics:
      yourself, gargoyle, gutteridge, porter, job, charge:
        ask: Who are you?
        say: >-
          "Gutteridge. Thirty years on the roof, with the rain going in at one end and out at the other. Then they
          saw I had a way with people."
        again: He is still Gutteridge, the porter. He has checked.
      trouble, gate, let me in, come in, get in, inside, enter, open, open up, go through, pass, guard:
        - when: { set: admitted }
          ask: How do I get into the tower?
          say: >-
            "Front door's for visitors, and he doesn't have any. You're a delivery. It's a bit sudden, but there's coal
            at the bottom."
          again: He points, with his whole face, at the coal chute in the yard.
        - ask: Will you let me in?
          say: '"I''d love to. Nothing I like better than opening that gate. You just be a delivery, and watch me."'
          again: The offer stands. You have only to be a delivery.
      hero, heroes, notice, difference, advice:
        - when: { unset: admitted }
          ask: How do you tell a hero from a delivery?
          after: trouble
          say: >-
            He looks both ways. "Trade secret. Person with a sword, that's a hero. Person with a parcel, that's a
            delivery. I don't bother with faces."
          again: He taps the place where his nose was. Swords are heroes, and parcels are deliveries.
        - ask: Do you get many heroes?
          say: '"Had one just before you. Shifty. Went off somewhere when I blinked."'
          again: There was just the one tonight, and he is keeping an eye out.
      sword, swords, stand, wall:
        ask: Whose are all those swords?
        say: >-
          "They come with swords, I say no, they go over the wall. Then there's a flash, and I get another one for the
          stand."
        again: They belong to heroes who went over the wall, and nobody has called for one yet.
      wizard, gloam, master, dawn, morning, bird, night, dark:
        - when: { set: sacked }
          say: >-
            "In a sack? Then he's a parcel," he says slowly. "I shall have to let him out."
          again: He is still working out which way round the paperwork goes.
        - ask: Is the wizard at home?
          say: >-
            "Up top, with the bird. Hasn't slept since. I wouldn't want to be whoever's late with his cocoa."
          again: The wizard is on the roof, by his account, and badly in want of cocoa.
      delivery, deliveries, deliver, parcel, package, cocoa, postman, carrier:
        - when: { set: admitted }
          say: '"Kitchen," he says. "It''s on the front. I had it read to me."'
          again: It is for the kitchen, he is almost sure.
        - when: { carrying: parcel }
          say: '"Well, somebody''s holding it," he says. "It''s what else they''re holding that I go by."'
          again: It is not the parcel that he objects to.
        - say: >-
            "Carrier dropped it and ran. I can't let it in by itself, can I? It wants somebody holding it."
          again: The parcel, he reminds you, wants somebody holding it.
      fettle, butler, goblin:
        - when: { set: admitted }
          ask: Who is Mr Fettle?
          say: '"The butler. Lovely manners. Stand still too long and he''ll put you in a drawer."'
          again: Mr Fettle is the butler, and you are advised to keep moving.
        - say: '"Indoor staff. He comes out on Fridays and does behind my ears."'
          again: Mr Fettle is the butler, and has seen more of his ears than he has.
      cook, dripping, kitchen:
        say: '"She used to bring me out a bun. I''ve still got it. It''s holding up my left side."'
        again: The cook is indoors, and her baking is structural.
      dragon, clinker, boiler:
        say: '"They say we''re alike, round the eyes. I don''t see it. He''s all soft."'
        again: There is a dragon in the cellar, but he does not count it as family.
      princess, king, palace:
        say: '"Came through here over his shoulder, giving directions. I put her down as a delivery."'
        again: The princess, as he recalls, was never signed for.
      tower, chute, door, yard:
        say: '"Five floors and a cellar. I''ve only ever seen the outside, and mostly from above."'
        again: He knows the tower mainly as a thing that water runs off.
      no, not a hero:
        say: '"That''s what a hero would say," he says. "They''re ever so modest."'
        again: He has heard that from some of the finest heroes in the land.
      raven, aunts, cockerel:
        say: '"We don''t mix. I''m front of house."'
        again: He keeps himself to himself, having little choice.
      ticket, sword back, give me, return, cloakroom:
        say: >-
          "You can have a sword back if you've got a ticket, and you get a ticket when you come to collect it. It's never failed yet."
        again: No ticket, no sword, and he has never been known to issue a ticket.

  - id: cockerel
    kind: bystander
    name: cockerel
    words: [rooster, cock, chicken, bird]
    pronoun: he
    art: cockerel
    beaten: crowed
    in: garden
    here:
      - when: { set: crowed }
        say: The cockerel struts on the henhouse, a bird who has saved the world.
      - say: A cockerel droops on the henhouse, with one eye fixed on the east.
    text:
      - when: { set: crowed }
        say: Nobody is ever going to be able to tell him.
      - say: >-
          He has been holding in a crow for nine nights, and will not let it go until he sees the sun. He is not
          clever, and by now he has only a rough idea of what it looks like.
    replies:
      say:
        - say: He hears you out with his head on one side, and then tries it on the other.
          again: He clucks, in a general way.
      take: He is all beak and elbows, and he will not leave his post.
      wake:
        - when: { unset: crowed }
          say: He is awake. He is waiting for the sun.
      attack: He has suffered enough.
      talk:
        - when: { unset: crowed }
          say: >-
            You say "cock-a-doodle-doo", encouragingly. He gives you the look that a professional gives an amateur.
          again: He lends you one eye. The other stays on the east.
        - say: He grants you an audience, walking up and down.
          again: He is prepared to take further questions about his sunrise.
      ask:
        - say: He considers it with one eye, and then with the other. Neither has heard of it.
          again: It goes in at one side of his head, and meets no resistance.
      order:
        - when: { unset: crowed }
          say: He takes his orders from the sun, and from nobody lower down.
        - say: He has done enough for one morning.
    topics:
      yourself, cockerel, rooster:
        ask: Who are you?
        say: He draws himself up, and shows you his profile. He had supposed that everybody knew.
        again: He shows you the other profile.
      trouble, crow, crowing, cockcrow:
        - when: { unset: crowed }
          ask: Why don't you crow?
          say: >-
            His throat swells. His toes curl. He looks to the east, where there is nothing whatever, and swallows it
            again, like a man putting back a sneeze.
          again: He looks to the east, and back at you. No sun, no crow.
        - ask: Do you feel better for that?
          say: He is half the size that he was, and hoarse, and has never been so happy.
          again: He tries to tell you, and a small rusty noise comes out.
      sun, sunrise, east, dawn, morning, advice, hook, tray:
        - when: { set: crowed }
          ask: You do know that it is a tray?
          say: He gazes on it, and then, pityingly, on you. Some people cannot look at a miracle without carping.
          again: He has seen the sun rise, and will not be argued with.
        - ask: What does the sun look like?
          after: trouble
          say: >-
            He scratches a wobbly circle on the roof. Then he catches sight of the moon on one of your buttons, and
            for a moment you think that he is going to go off. It seems that anything round and bright would do.
          again: Round and bright, as far as he remembers, and about where the hook is.
      hens, henhouse, wives:
        ask: How are the hens?
        say: He lowers his eyes. They have been asleep for nine nights, and he feels that it reflects on him.
        again: The hens are asleep, and he would rather not go into it.
      wizard, gloam, master:
        say: He turns his back on the tower, and scratches a little dirt in its direction.
        again: He scratches some more dirt. It is all that he has.
      cook, kitchen, fettle, dragon:
        say: He shuffles to the far end of the roof. He has heard what goes on indoors.
        again: He does not hold with indoors, where his uncle went.

  - id: dragon
    kind: bystander
    name: dragon
    words: [clinker, collar, nose, snout]
    pronoun: he
    art: dragon
    beaten: lit
    in: boiler-room
    here:
      - when: { set: lit }
        say: The dragon is roaring away happily, a yard behind his bed of cinders.
      - say: A stout little dragon lies on a bed of cinders, sniffing. He has gone out.
    text:
      - when: { set: lit }
        say: He is burning with a clear blue flame, and can taste things again.
      - say: >-
          His collar says CLINKER. Nine nights of damp have gone to his nose, and the fire is stuck behind it. He
          keeps very nearly sneezing.
    replies:
      say:
        - when: { unset: lit }
          say: '"It''s dice to be talked to," he says.'
          again: He sniffs, gratefully.
        - say: '"Go on, I like a chat," he says, and singes the ceiling.'
          again: He rumbles agreeably.
      attack:
        - when: { unset: lit }
          say: He looks at you with streaming eyes, and you find that you are patting him instead.
      light:
        - when: { unset: lit }
          say: He lights from the inside. It takes a sneeze.
      tickle:
        - when: { unset: lit }
          say: >-
            "Ah," he says. "Ahh. AHH. Doe, id's god." It will take something stronger.
      order:
        - when: { unset: lit }
          say: '"I cad''t do it to order," he says. "I''b dot a well dragod."'
          again: He would if he could, and sniffs to show why he cannot.
        - say: '"Can''t stop," he says. "I''m on."'
      talk:
        - when: { set: lit }
          say: '"Morning! Nearly!" he says, round the flame. "Ask me anything. Ask me something with an N in it."'
          again:
            - '"Nineteen ninety-nine," he says. "Sorry. I just like to."'
            - He beams at you, and your eyebrows curl.
        - say: '"Dod''t cub too close," he says. "I''b god a code. I''b gode right out."'
          again:
            - '"Still out," he says. "It''s kide of you to ask."'
            - He raises his head, sniffs, and puts it down again.
      ask:
        - when: { unset: lit }
          say: '"Dever heard of it," he says. "But thed, by ears are blocked."'
          again: He shakes his head, slowly, so as not to slop it.
        - say: '"No notion," he says, relishing it. "None."'
          again: It is not a thing that comes up in boiler rooms.
      thank: He is so touched that he has to blow his nose.
    topics:
      yourself, dragon, clinker:
        - when: { unset: lit }
          ask: Who are you?
          say: '"Clidker. I''b the cedtral heatig. Didety years, ad dever a code bath till dow."'
          again: He turns his collar round so that you can read it. CLINKER.
        - ask: What was your name again?
          say: '"Clinker! With an N! I''m the central heating, and I''d like to mention that I''m on."'
          again: He is Clinker, and lingers on the middle of it.
      trouble, cold, code, fire, boiler, heat, nose, sick, ill, light:
        - when: { unset: lit }
          ask: What is the matter?
          say: >-
            "The fire's all there. It's just stuck behide by dose. Wud good sdeeze would do it, ad I've beed od the
            edge of wud sidce Tuesday."
          again: His fire is stuck behind his nose, and one good sneeze would shift it.
        - ask: How are you feeling now?
          say: '"Magnificent. Tell Mrs Dripping she can put a pan on whenever she likes."'
          again: He has never been better, and blows a smoke ring to prove it.
      sneeze, sneezing, cure, medicine, remedy, advice, tickle:
        - when: { unset: lit }
          ask: What would make you sneeze?
          after: trouble
          say: '"Dot dust. Dot pepper. The gardeder used to grow subthig for it. Yellow. I dever saw where."'
          again: The gardener used to grow something for it, he thinks. It was yellow.
        - say: '"Wasn''t it a beauty? I felt it in my tail."'
          again: He means to tell his grandchildren about that sneeze.
      sneezewort, flower, plant, glasshouse, gardener, garden:
        - when: { set: lit }
          say: '"Never fails. I''d keep one by me, only they go to ash so."'
          again: He swears by sneezewort, and can now pronounce it.
        - when: { set: crowed }
          say: '"Was that the cockerel? Thed it''ll be out! Oh, do go ad look."'
          again: The flower will be out in the glasshouse by now, and he wishes that you would hurry.
        - ask: The gardener's plant will not open.
          after: plant
          say: >-
            "Sdeezewort," he says, with feeling. "It wod't, dot till the cock crows. Ad he wod't, dot till he sees the
            sud. I dod't suppose you've got adythig like a sud?"
          again: The sneezewort waits for the cockerel, and the cockerel for something like a sun.
      stoker, scorch, mark, funnel, lever, wall:
        - when: { set: funnel-down }
          ask: Do you miss the stoker?
          say: He looks at the wall. "It's a good likeness," he says.
          again: He misses the stoker, but at least he has the outline.
        - ask: What happened to the stoker?
          say: He looks at the wall. "He cured by last code," he says. "Lever first, I said. I did say."
          again: He looks at the lever, and then, for some time, at you.
      bed, cinders, lump, bedding, diamond:
        - when: { set: diamond-found }
          say: '"So that''s what it was. Keep it. I''ve had the best of it."'
          again: The diamond is yours. To him it will always be a lump.
        - when: { set: lit }
          ask: Is there anything else I can do?
          say: '"Well, since I''m off it for once. There''s been a lump in my bed for years."'
          again: There is a lump in his cinder bed, if you cared to search it.
        - say: '"There''s a lubp id it. But I''b too poorly to get up."'
          again: There is a lump in his bed, but he will not be getting up until he is better.
      wizard, gloam, master, fettle, butler, dawn, morning:
        - when: { unset: lit }
          say: '"They dever cub dowd here. I odly dow it''s dight because of the dabp."'
          again: Nobody from upstairs ever visits, and he sniffs at the thought.
        - say: '"I only know them as a demand for hot water."'
          again: Upstairs, to him, is just where the heat goes.
      cook, dripping, kitchen, cocoa, range:
        say: '"She shouts through the pipes. It''s a great help to have a regular voice."'
        again: The cook is at the top of the steps, and he heats her range when he is able.
      princess, raven, aunts, gargoyle, cockerel, milk, well:
        say: '"That''s all above be," he says, and points at the ceiling.'
        again: He has not been out of this room for ninety years, and takes the rest on trust.

  - id: cook
    kind: bystander
    name: cook
    words: [ghost, mrs dripping, dripping, woman, apron, hat]
    pronoun: she
    art: ghost
    in: kitchen
    here: The late Mrs Dripping, the cook, hovers by the range with her arms folded.
    text: She died eleven years ago, in the middle of a sauce, and did not feel that she could leave it.
    replies:
      say:
        - say: '"I dare say," says Mrs Dripping.'
          again: She gives it a sniff, and lets it pass.
      attack: Your hand goes through her. "Wash that," she says.
      touch: It is like putting your arm into a cold larder.
      order:
        - say: '"I give the orders here," she says. "You can bring me things, if you want to be useful."'
          again: She folds her arms a little further, so that they go through each other.
      talk:
        - when: { set: fettle-busy }
          say: >-
            "I've not seen Mr Fettle so happy in years. Now take that cocoa up, before I have to listen to any more of
            him."
          again: She points at the ceiling with a spoon.
        - when: { set: cocoa-made }
          say: '"Well, I''ve made it. Getting it up five floors with no stairs is your department."'
          again: She has done her part, and is wiping down.
        - when: { set: [milk-in, tin-in] }
          say: '"Milk and tin I have. Now I want heat. Go and see what''s the matter with that dragon."'
          again: She lays a hand on the cold range, and looks at you.
        - when: { set: [lit, tin-in] }
          say: '"Only the milk to come. And don''t tell me where it is. I know where it is."'
          again: She holds up an empty milk pan, and looks at you through the bottom of her nose.
        - when: { set: [lit, milk-in] }
          say: '"Only the tin to come. It was sent for. If you''ve put it down anywhere, try the pantry."'
          again: She is still waiting for the tin that came by post.
        - say: >-
            "Wipe your feet. Cocoa, he wants, nine nights running, and me with nothing to make it with. It's the only
            thing he'd put that wand down for."
          again:
            - '"If you''ve time to stand there," she says, "you''ve time to ask me what I need."'
            - She is listening, in the way that a kettle is, just before.
      ask:
        - say: '"Can you eat it?" she says. "Then it''s no business of mine."'
          again:
            - '"I''ve been dead eleven years, and never once wondered."'
            - She lets that go straight through her.
      thank: '"Don''t thank me, wash something."'
      goodbye: '"And shut the door. I''ve no objection to draughts, but I get blown about."'
    topics:
      yourself, cook, dripping:
        ask: Who are you?
        say: >-
          "Mrs Dripping, and it's the late Mrs Dripping to you, though I've never been late with a meal. I'm the
          cook, and have been on both sides."
        again: She is Mrs Dripping, the cook, and being dead has not altered her hours.
      trouble, cocoa, order, ingredients, recipe, need, make cocoa, missing, cooking:
        - when: { set: served }
          say: >-
            "Both hands, was it? I told you. Now I want my cup back."
          again: He has had his cocoa, and she is waiting for the cup.
        - when: { set: cocoa-made }
          say: '"It''s made, and it''ll stay hot if it knows what''s good for it. Cup and saucer, mind. He''s particular."'
          again: The cocoa is made, and wants taking up to the roof.
        - when: { set: [lit, tin-in] }
          ask: What do you still need?
          say: '"Milk. You can''t make it with water. He can tell, and so can I."'
          again: She needs only the milk.
        - when: { set: [lit, milk-in] }
          ask: What do you still need?
          say: '"His tin. Brown paper, came to the gate. I can''t make cocoa out of milk and good intentions."'
          again: She needs only the tin, which came in a parcel.
        - when: { set: [milk-in, tin-in] }
          ask: What do you still need?
          say: '"Heat. I could stand here and glare at it, but that only does for simmering."'
          again: She needs only a hot range.
        - when: { set: lit }
          ask: What do you still need?
          say: '"Well, I''ve a hot range, for which I suppose I''m obliged. That leaves the milk, and the tin."'
          again: She still needs the milk and the tin.
        - when: { set: tin-in }
          ask: What do you still need?
          say: '"I''ve the tin. That''s one. Milk and a hot range are two and three."'
          again: She still needs the milk and a hot range.
        - when: { set: milk-in }
          ask: What do you still need?
          say: '"I''ve the milk. Now the tin that came by post, and a range that isn''t colder than I am."'
          again: She still needs the tin and a hot range.
        - ask: What do you need?
          say: >-
            "Three things. A hot range, a bottle of milk, and the tin that came by post. You see to those, and I'll do
            the rest. It isn't sorcery."
          again: She counts them off on fingers that you can see through. Heat, milk, tin.
      milk, bottle:
        - when: { set: milk-in }
          say: '"It''s in the pan, and I''ve got my eye on it."'
          again: She has the milk, and it knows better than to turn.
        - when: { set: well-full }
          say: '"I heard the well come up. It''ll be bobbing about in the yard, then. Go and fetch it in."'
          again: The milk is at the top of the well, in the courtyard, and not getting any nearer.
        - ask: Where is the milk?
          after: trouble
          say: '"Down the well, keeping cool. The rope broke. It''s never been so cool in its life."'
          again: The milk is down the well, and the rope has broken.
      well, spout, water, rope, plumbing, get the milk, reach the milk:
        - when: { unset: well-full }
          ask: How can I get it out of the well?
          after: milk
          say: >-
            "You can't go down to it, so it'll have to come up to you. There's a room at the foot of the well, past
            the coal, if you've a head for plumbing."
          again: She recommends the room at the foot of the well, past the coal, and a head for plumbing.
        - say: '"Full to the top, and I''m told that it''s my cake doing it. I always said they were sustaining."'
          again: The well is full, and she is thinking of going into building supplies.
      range, heat, dragon, boiler, clinker, fire, stove, sneeze:
        - when: { unset: lit }
          ask: Why is the range cold?
          after: trouble
          say: '"Because the dragon is. Downstairs, poor lamb, with a nose like a wet sock. You might go and ask after him."'
          again: The range is heated by the dragon downstairs, who is not well.
        - say: '"I heard. So did the soufflé I made in the spring."'
          again: The range is hot, and she has sent the dragon down a bucket of something.
      stairs, staircase, pan, upstairs, roof, go up, get up:
        - when: { set: fettle-busy }
          say: '"They''re down, aren''t they? Then what are you doing in my kitchen?"'
          again: The stairs are down, and she wonders that you are not up them.
        - when: { set: cocoa-made }
          ask: How do I get upstairs?
          say: >-
            "That pan wants somebody sat in it, and staying sat. I've not the weight, these days. Mr Fettle has, to
            the ounce, but when did you ever see him sit?"
          again: Fettle is the right weight for the pan, if he could be got to sit in it.
        - say: '"He pulled them up after him. One thing at a time. There''s no use going up without the cocoa."'
          again: The stairs can wait, in her view, until there is cocoa to take up them.
      jar, sprinkles, hundreds and thousands, spill, sit:
        - when: { set: spilt }
          say: '"I saw nothing. I was looking at a sauce."'
          again: She knows nothing about any jar, and hums.
        - when: { set: cocoa-made }
          ask: What would make Fettle sit down?
          after: stairs
          say: She looks at nothing in particular, about where she put the jar. "I'll say this once. He can't walk past a spill."
          again: She said that she would say it once. It was that Fettle cannot walk past a spill.
        - say: '"They''re for the top of the cocoa, and they stay locked up till then. We''ve had trouble."'
          again: You will see the hundreds and thousands when there is cocoa to put them on.
      wizard, gloam, master, wand, saucer:
        - when: { set: sacked }
          ask: The wizard has been dealt with.
          say: >-
            "Asleep, is he? And did he drink it all?" You say that he did. She has to go and stand in the larder for a moment.
          again: She is glad that he had something hot inside him.
        - when: { set: cocoa-made }
          ask: Will cocoa really stop him?
          say: >-
            "Stop him, no. But he needs both hands for a cup and saucer, always did. What you do about it then is not
            a kitchen matter."
          again: A cup and saucer will take both his hands. The rest she leaves to you.
        - ask: What is the wizard like?
          say: '"I knew him when he was turning his greens into newts. He''s not wicked, so much as overtired. Well, he''s both."'
          again: In her opinion he wants a hot drink and an early night, in a cell.
      fettle, butler, goblin, sack, pantry, stolen, stole, took:
        - when: { set: fettle-busy }
          ask: Will Fettle be all right?
          say: '"He''s got a month''s work and a place to sit. I shall take him a sandwich when he gets to the mauves."'
          again: Mr Fettle, she says, has never been better in his life.
        - ask: What about the butler?
          after: fettle
          say: '"He means no harm. Whatever he takes, it''ll be in the pantry, and cleaner than you left it."'
          again: Whatever Fettle takes turns up in the pantry.
      dawn, morning, bird, breakfast, night:
        ask: Do you miss the mornings?
        say: '"Nine nights of suppers. I''d give my life to fry an egg, if I had it by me."'
        again: She looks at the frying pan, and has to turn away.
      tin, parcel, delivery, package, post:
        - when: { set: tin-in }
          say: '"Old Nocturne. Tastes just like the cheap sort, but there''s an owl on the lid."'
          again: She has the tin, and has already had a word with the owl.
        - say: '"It''ll have come to the gate. If you''ve had it and lost it, that''s Mr Fettle, and it''s in the pantry."'
          again: The tin came to the gate, and anything lost is in the pantry.
      cake, rock cake, supper:
        say: >-
          "I left one out for his supper, in the dining room. My mother's recipe. They mended the harbour wall with
          hers."
        again: She left a rock cake in the dining room, of the kind that mends harbour walls.
      advice:
        - when: { set: fettle-busy }
          say: '"Up, and keep going up. Be civil to the aunts, and don''t believe them."'
          again: Her advice is upwards, with the cocoa.
        - when: { set: cocoa-made }
          say: '"Go and have a good look at those stairs, and then come and ask me something sensible."'
          again: She thinks that you should go and look at the stairs.
        - say: '"Heat, milk, tin. Start with whichever you like, so long as you start."'
          again: It is still heat, milk and tin.
      princess, king, castle:
        say: '"Nice girl. Sent her plate back clean, with a note on how to get out."'
        again: She liked the princess, who ate her crusts.
      aunts, agnes, maud, hester:
        say: '"I cooked for all three funerals. They each complained."'
        again: The aunts are on the first floor, and she does not send anything up.
      raven, ibid, library, gargoyle, cockerel:
        say: '"I don''t leave the kitchen. I tried once, and came out through the soup."'
        again: If it is not in the kitchen, she has only heard tell of it.
      die, ghost, death, sauce, haunt, alive:
        say: >-
          "It was a hollandaise. I came over queer, and there I was on the floor, and it was just about to curdle. You can't walk away from a hollandaise."
        again: She died in the middle of a sauce, and has been too busy since to go into it.
      food, eat, hungry, drink, tea, thirsty:
        say: >-
          "You'll eat when it's breakfast time," she says, "so you know what to do about that."
        again: The kitchen is closed until morning.

  - id: fettle
    kind: roamer
    name: Fettle
    words: [butler, goblin, mr fettle, duster, feather duster, his sack, monocle]
    proper: true
    pronoun: he
    art: butler
    beaten: fettle-busy
    in: pantry
    route: [pantry, pantry, kitchen, hall, dining-room, stairwell]
    lair: pantry
    steals: [black-tray, cake, parcel]
    lingers: { without: [black-tray, cake, parcel] }
    here:
      - when: { set: fettle-busy }
        say: Fettle sits cross-legged in the pan, sorting hundreds and thousands by colour.
      - say: Fettle, the butler, is here, dusting something that was already clean.
    text:
      - when: { set: fettle-busy }
        say: His ears have gone pink at the tips. You have never seen anybody so completely suited.
      - say: >-
          Three feet of goblin in a tailcoat, with a feather duster and a sack. He would weigh about four stone, if he
          ever kept still. He does not regard you as an enemy, only as a source of fluff.
    lines:
      heard:
        - when: { in: [hall, stairwell] }
          say: Small, exact footsteps are approaching from {bearing}.
        - say: From {bearing} comes the whisk of a feather duster, getting nearer.
      arrives:
        - when: { in: kitchen }
          say: Fettle the butler glides in, and bows to the cook.
        - when: { in: hall }
          say: Fettle the butler glides in, checks his watch against the clock, and sighs.
        - when: { in: dining-room }
          say: Fettle the butler glides in, and moves a fork a hair to the left.
        - when: { in: stairwell }
          say: Fettle the butler glides in, with a glance at the pan.
        - say: Fettle the butler glides in, and wipes his feet.
      lingers:
        - when: { in: stairwell }
          say: He was just leaving, but he stops between you and the pan. "Was there something?"
        - say: He was just leaving, but he stops to do your footprints. "Was there something?"
      leaves: Fettle withdraws to the {direction}.
      steals:
        - when: { carrying: black-tray }
          say: >-
            Fettle sees what you are carrying, and turns pale. "Tarnish," he whispers, and {thing} is in his sack.
            "You may call for it at the pantry."
        - say: >-
            "That does not live there," says Fettle, and {thing} is in his sack. "It will be in the pantry."
      stashes: Fettle takes {thing} from his sack and sets it down, exactly square.
    replies:
      say:
        - say: '"Indeed," says Fettle, and files it.'
          again: He is sure that you are right, and would not dream of listening.
      attack: He steps aside, and dusts your fist as it goes by.
      take: '"I am already where I belong," says Fettle. "It is a thing that you might try."'
      push: He is somehow not quite where you pushed. He will go nowhere unless he thinks it his duty.
      search: '"The sack is private. Its contents may be viewed in the pantry."'
      kiss: He polishes the place.
      talk:
        - when: { set: fettle-busy }
          say: >-
            "Four hundred and twelve, blue. I am not to be disturbed, except by the bell. Four hundred and thirteen,
            blue."
          again:
            - '"Five hundred and six, yellow. Be brief."'
            - He raises one finger, to show that he is carrying a seven.
        - say: >-
            "The Master is not at home to heroes. Anything dirty, stale or undelivered will be found in the pantry.
            You have a smut on your nose."
          again:
            - '"The smut has moved," he observes, "but it has not gone."'
            - He inclines his head by the amount due to a delivery.
      ask:
        - say: '"I could not say," says Fettle. "It has never needed dusting."'
          again:
            - '"That would be a matter for the family."'
            - He looks through his memory, shelf by shelf, and there is no ticket for it.
      order:
        - when: { set: fettle-busy }
          say: '"When I have finished," says Fettle. "Shall we say the spring?"'
          again: He is engaged, and will be for some weeks.
        - say: '"I take instructions from the bell, the label and the Rules," says Fettle. "I do not see you among them."'
          again: He bows, in a way that leaves you in no doubt that he will not.
      thank: '"Not at all," says Fettle, and wipes the place where you said it.'
      goodbye: '"Very good," says Fettle. "I shall see to the marks."'
    topics:
      yourself, fettle, butler, goblin:
        ask: Who are you?
        say: '"Fettle. I have been butler here for forty years, and in that time nothing has been left on a stair."'
        again: He is Fettle, the butler, and has been throughout.
      sack, pantry, round, route, rules, stole, stolen, steal, took, things, give me, give back, you take, return, back, parcel, cake:
        - when: { unset: fettle-busy }
          ask: Where do you take things?
          say: >-
            "I do not take. I put away. It is all in the pantry, where the Rules are displayed, and may be called for.
            I have never been known to vary."
          again: Whatever he has put away is in the pantry, with the Rules.
        - say: '"The round is suspended. Things must lie where they fall. It is strangely exciting."'
          again: He is putting nothing away at present, and bearing up.
      trouble, tray, polish, tarnish, brass, clean:
        - when: { set: fettle-busy }
          ask: Are you happy?
          say: '"It is not a word that I have had occasion to use," says Fettle, and sorts three greens. "Yes."'
          again: He is too happy to be asked twice. It makes him lose count.
        - when: { set: polished }
          say: '"I have seen to the tray. One could mistake it for the sun, if one were not very bright."'
          again: The tray, he feels, might be mistaken for the sun.
        - when: { at: { black-tray: fettle } }
          say: '"I have the tray in my sack. It will be seen to in the pantry, and not a moment before."'
          again: The tray will be seen to in the pantry.
        - ask: Is anything troubling you?
          say: '"There was a brass tray once. It went down to the coal. I lie awake wondering what state it is in."'
          again: He is haunted by a brass tray, last seen going down to the coal.
      stairs, staircase, pan, chain, sit, upstairs, advice:
        - when: { unset: fettle-busy }
          ask: Would you sit in that pan for me?
          after: pan
          say: >-
            "A butler does not sit. I have not sat since the affair of the hundreds and thousands." His eyes go soft.
            "Three weeks, that took."
          again: He has not sat down since the affair of the hundreds and thousands.
        - say: '"Are they down? I had not noticed. Do go up, and try not to make a draught."'
          again: The stairs will stay down for as long as he stays put, and he has no other plans.
      hundreds and thousands, affair, jar, sprinkles, spill, mess, sorting:
        - when: { unset: fettle-busy }
          ask: What was the affair of the hundreds and thousands?
          after: stairs
          say: >-
            "They were spilt. I would never allow it while I was in the room. If I were to come upon it afterwards, of
            course, I should have no choice but to sit down where they lay."
          again: He would stop a spill that he saw, and sit down to one that he found.
        - ask: How is the sorting going?
          say: '"I have found one that is between pink and orange. I am keeping it for Sunday."'
          again: He has done the first hundreds, and is looking forward to the thousands.
      wizard, gloam, master:
        - when: { set: sacked }
          ask: Do you miss your master?
          say: >-
            "I have no master at present," says Fettle. "Only a collection on Thursday."
          again: The Master has been put out, and the house already feels larger.
        - ask: What do you think of your master?
          say: '"Forty years, and he has never once put a lid back on. One sometimes dreams of a really thorough clear-out."'
          again: He will say nothing against the Master. He says it for some time.
      bell, label, rubbish, handbook, ring:
        - when: { set: fettle-busy }
          ask: Would anything get you out of that pan?
          say: '"The bell, naturally. I answer the bell, and I go by the label. Without that, we are beasts."'
          again: He answers the bell, and he goes by the label.
        - say: '"I answer the bell, and I go by the label. The bell has been unavailable since the Master lost his temper."'
          again: He would answer the bell, if there were one, and he goes by the label.
      dawn, morning, bird, night:
        say: '"It is not my place to say. But it does show up the dust so beautifully."'
        again: He misses the morning, professionally.
      cook, dripping, cocoa, milk:
        say: '"Mrs Dripping is the ideal colleague. She leaves no footprints."'
        again: He refers you to Mrs Dripping, in the kitchen, whom he has never had to sweep round.
      dragon, clinker, cellar, coal, boiler:
        say: He shuts his eyes. "I understand that there is a downstairs."
        again: He prefers not to think about downstairs while he is wearing gloves.
      princess, tiara:
        say: '"A most considerate prisoner. She swept up after her own tunnel."'
        again: He remembers the princess as the only guest who ever stripped her own bed. It was for rope.
      aunts, raven, ibid, library:
        say: '"I have not been able to get at the first floor for nine nights. I try not to picture it."'
        again: The first floor is going undusted, and he would be obliged if you did not bring it up.
      gargoyle, cockerel:
        say: '"Outdoor staff. One does what one can with a stiff brush."'
        again: The outdoor staff are, he regrets, largely moss.
      duster, feather duster, broom, borrow:
        say: >-
          "It was my father's," says Fettle, and moves it to his other side. "We have replaced only the handle and the feathers."
        again: The duster is not lent.

  - id: raven
    kind: bystander
    name: raven
    words: [librarian, ibid, bird, spectacles]
    pronoun: she
    art: raven
    in: library
    here: A raven in half-moon spectacles presides over the desk.
    text: >-
      Her name, according to the desk, is Ibid. She has one foot on a stack of labels, and the look of a bird who has
      been composing the same overdue notice for sixty years.
    replies:
      say:
        - say: '"Noted," she whispers, and it is.'
          again: She makes a small mark on a card.
      attack: She says "Shh", and your arm goes quiet.
      talk:
        - when: { set: returned }
          say: '"The collection is complete," she whispers. "I find that I am still angry. It is very refreshing."'
          again: She looks up, and very nearly smiles, which is hard with a beak.
        - say: >-
            "One book out," she whispers. "Sixty years. Bring it back, and you will find that a librarian makes a
            dangerous friend."
          again:
            - '"Sixty years," she whispers, "and four minutes."'
            - She looks at your hands, sees no book, and waits.
      ask:
        - say: '"We have nothing under that heading," she whispers.'
          again:
            - '"You might try another branch."'
            - She runs a claw down the catalogue, and shakes her head.
      order:
        - say: '"This is an enquiry desk," she whispers. "You may enquire."'
          again: She points a wing at the sign.
      thank: '"Shh," she says, but warmly.'
    topics:
      yourself, raven, ibid, librarian, library:
        ask: Who are you?
        say: '"Ibid. I was engaged as an omen, but there was so much that wanted cataloguing."'
        again: She points to her name on the desk. It means "see above".
      trouble, book, handbook, flying book, overdue book:
        - when: { set: returned }
          say: '"It is resting. I have given it a damp cloth and a quiet shelf."'
          again: The book is back, and is not receiving visitors.
        - when: { set: book-caught }
          ask: I have caught your book.
          say: '"Then give it to me," she whispers, "before I forget myself and speak."'
          again: She holds out a foot for the book.
        - ask: Which book is missing?
          say: '"The Compleat Butler. He took it to bed, and left it open. It has been loose in there ever since."'
          again: The Compleat Butler is loose in the wizard's bedroom.
      catch, bait, feed, eat, hungry, tempt, catch the book:
        - when: { unset: book-caught }
          ask: How does one catch a book?
          after: trouble
          say: '"One does not chase it. It will be starving by now. Consider what is found in books, and wriggles."'
          again: A book is tempted down with something that is found in books, and wriggles.
        - say: '"With a worm. It is the only argument that they understand."'
          again: It is done with a worm, as you of all people should know.
      worm, bookworm, dictionary:
        - when: { unset: worm-found }
          ask: Where would I find a bookworm?
          after: catch
          say: '"There is one in the dictionary. I would get it out myself, but I should only eat it."'
          again: She glances at the dictionary, and swallows.
        - say: '"It had got as far as W. I was dreading the zeugmas."'
          again: She bears the worm no grudge. It did at least read.
      label, labels, rubbish:
        - when: { set: labelled }
          ask: I have used your label.
          say: >-
            "I trust that it stuck," she whispers. "I licked it myself."
          again: She is glad that it found the right home.
        - when: { set: returned }
          ask: What is the label for?
          say: '"Condemned stock. Whatever has one on, Fettle puts out. Whatever," she repeats, and looks at the ceiling.'
          again: Whatever has the label on, Fettle puts out.
        - ask: May I have one of those labels?
          say: '"They are for condemned stock. I issue them only when I am really upset, and so far I am only waiting."'
          again: There will be no label until she has seen that book, and what he has done to it.
      fettle, butler, bell, page ninety, advice:
        - when: { set: returned }
          ask: Fettle would never put out his own master.
          after: label
          say: >-
            "Page ninety. A butler always answers the hand bell, and he deals with a thing according to its label,
            whatever the thing may say. It is all in the book. It generally is."
          again: Page ninety, in short, is to label the thing and ring for the butler.
        - say: '"There is a book about how to manage a butler," she whispers. "It is out."'
          again: All that is known about butlers is in the book that is out.
      wizard, gloam, master:
        - when: { set: sacked }
          ask: The wizard is in a sack.
          say: >-
            "Withdrawn from circulation," she whispers, and stamps something, twice.
          again: She considers the matter closed, and the fine paid.
        - ask: What do you think of the wizard?
          say: '"He licks his finger to turn the page." Her feathers rise.'
          again: He has also, she understands, been known to write in margins.
      aunts, aunt, agnes, maud, hester, portraits, riddle, plaque:
        - when: { unset: maud-open }
          ask: Which aunt should I believe?
          say: '"I do not do people''s homework. But I should begin by finding two who cannot both be wrong."'
          again:
            - >-
              She sighs. "Agnes and Hester contradict each other, so one of those two is the truthful one. I should
              think hard about what that makes Maud."
            - The truthful one is Agnes or Hester, and she leaves you to think what that makes Maud.
        - say: '"I have them under Fiction, except for Hester, who is under Grievances."'
          again: She considers the aunts a closed stack.
      potion, shrink, shrinking, cauldron, candle, sock, violet:
        say: '"Things that shrink? Laundry, Botany, and, if you will look at my desk, Lighting."'
        again: She files things that shrink under Laundry, Botany and Lighting.
      dawn, morning, bird, cage:
        say: '"A distant cousin. All that singing, and has never opened a book."'
        again: She would like the Dawn let out, if only for the reading light.
      princess:
        say: '"She returned everything on time. From a dungeon."'
        again: The princess is her idea of a borrower.
      cook, dragon, gargoyle, cockerel, cocoa:
        say: '"No food, drink or fire in the library," she whispers, "even as a subject."'
        again: That is not library business, and she lowers her spectacles at it.
      nevermore:
        say: '"We do not all say that."'
        again: She is not going to say it, however long you stand there.

  - id: wizard
    kind: bystander
    name: Gloam
    words: [wizard, master, man, hat, dressing gown, gown, back, sack, beard]
    proper: true
    pronoun: he
    art: wizard
    beaten: sacked
    in: roof
    here:
      - when: { set: sacked }
        say: >-
          Gloam is tied up to the neck in a sack, awaiting collection. Nothing stands between you and the cage.
      - when: { set: labelled }
        say: Gloam is getting to the bottom of his cocoa, with RUBBISH on his back.
      - when: { set: served }
        say: Gloam has his back to you and his nose in the cocoa. His wand is tucked under one arm.
      - say: The wizard Gloam stands before the cage in his dressing gown, with his wand trained on the top of the ladder, where you are.
    text:
      - when: { set: sacked }
        say: He has fallen asleep. He looks about six.
      - when: { set: served }
        say: >-
          Cup in one hand, saucer in the other, eyes shut. The back of his dressing gown is a broad, blank space.
      - say: >-
          A small, grey man with eyes like two holes in a blanket. He has not slept for nine nights, but the wand is
          perfectly steady. Whatever you mean to do, you cannot do it while he has a hand free.
    replies:
      say:
        - when: { set: sacked }
          say: '"Yes, Nanny," says the sack.'
          again: He sleeps through it.
        - say: '"People say all kinds of things up here," says Gloam. "It is the altitude, or the wand."'
          again: He lets you finish, as he did the others.
      kiss: It works on frogs. He has taken precautions.
      talk:
        - when: { set: sacked }
          say: '"Five more minutes," he mumbles.'
          again: The sack snores.
        - when: { set: served }
          say: '"Staff," he says into the cup, "will be seen and not heard. And not seen."'
          again: He goes on drinking, with his back.
        - say: >-
            "Do you know what morning is?" he says. "It is when things catch up with you. Bills. Constables. Aunts. I
            have simply declined it. Now, are you the cocoa, or are you a pair of boots?"
          again:
            - '"It is not a hard question," says Gloam. "Cocoa, or boots?"'
            - The wand taps. He is waiting to hear whether you are cocoa or boots.
      ask:
        - when: { set: sacked }
          say: He says something about a pony, and turns over.
          again: He is a long way past that.
        - say: '"I have been awake for two hundred hours," says Gloam, "and I will not spend another second on that."'
          again:
            - '"Is it cocoa? Then no."'
            - One eyelid twitches. You had better keep to the point.
      order:
        - when: { set: sacked }
          say: He is in no position.
        - say: '"I am four hundred years old," says Gloam, "and the last person who told me to do something is a hatstand."'
          again: He declines, as he did the morning.
      thank:
        - when: { set: sacked }
          say: He smiles in his sleep.
        - say: He looks round to see whom you mean.
    topics:
      yes, i am the cocoa, your cocoa, it is, delivery, staff:
        - when: { unset: served, carrying: cocoa }
          ask: I am the cocoa.
          say: '"Then why," says Gloam, and his voice cracks, "is it over there? Give it to me."'
          again: He holds out his free hand, and it trembles.
        - when: { unset: served }
          ask: I am the cocoa.
          say: He looks at your hands, one after the other. "Then you have come without yourself. Go down and get it."
          again: He will believe it when he sees the cup.
      no, boots, pair of boots, it isnt, hero:
        - when: { unset: served }
          ask: I am a pair of boots.
          say: >-
            Gloam blinks. "Nobody has ever chosen boots." The wand begins to hum. "I had better warn you that it is
            fatal. If you insist, I shall oblige you."
          again: The offer is open, and fatal. You would have to insist.
        - when: { unset: sacked }
          say: '"They rushed me. Do feel free."'
          again: The boots, he indicates, all thought that they were quick.
      insist:
        ask: I insist on being boots.
        after: 'no'
        needs: { unset: served }
        say: '"Well, it is nice to be asked," says Gloam. They are a very good pair, with a bit of a heel.'
        end: boots
      yourself, gloam, wizard:
        - when: { set: sacked }
          ask: Are you comfortable in there?
          say: '"Best night," says the sack indistinctly, "in years."'
          again: He is Gloam, and he is standing on tiptoe.
        - ask: Who do you think you are?
          say: >-
            "Gloam the Unspeakable. Gloam, Terror of the Nine Counties. It was going to be Gloam the Tall, but people
            came and checked."
          again: The sack has never been so comfortable.
      dawn, bird, cage, release, let it go, free:
        - when: { unset: sacked }
          ask: Let the Dawn go.
          say: '"It gets seed. It gets a little mirror. I do not see what it has to sulk about."'
          again: The Dawn stays where it is, for as long as he has a wand.
        - ask: I am going to open the cage now.
          say: '"Don''t draw the curtains," he murmurs. It is the nearest that he will come to saying yes.'
          again: He raises no objection, only a small bubble.
      princess, castle, tiara, medusa, dracula, gorgon, kidnap:
        - when: { unset: sacked }
          ask: Why did you take the princess?
          say: >-
            "I wanted a proof checked. She hit me with a tiara. Nobody ever mentions that. And have you any idea what a
            gorgon costs?"
          again: He feels that he was the injured party, and can show you the lump.
        - ask: Is there any message for the princess?
          say: '"Line two," he mumbles. "She was right about line two."'
          again: That was the whole message. The rest is snoring.
      trouble, cocoa, drink, sleep, tired:
        - when: { unset: served }
          say: '"Nine nights I have been asking. I am the most feared man in CPeria, and I cannot get a hot drink."'
          again: He wants his cocoa.
        - when: { unset: sacked }
          ask: How is the cocoa?
          say: There is a long pause. "It has the little coloured things on," he says, not quite steadily.
          again: He does not answer. He has found the skin, and he likes the skin.
      fettle, butler, bell, label:
        - when: { set: labelled, unset: sacked }
          ask: Will there be anything else?
          say: '"Yes. Ring for Fettle. There is a feeling of rubbish up here."'
          again: He would like you to ring for Fettle.
        - when: { set: served, unset: sacked }
          ask: Do you trust your butler?
          say: '"Utterly loyal. Does just what it says on the label."'
          again: Fettle, he is sure, does just what it says on the label.
        - when: { unset: sacked }
          say: '"A treasure. I have never had to notice him once."'
          again: He has no complaint of Fettle, and could not describe him.
      wand, heroes, magic, spell, whose boots, those boots:
        - when: { unset: sacked }
          say: '"They rushed me, and the wand goes off by itself if I am rushed. I had that put in. Do feel free."'
          again: The wand is quicker than you are, and he invites you to look at the boots.
      constables, arrest, surrender, give up, prison, advice, stop, defeat:
        - when: { unset: sacked }
          say: '"First thing in the morning, the warrant says. I am co-operating fully."'
          again: He will give himself up in the morning, and smiles.
      aunts, agnes, maud, hester, raven, book, library:
        - when: { unset: sacked }
          say: '"Why do you suppose that I live on the roof?"'
          again: He does not go on the first floor if he can help it.
      cook, dripping, dragon, gargoyle, cockerel:
        - when: { unset: sacked }
          say: '"I believe that there are some people downstairs. They are why things are late."'
          again: He takes no interest in the staff, apart from the one with the cocoa.
      motive, morning, night, steal, reason, hate, doing this, why:
        - when: { unset: sacked }
          ask: Why did you steal the Dawn?
          after: dawn
          say: >-
            "I was to be arrested in the morning. A lesser man would have run away. I looked at the sentence, and
            asked myself which was the weakest word in it."
          again: No morning, no arrest. He still thinks it rather neat.

verbs:
  - id: plug
    words: [block, bung, stopper, clog]
    shapes: [X, X with Y]
    reply: That does not need stopping up.
  - id: label
    shapes: [X, X with Y]
    reply: You would need the right label, and a good reason.
  - id: shrink
    words: [reduce]
    shapes: [X, X with Y]
    reply: It stays the size that it was.
  - id: give
    words: [serve]
  - id: crow
    words: [cock a doodle doo, cockadoodledoo]
    reply: You do your best. It would not fool a sneezewort.
  - id: xyzzy
    words: [abracadabra, plugh]
    reply: A hollow voice says, "Tradesmen's magic words round the back."

replies:
  roamer-away: Fettle has gone on with his round. Stay on it and he will come to you, or you could WAIT FOR FETTLE.

rules:
  - on: player enters outside
    end: lost

  # The gate: stop being a hero, and be a delivery.
  - on: [give sword to gargoyle, put sword in stand]
    do: [{ move: sword, to: nowhere }]
    say: >-
      The sword goes into the stand with all the others. The gargoyle blinks. "Hello," he says. "Where did that hero
      go?"
  - on: show sword to gargoyle
    say: >-
      "Yes, that's the problem," he says. "There's a stand for those."
  - on: [show parcel to gargoyle, give parcel to gargoyle]
    needs: { set: admitted }
    say: '"Not me. Kitchen. Down the chute."'
  - on: [show parcel to gargoyle, give parcel to gargoyle]
    needs: { without: sword }
    do: &admit [{ set: admitted }, { move: sword, to: nowhere }, { points: 5, for: gate }]
    say: &admitted >-
      "A delivery! Why didn't you say?" The gate swings open. "I'll look after any swords that are lying about. Take
      that to the kitchen, by the chute, and if you see a hero, you tell him no."
    otherwise:
      say: He looks at the parcel. He looks at the sword. "That," he says at last, "is a hero with a parcel."
  - on: [talk to gargoyle, open gate, knock on gate, ask gargoyle about trouble, ask gargoyle about delivery]
    needs: { carrying: parcel, without: sword, unset: admitted }
    do: *admit
    say: *admitted
  - on: [open gate, knock on gate]
    needs: { unset: admitted }
    say: '"I do the opening," says the gargoyle, "and I go by the notice."'

  # The way in, and the way back out.
  - on: [enter chute, climb chute]
    do: [{ go: cellar }]
    say: You go down feet first, and are signed for by nobody.
  - on: put anything in chute
    say: Better to go with it, and see that it arrives.
  - on: [pull bolt, open bolt, push bolt, move bolt, unlock bolt]
    needs: { unset: unbolted }
    do: [{ set: unbolted }, { points: 2, for: bolt }]
    say: >-
      The bolt slides back like butter, and the front door opens on the courtyard. You need never be delivered again.

  # The tray: let the thief do what he does best.
  - on: [give black-tray to fettle, show black-tray to fettle]
    do: [{ set: polished }, { move: black-tray, to: nowhere }, { move: tray, to: bag }, { points: 3, for: polish }]
    say: >-
      Fettle makes a small noise, as if he had been trodden on. There is a blur of elbows. When he hands the tray back
      it is so bright that you can see the bones in your thumb.
  - on: [give tray to fettle, show tray to fettle]
    say: He looks it over. "Yes," he says. "Some of my best work. You may borrow it."
  # He takes only from the floor, so a tray left out for him on a table has to be brought down to it.
  - on: fettle enters kitchen
    needs: { at: { black-tray: kitchen-table } }
    do: [{ move: black-tray, to: kitchen }]
  - on: fettle enters dining-room
    needs: { at: { black-tray: dining-table } }
    do: [{ move: black-tray, to: dining-room }]
  - on: fettle enters pantry
    needs: { any: [{ at: { black-tray: fettle } }, { at: { black-tray: shelf } }] }
    do: [{ set: polished }, { move: black-tray, to: nowhere }, { move: tray, to: pantry }, { points: 3, for: polish }]
    say:
      - when: { in: pantry }
        say: >-
          Fettle takes a proper look at the tray, and gives a low moan. There is a blur of elbows, and what he sets down
          lights up the room.
      - when: { notAt: { fettle: here } }
        say: From the direction of the pantry comes a low moan, and then the sound of furious polishing.

  # The false sunrise.
  - on: [put tray on hook, tie tray to hook, show tray to cockerel, give tray to cockerel]
    do: &crow
      - { set: crowed }
      - { move: tray, to: nowhere }
      - { move: flower, to: glasshouse }
      - { points: 5, for: cockcrow }
    beats: &crowing
      - say: You raise the tray slowly in the east
        staging:
          player: { x: 64, y: 92, size: 1.05, pose: reaching }
          tray: { on: player, size: 0.9 }
      - say: and hang it on the hook, where it catches the moon.
        flash: true
        staging: { player: &gardener { x: 62, y: 96, size: 1.05 }, hook: &sun { pose: changed } }
      - say: The cockerel's eye widens.
        closeUp: cockerel
        staging: { player: *gardener, hook: *sun, cockerel: { pose: startled } }
      - say: He swells to twice his size,
        staging: { player: *gardener, hook: *sun, cockerel: { size: 1.35, pose: startled, motion: swell } }
      - say: and nine nights of crow come out in one piece.
        sound: crow
        shake: true
        staging:
          player: { x: 66, y: 96, size: 1.05, tilt: 14 }
          hook: { pose: changed, motion: tremble }
          cabbages: { motion: hop }
          cockerel: { size: 1.35, pose: crowing, motion: tremble }
      - say: In the ringing silence afterwards, something in the glasshouse goes pop.
        sound: pop
        staging: { player: *gardener }
  - on: [raise tray, wave tray]
    needs: { in: garden, carrying: tray }
    do: *crow
    beats: *crowing
  - on: [raise black-tray, wave black-tray]
    needs: { in: garden }
    say: &eclipse >-
      You hold up the tray. The cockerel studies the round black shape, and concludes that it is an eclipse. It is the
      right idea, but it needs to shine.
  - on: [put black-tray on hook, tie black-tray to hook, show black-tray to cockerel, give black-tray to cockerel]
    say: *eclipse
  - on: [show anything to cockerel, give anything to cockerel, put anything on hook]
    say: Even a cockerel can tell that from the sun.

  # The dragon: funnel first.
  - on:
      [
        pull lever,
        push lever,
        move lever,
        turn lever,
        pull funnel,
        push funnel,
        move funnel,
        turn funnel,
        lower funnel,
        put funnel on dragon,
      ]
    needs: { unset: funnel-down }
    do: [{ set: funnel-down }]
    say: >-
      The funnel swings down and locks in front of the dragon's nose. Anything that he has to say will now go into the
      boiler.
    otherwise:
      say: The funnel is locked where it will do most good.
  - on:
      &sneeze [
        give flower to dragon,
        show flower to dragon,
        put flower on dragon,
        throw flower at dragon,
        tickle dragon with flower,
        blow flower at dragon,
        shake flower at dragon,
      ]
    needs: { set: funnel-down }
    do: &light [{ set: lit }, { move: flower, to: nowhere }, { points: 5, for: sneeze }]
    beats: &lighting
      - say: '"Ah," says the dragon.'
        staging:
          flower: &tickling { x: 35, y: 76, size: 0.8, motion: sway }
          dragon: { motion: swell }
      - say: '"Ahh. AHHH."'
        closeUp: dragon
        staging: { flower: *tickling, dragon: { size: 1.15, pose: sneezing, motion: tremble } }
      - say: The sneeze goes down the funnel like a comet down a drain.
        sound: sneeze
        after: true
        flash: true
        shake: true
        staging: { dragon: &at-the-funnel { x: 50 }, funnel: { motion: tremble } }
      - say: The boiler leaps on its bolts, every pipe in the tower bangs,
        shake: true
        staging: { dragon: *at-the-funnel, boiler: { motion: hop }, pipes: { motion: tremble } }
      - say: and the dragon shoots a yard backwards off his bed, alight.
        staging: { dragon: { x: 60, y: 70, tilt: 14 } }
      - say: '"Oh, my," he says. "Marmalade. November. Listen to that!"'
        closeUp: dragon
        staging: { dragon: { motion: hop } }
  - on: [wave flower, shake flower, blow flower]
    needs: { in: boiler-room, carrying: flower, set: funnel-down }
    do: *light
    beats: *lighting
  - on: *sneeze
    needs: { set: dragon-warned }
    beats:
      - say: '"Oh, dot agaid," says the dragon,'
        closeUp: dragon
        staging: { dragon: { motion: swell } }
      - say: and sneezes.
        closeUp: dragon
        light: day
        flash: true
        shake: true
        staging: { dragon: { size: 1.3, pose: sneezing, motion: tremble } }
    end: dead
  - on: *sneeze
    do: [{ set: dragon-warned }]
    say: >-
      The dragon claps both paws over his nose. "The fuddel!" he gasps. "Pull the lever! I cad't hode it twice!" You
      look at the scorch mark, and put the flower behind your back. Try that again with the funnel up, and it will
      kill you.
  - on: [give anything to dragon, show anything to dragon]
    needs: { unset: lit }
    say: He sniffs at it hopefully. "Doe," he says. "Dot eved a tickle."
  - on: [search bedding, dig bedding]
    needs: { set: lit, unset: diamond-found }
    do: [{ set: diamond-found }, { move: diamond, to: boiler-room }]
    say: >-
      You rake through the cinders and find the lump. It was coal when he first lay down on it. It is now a diamond.
  - on: [search bedding, dig bedding]
    needs: { unset: lit }
    say: There is a dragon on it, and it would take an explosion to shift him.

  # The well: the milk cannot be reached, so the water must fetch it.
  - on: [open cover, lift cover, raise cover, move cover, search cover]
    needs: { unset: cake-found }
    do: [{ set: cake-found }, { open: cover }, { move: cake, to: dining-room }]
    say: >-
      You lift the cover with a flourish. A rock cake rolls out, drops off the table, and cracks a flagstone.
  - on: [lift cover, raise cover, move cover, search cover]
    needs: { closed: cover }
    do: [{ open: cover }]
    say: You lift the cover, with rather less of a flourish.
  - on: [replace cover, lower cover]
    needs: { open: cover }
    do: [{ close: cover }]
    say: You put the cover back. The gravy seems grateful.
  - on:
      [
        put cake in spout,
        plug spout with cake,
        fill spout with cake,
        cover spout with cake,
        close spout with cake,
        stop spout with cake,
      ]
    do: &plug
      - { set: well-full }
      - { move: cake, to: nowhere }
      - { move: milk, to: yard }
      - { points: 5, for: well }
    say: &plugged >-
      The cake goes in as if it had been baked for the purpose. The gushing stops. Behind the porthole the water
      begins to climb, and the bottle of milk rises out of sight towards the courtyard, turning slowly, like a saint
      in a painting.
  - on: plug spout
    needs: { carrying: cake }
    do: *plug
    say: *plugged
  - on: [plug spout, close spout, cover spout, stop spout]
    needs: { unset: well-full }
    say: >-
      You put your fist in it, and the milk begins to rise. But you cannot stay here for ever. You need something of
      the same size, hard and waterproof, that nobody will miss.
  - on: [put anything in spout, plug spout with anything]
    needs: { unset: well-full }
    say: That would never hold. The spout calls for something round, fist-sized and proof against anything.
  - on: put anything in well
    say: The well has had enough things dropped down it.

  # The cocoa: heat, milk and tin, in any order.
  - on: &milk-to-cook [give milk to cook, show milk to cook, put milk on range]
    needs: { set: [lit, tin-in] }
    do:
      - { set: milk-in }
      - { move: milk, to: nowhere }
      - &made { set: cocoa-made }
      - &cup { move: cocoa, to: kitchen-table }
      - &jar { move: jar, to: kitchen-table }
      - &cocoa-points { points: 5, for: cocoa }
    say: &cocoa-made >-
      "And that's all three." Mrs Dripping goes through the kitchen like a gale, and partly through the table. There
      is a hiss, a whisk, and a cup of cocoa. She shakes a few hundreds and thousands on top, and sets the jar down
      beside it. "You'll have to take it up, if you can get the stairs down. Have the jar too. It's not safe in
      this house."
  - on: *milk-to-cook
    do: [{ set: milk-in }, { move: milk, to: nowhere }]
    say: >-
      She sniffs the milk, and can find nothing to say against it. It goes into a pan to wait for the rest.
  - on: &tin-to-cook [give parcel to cook, show parcel to cook, put parcel on range]
    needs: { set: [lit, milk-in] }
    do: [{ set: tin-in }, { move: parcel, to: nowhere }, *made, *cup, *jar, *cocoa-points]
    say: *cocoa-made
  - on: *tin-to-cook
    do: [{ set: tin-in }, { move: parcel, to: nowhere }]
    say: >-
      "That's his tin, and about time." She has the paper off in one movement. "Give me that, a hot range and the milk
      from the well, and there'll be cocoa. It's the one thing he'd put his wand down for."
  - on: player enters kitchen
    needs: { set: [lit, milk-in, tin-in], unset: cocoa-made }
    do: [*made, *cup, *jar, *cocoa-points]
    say: *cocoa-made
  - on: [give cake to cook, show cake to cook]
    say: >-
      "Never touched it, did he? That's a good cake. You could stop a leak with that."
  - on: [give anything to cook, show anything to cook]
    say: '"Not in my kitchen, thank you."'

  # Fettle: a spill, in the right place. It has to be done behind his back.
  - on: &spill [pour jar in pan, put jar in pan, throw jar at pan, fill pan with jar]
    needs: { notAt: { fettle: stairwell } }
    do: &spilt [{ set: spilt }, { move: jar, to: nowhere }]
    say: &spilling >-
      The hundreds and thousands go into the pan with a long, bright hiss. You give them a stir, to be thorough. It is
      the worst mess that you have ever made, and somewhere a butler is on his round.
  - on: [pour jar, open jar, break jar]
    needs: { in: stairwell, carrying: jar, notAt: { fettle: stairwell } }
    do: *spilt
    say: *spilling
  - on: *spill
    say: &caught >-
      Fettle's hand is on the lid before a single one is out. "Allow me. We nearly had an accident." You will have to
      do it while he is elsewhere on his round.
  - on: [pour jar, open jar, break jar]
    needs: { in: stairwell }
    say: *caught
  - on: [give jar to fettle, show jar to fettle]
    say: >-
      He gazes at it, and his fingers twitch. "I do not trust myself to touch it," he says hoarsely. "And while they
      are in the jar, they are not, technically, a mess."
  - on: [pour jar, open jar, break jar, pour jar on anything, throw jar]
    say:
      - say: You have only the one jar, and it would make only the one mess. It seems a pity to waste it here.
        again:
          - Whoever had to clear that up would be on this spot for weeks.
          - Fettle would sit down wherever they fell. Where would it be useful to have a goblin sitting?
  - on: fettle enters stairwell
    needs: { set: spilt, unset: fettle-busy }
    do: [{ set: fettle-busy }, { points: 10, for: fettle }]
    say:
      - when: { notAt: { fettle: here } }
        say: >-
          From the stairwell come the clatter of a dropped duster and a small, wondering cry. A chain runs, and
          something very large comes down with a boom that shakes the tower. In the hush a blissful voice says, "One.
          Pink."
    beats:
      - say: A feather duster clatters to the floor.
        sound: clatter
        staging:
          fettle: { pose: startled }
          duster: &duster { art: duster, x: 70, y: 92, tilt: 20 }
      - say: '"Oh," says Fettle. "Oh, they are all mixed up."'
        closeUp: fettle
        staging: { fettle: { pose: startled, motion: tremble }, duster: *duster }
      - say: He climbs into the pan like a man entering a warm bath.
        staging: { fettle: { on: pan, size: 0.9, pose: bare }, duster: *duster }
      - say: The pan sinks, the chain runs, and the great staircase comes down
        sound: chain
        after: true
        staging: { duster: *duster }
      - say: with a boom that shakes the tower.
        shake: true
        staging: { duster: *duster }
      - say: '"One," says a blissful voice. "Pink."'
        closeUp: fettle
        staging: { fettle: { motion: sway } }
  - on: [player enters pantry, player enters hall, player enters dining-room, player enters stairwell, player enters kitchen]
    needs:
      at: { fettle: here }
      unset: fettle-busy
      any: [{ carrying: black-tray }, { carrying: cake }, { carrying: parcel }]
    say:
      - say: >-
          He is too busy to notice what you are carrying. Walking in on Fettle seems to be safe. It is another matter
          when he walks in on you.
        again: He is too busy to notice you.
  - on: put fettle in pan
    needs: { unset: fettle-busy }
    say: He is out again before you have let go. He will have to want to be there.
  - on: put anything in pan
    needs: { unset: fettle-busy }
    say: >-
      The pan does not so much as dip. It wants four stone, and everything that you could carry would not make one.
  - on: [give label to fettle, show label to fettle, put label on fettle]
    say: '"Kindly attach it to the item," he says, "and ring."'
  - on: [give anything to fettle, show anything to fettle]
    say: '"I do not accept things," says Fettle. "I come upon them."'

  # The aunts: only one of them tells the truth.
  - on: player enters gallery
    say:
      - when: { unset: maud-open }
        say: '"Somebody has let the coal in," says Agnes. "On that carpet," says Maud. "It will never find the way up," says Hester. "Look at its forehead."'
        again: The aunts stop talking, in a way that leaves no doubt of the subject.
      - when: { set: sacked }
        say: '"In a sack," says Agnes. "Like a ferret," says Maud. "Was he wearing his vest?" says Hester.'
        again: They are going over it all again from the beginning.
      - when: { carrying: sock }
        say: '"I knitted that," says Agnes. "It was a hat," says Hester.'
        again: Agnes looks at the sock, and then bravely out of the picture.
      - when: { carrying: tiara }
        say: '"It does not suit you," say all three aunts, and are so shaken at agreeing that nobody speaks for some time.'
        again: They have decided not to see the tiara.
  - on: [pull maud, push maud, move maud, open maud, turn maud, take maud, choose maud, look behind maud]
    needs: { unset: maud-open }
    do: [{ set: maud-open }, { points: 5, for: aunts }]
    beats:
      - say: '"Well, really!" says Aunt Maud,'
        closeUp: maud
        staging: { maud: { motion: tremble } }
      - say: and swings out from the wall. Behind her is an iron ladder.
        sound: knock
        after: true
      - say: '"I told you it wasn''t Agnes," says Hester, who has waited years to be the truthful one.'
        closeUp: hester
        staging: { hester: { motion: hop } }
    otherwise:
      say: She has been moved enough.
  - on:
      [
        pull agnes,
        push agnes,
        move agnes,
        open agnes,
        turn agnes,
        look behind agnes,
        choose agnes,
        pull hester,
        push hester,
        move hester,
        open hester,
        turn hester,
        look behind hester,
        choose hester,
      ]
    needs: { unset: maud-open }
    do: [{ go: cellar }]
    say: >-
      "Wrong," say all three aunts, with deep satisfaction, and the carpet opens. It is a long slide, with several
      bends, and it ends in a place that you know.
    otherwise:
      say: You have found the way up. There is no need to go down with the coal.

  # The library: a worm catches a book, and a book earns a label.
  - on: [search dictionary, read dictionary, open dictionary]
    needs: { unset: worm-found }
    do: [{ set: worm-found }, { move: worm, to: library }]
    say: >-
      Something has tunnelled in at AARDVARK. You follow it through MARMALADE and PLINTH, and run it to earth in the middle of WOMBAT. A bookworm
      drops out, still chewing.
  - on:
      [
        give worm to flying-book,
        show worm to flying-book,
        throw worm at flying-book,
        catch flying-book with worm,
        trap flying-book with worm,
      ]
    do: &lure
      - { set: book-caught }
      - { move: worm, to: nowhere }
      - { move: flying-book, to: nowhere }
      - { move: book, to: bedroom }
      - { points: 3, for: book }
    beats: &lured
      - say: The book stoops like a falcon,
        sound: whoosh
        staging: { worm: { x: 76, y: 92 }, flying-book: { x: 82, y: 76, tilt: -30 } }
      - say: and snaps shut on the worm.
        sound: pop
        staging: { flying-book: { x: 74, y: 100, motion: tremble } }
      - say: Then it flutters to the floor, full and tame. From somewhere in chapter two comes the sound of chewing, so everybody is happy.
  - on: [drop worm, wave worm]
    needs: { in: bedroom, carrying: worm }
    do: *lure
    beats: *lured
  - on: [give anything to flying-book, show anything to flying-book, throw anything at flying-book]
    say: The book swoops, sees that it does not wriggle, and sheers off.
  - on: [give worm to raven, show worm to raven]
    say: '"Not on duty," she whispers, with an effort. "Try it on the book."'
  - on: [give book to raven, show book to raven, put book on desk]
    do:
      - { set: returned }
      - { move: book, to: nowhere }
      - { move: label, to: library }
      - { points: 2, for: label }
    say: >-
      Ibid turns the pages in silence until she comes to the kipper. Then she writes out a label, pressing very hard,
      and lets it fall at your feet. "Not for the book," she whispers. "For whatever did this."
  - on: [give anything to raven, show anything to raven]
    say: '"That is not a book," she whispers, as one might say "that is not a parachute".'

  # The bedroom's two secrets.
  - on: [look under bed, move bed]
    needs: { unset: sock-found }
    do: [{ set: sock-found }, { move: sock, to: bedroom }]
    say: You reach under the bed. The monster who lives there, who is off duty, pushes out a woollen sock.
    otherwise:
      say: >-
        "That's the lot," says the monster.
  - on: [look under rug, lift rug, move rug, turn rug]
    needs: { unset: tiara-found }
    do: [{ set: tiara-found }, { move: tiara, to: bedroom }]
    say: You turn back the bear, and there is the princess's tiara.
    otherwise:
      say: There is nothing more under the bear.

  # The violet: stop staring at it.
  - on:
      [
        turn telescope,
        push telescope,
        move telescope,
        raise telescope,
        cover telescope,
        point telescope,
        point telescope at anything,
        turn telescope to anything,
      ]
    needs: { unset: turned }
    do: [{ set: turned }, { move: violet, to: observatory }, { points: 3, for: violet }]
    say: >-
      You swing the telescope round towards the palace, and study the ceiling, whistling. Behind you there is a tiny
      sigh. When you glance back, a violet has come out.
  - on: look through telescope
    needs: { set: turned, carrying: tiara }
    do: [{ points: 2, for: princess }]
    say: >-
      The palace leaps close. The princess is sitting up at the one lit window, with a telescope of her own. You hold up
      the tiara. She rummages, and holds up a card. It says KEEP THE DENT. She turns it over. It says KEEP GOING.
  - on: look through telescope
    needs: { set: turned }
    do: [{ points: 2, for: princess }]
    say: >-
      The palace leaps close. The princess is sitting up at the one lit window, with a telescope of her own. She
      waves, rummages, and holds up a card. It says YOU HAVE COAL ON YOUR FACE. She turns it over. It says KEEP GOING.
    otherwise:
      say: One enormous, mortified violet fills the view. It shrinks a little more.
  - on: [search window-box, dig window-box, take window-box]
    needs: { unset: turned }
    say:
      - say: The harder you look, the less there is. It needs less attention, not more.
        again: You look away, and it is no better. Anybody would shrink, with that telescope staring at them.

  # The potion: three things that shrink, in any order.
  - on:
      &sock-to-pot [
        put sock in cauldron,
        throw sock in cauldron,
        boil sock in cauldron,
        mix sock in cauldron,
        wash sock in cauldron,
      ]
    needs: { set: [violet-in, candle-in] }
    do:
      - { set: sock-in }
      - { move: sock, to: nowhere }
      - &brewed { set: brewed }
      - &phial { move: potion, to: laboratory }
      - &potion-points { points: 3, for: potion }
    beats: &brewing
      - say: In goes the third, and the brew draws in its breath.
        sound: splash
        staging: { cauldron: { motion: swell } }
      - say: Twenty gallons become ten, then one, then a spoonful,
        closeUp: cauldron
        staging: { cauldron: { size: 0.9, motion: tremble } }
      - say: which hops into the nearest flagon and shrinks it to a phial. You have made a reducing potion.
        flash: true
        staging: { potion: { motion: hop } }
  - on: *sock-to-pot
    do: [{ set: sock-in }, { move: sock, to: nowhere }]
    say: The sock hits the hot water, shrieks, and would now fit a mouse. So much for hot water.
  - on:
      &violet-to-pot [put violet in cauldron, throw violet in cauldron, boil violet in cauldron, mix violet in cauldron]
    needs: { set: [sock-in, candle-in] }
    do: [{ set: violet-in }, { move: violet, to: nowhere }, *brewed, *phial, *potion-points]
    beats: *brewing
  - on: *violet-to-pot
    do: [{ set: violet-in }, { move: violet, to: nowhere }]
    say: The violet slips under the surface, thankful to be out of sight. So much for attention.
  - on:
      &candle-to-pot [put candle in cauldron, throw candle in cauldron, boil candle in cauldron, mix candle in cauldron]
    needs: { set: [sock-in, violet-in] }
    do: [{ set: candle-in }, { move: candle, to: nowhere }, *brewed, *phial, *potion-points]
    beats: *brewing
  - on: *candle-to-pot
    do: [{ set: candle-in }, { move: candle, to: nowhere }]
    say: The candle lies back in the warm water and goes out like a light. So much for staying up late.
  - on: put anything in cauldron
    needs: { unset: brewed }
    say: The cauldron shies away from it. The blackboard asks for three particular things that shrink.

  # The bell: in the way, and just what you need.
  - on:
      [
        pour potion on great-bell,
        put potion on great-bell,
        throw potion at great-bell,
        shrink great-bell with potion,
        rub potion on great-bell,
      ]
    do: &shrink
      - { set: shrunk }
      - { move: potion, to: nowhere }
      - { move: great-bell, to: nowhere }
      - { move: handbell, to: belfry }
      - { points: 4, for: bell }
    beats: &shrinking
      - say: The bell gives one deep groan,
        sound: gong
        shake: true
        staging: { great-bell: { motion: tremble } }
      - say: which climbs through every note there is and ends in a tinkle.
        sound: bell
        staging: { great-bell: { y: 36, size: 0.4, motion: sway } }
      - say: The beams straighten their backs.
        flash: true
        after: true
        staging: { handbell: { x: 50, y: 34, size: 0.7, motion: sway } }
      - say: A little hand bell bounces down the ladder and rolls to your feet, and the way to the roof is clear.
        staging: { handbell: { motion: hop } }
  - on: [pour potion, shrink great-bell]
    needs: { in: belfry, carrying: potion }
    do: *shrink
    beats: *shrinking
  - on: [pour potion, pour potion on anything, put potion on anything]
    say: There is only one dose. Keep it for something that is far too big, and in your way.

  # The roof: fill his hands, label him, ring, and open the cage.
  - on: player enters roof
    needs: { unset: met }
    do: [{ set: met }]
    say: >-
      "Stop there," says the wizard. "I know you. You broke my gorgon." He peers. "No, that one had a shield. Well,
      whoever you are, lay one finger on me and you will be boots. Is that my cocoa, or isn't it?"
  - on: [give cocoa to wizard, show cocoa to wizard]
    do: [{ set: served }, { move: cocoa, to: nowhere }, { points: 4, for: serving }]
    beats:
      - say: '"At LAST." He takes the cup in one hand.'
        staging: { wizard: { pose: holding, motion: hop } }
      - say: >-
          He looks at the saucer. He looks at the wand. Nine nights fight it out with four hundred years of cunning,
        closeUp: wizard
        staging: { wizard: { pose: holding, motion: tremble } }
      - say: >-
          and then he tucks the wand under his arm, takes the saucer, and turns his back on you to drink in peace. One
          does not keep an eye on the staff.
  - on: [throw cocoa at wizard, pour cocoa on wizard]
    say: He would be wet, furious and still holding a wand. Try serving it.
  - on:
      &label-him [
        put label on wizard,
        tie label to wizard,
        label wizard with label,
        give label to wizard,
        press label on wizard,
      ]
    needs: { set: served }
    do: &stick [{ set: labelled }, { move: label, to: nowhere }, { points: 3, for: labelling }]
    say: &stuck >-
      You brush a little fluff from his shoulders, as good staff do, and smooth the label on between them. "Thank
      you," says Gloam, for the first time in his life.
  - on: *label-him
    say: >-
      The wand follows your hand. "What have you got there?" You say that it is nothing. You need him looking the
      other way, with his hands full.
  - on: label wizard
    needs: { set: served, carrying: label }
    do: *stick
    say: *stuck
  - on: put label on anything
    say: >-
      It would stick for good, and there is only one. Save it for the biggest piece of rubbish in the tower.
  - on: &ring [ring handbell, shake handbell, wave handbell]
    needs: { in: roof, set: labelled, unset: sacked }
    do: [{ set: sacked }, { points: 5, for: wizard }]
    beats:
      - say: Ting. Five floors down, somebody says "Nine hundred and four, green" and tells the pan to stay exactly where it is.
        sound: bell
        staging:
          player: &ringing { x: 88, size: 1.1, facing: west, pose: reaching }
          handbell: { on: player, size: 0.7, motion: sway }
      - say: Then Fettle is at your elbow. "You rang?"
        staging:
          player: &watching { x: 94, size: 1.1, facing: west }
          fettle: { x: 76, y: 92, size: 1.1, pose: plain }
      - say: His eye travels over the roof, and stops between the wizard's shoulders.
        closeUp: wizard
        staging: { player: *watching, fettle: &considering { x: 69, y: 90, size: 1.1, pose: plain } }
      - say: '"Fettle," says Gloam, "why are you looking at me like that? Fettle, I am your master."'
        paragraph: true
        staging: { player: *watching, fettle: *considering, wizard: { pose: startled } }
      - say: >-
          He snatches for the wand, but he has a cup in one hand and a saucer in the other, and he was nicely brought
          up. It costs him a whole second.
        closeUp: wizard
        staging: { player: *watching, fettle: *considering, wizard: { pose: startled, motion: tremble } }
      - say: '"FETTLE!"'
        shake: true
        staging: { player: *watching, fettle: *considering, wizard: { pose: startled, motion: hop } }
      - say: '"I am sorry, sir," says Fettle, shaking out the sack. "It is on the label."'
        paragraph: true
        staging:
          player: *watching
          fettle: { x: 69, y: 90, size: 1.1, pose: holding, motion: sway }
          wizard: { pose: startled, motion: tremble }
      - say: >-
          It is over very quickly, and not a drop is spilt. The sack is warm and dark, and Gloam is snoring before the
          string is round it.
        paragraph: true
        after: true
        flash: true
        staging: { player: *watching, fettle: { x: 68, y: 90, size: 1.1, pose: bare }, wizard: { motion: swell } }
      - say: Fettle ties the neck with a bow, snaps the wand into two equal lengths for kindling,
        staging: { player: *watching, fettle: { x: 59, y: 93, size: 1.1, pose: bare, motion: sway } }
      - say: >-
          and goes back down to his sorting with the step of a goblin who has been wanting to do that room for forty
          years.
        staging: { player: *watching, fettle: { x: -4, y: 95, size: 1.1, pose: bare, motion: hop } }
  - on: *ring
    needs: { in: roof, unset: sacked }
    say: >-
      Fettle is at your elbow. He looks about for anything with a label on it, finds nothing, bows, and is back in his
      pan before the staircase has noticed. Gloam does not so much as glance at him.
  - on: *ring
    say: >-
      Fettle is at your elbow. "You rang? I see nothing here that wants putting out." He is back in his pan before the
      staircase has noticed.
  - on: &rush [attack wizard, push wizard, kick wizard]
    needs: { set: sacked }
    say: He has been put out. It would be untidy to do any more.
  - on: *rush
    needs: { set: wizard-warned }
    beats:
      - say: You rush him. It is a fine rush,
        staging: { player: { x: 24, size: 1.05, tilt: 12, pose: reaching } }
      - say: and your boots will be a credit to the collection.
        flash: true
        shake: true
        staging: { your-boots: { art: boots, x: 27, y: 94, size: 1.2, motion: hop } }
    end: dead
    otherwise:
      do: [{ set: wizard-warned }]
      say: >-
        You have only shifted your weight when the wand spits, all by itself, and the stone beside your foot turns to
        steam. "That," says Gloam, "was the warning." No hero is quick enough, and a second try will kill you. This is
        a job for the staff.
  - on: [show tiara to wizard, give tiara to wizard]
    needs: { unset: sacked }
    say: >-
      Gloam's hand flies to his head, where the dent would fit. "Put that away," he says. "She had a run-up, you know."
  - on: throw anything at wizard
    needs: { unset: sacked }
    say: That would count as rushing him, and you have seen the boots.
  - on: [give anything to wizard, show anything to wizard]
    needs: { unset: served }
    say: '"That is not cocoa," says Gloam.'
  - on: [open cage, unlock cage, take cage, break cage, free cage, release cage]
    needs: { set: sacked }
    do: [{ set: dawn-free }, { points: 6, for: dawn }]
    beats:
      - say: You lift the latch.
        staging:
          player: &at-the-cage { x: 74, y: 92, size: 1.05, facing: west, pose: reaching }
      - say: >-
          The Dawn hops to the door, and on to your finger, where it weighs nothing and is as warm as a new loaf.
        after: true
        closeUp: dawn
        staging: { player: *at-the-cage, dawn: { art: songbird, on: player, size: 0.7, facing: west, motion: hop } }
      - say: It looks at the east.
        closeUp: dawn
        staging:
          player: &facing-east { x: 72, y: 92, size: 1.05, pose: reaching }
          dawn: { art: songbird, on: player, size: 0.7 }
      - say: It shakes out its feathers, draws a breath,
        closeUp: dawn
        staging: { player: *facing-east, dawn: { art: songbird, on: player, size: 0.85, pose: singing, motion: tremble } }
      - say: and sings the whole thing.
        sound: birdsong
        light: dawn
        flash: true
        staging:
          player: *facing-east
          dawn: { art: songbird, x: 86, y: 28, size: 1.1, pose: flying, motion: hover }
    end: won
    otherwise:
      say: >-
        "I can hear that latch from a mile off," says Gloam, and your hand thinks better of it. He will have to be
        cleared away first.

journal:
  - { goal: Get past the gargoyle at the gate., met: gargoyle, done: { set: admitted } }
  - { goal: Get the front door open., met: [yard, hall], done: { set: unbolted } }
  - { goal: Do something about the tarnished tray., met: black-tray, done: { set: polished } }
  - { goal: Get the sneezewort to open., met: plant, done: { set: crowed } }
  - { goal: Reach what is floating in the well., met: [well, spout], done: { set: well-full } }
  - { goal: Get the boiler going again., met: [dragon, boiler], done: { set: lit } }
  - { goal: Help the cook with the wizard's order., met: cook, done: { set: cocoa-made } }
  - { goal: Find a way up the staircase., met: [stairwell, pan], done: { set: fettle-busy } }
  - { goal: Find the way on from the gallery of aunts., met: [gallery, plaque], done: { set: maud-open } }
  - { goal: Catch the flying book., met: flying-book, done: { set: book-caught } }
  - { goal: Settle the matter of the overdue book., met: raven, done: { set: returned } }
  - { goal: Coax the violet out., met: [window-box, telescope], done: { set: turned } }
  - { goal: Brew the recipe on the blackboard., met: [blackboard, cauldron], done: { set: brewed } }
  - { goal: Get past the great bell., met: great-bell, done: { set: shrunk } }
  - { goal: Get Gloam out of the way., met: wizard, done: { set: sacked } }
  - { goal: Set the Dawn free., met: cage, when: { set: sacked } }

endings:
  boots:
    result: dead
    title: A Pair of Boots
    text: |-
      You take your place in the ring, between a pair of knight's sabatons and some waders. Gloam moves you a little to the left with his foot. Of all the heroes who ever came against him, he says, you are the only one who listened to the question.

      It is not a bad life. There is a view, or will be if it ever gets light, and every Thursday somebody comes up and gives you a really marvellous polish.

endingNotes:
  won:
    - - when: { carrying: tiara }
        say: >-
          You give her the tiara. She finds the dent, puts it on, and goes and stands where the wizard can see it.
      - when: { set: tiara-found }
        say: You mention that you saw her tiara, and put it down somewhere. "That is all right," she says. "Fettle will have given it a ticket by now."
      - say: '"You did not come across a tiara?" she says. "With a dent? No. He will have swept it under something."'
    - - when: { carrying: diamond }
        say: You eat on the step, in the sun, with the diamond keeping the teapot warm. Indoors a small, contented voice says, "Eleven thousand and six, pink."
      - say: You eat on the step, in the sun. An owl falls out of the belfry, fast asleep. Indoors a small, contented voice says, "Eleven thousand and six, pink."
    - Good morning.

amusing:
  - kissing the gargoyle, or Fettle?
  - asking the raven about nevermore?
  - showing the cockerel the tray before it has been polished, or telling him afterwards what it is?
  - asking the dragon who he is, before and after the sneeze?
  - offering him the flower with the funnel up? Twice?
  - asking each of the aunts about her nephew?
  - pulling the wrong aunt?
  - asking the monster under the bed what the wizard is afraid of?
  - asking the crocodile who it is, or the owl?
  - talking to the bookworm?
  - walking past the aunts with the sock?
  - jumping on the wizard's bed?
  - looking through the telescope once it has been turned?
  - asking Fettle, in the pan, whether he is happy?
  - telling Gloam that you are a pair of boots, and insisting?
  - having a word with him once he is in the sack?
  - bringing the princess her tiara?
  - saying XYZZY?

hints:
  - for: admitted
    clue: notice
    nudge: The gargoyle tells heroes from deliveries by what they are holding.
    goal: Get rid of your sword, pick up the parcel, and show it to the gargoyle.
  - for: unbolted
    nudge: The front door is bolted on the inside. Deliveries have another way in.
    goal: Go down the chute, find your way up to the hall, and pull the bolt.
  - for: polished
    clue: black-tray
    nudge: Who in this house could not bear to see a tarnished tray?
    goal: Let Fettle get his hands on the tray from the coal cellar.
  - for: crowed
    nudge: The sneezewort opens at cockcrow, and the cockerel is waiting for something round and golden.
    goal: Show the polished tray to the cockerel.
  - for: funnel-down
    clue: funnel
    nudge: Think about where a dragon's sneeze would go, and what became of the stoker.
    goal: Pull the lever in the boiler room.
  - for: lit
    nudge: The dragon needs one good sneeze, and something in the glasshouse is named for it.
    goal: With the funnel down, give the sneezewort flower to the dragon.
  - for: cake-found
    nudge: The wizard never came down for his supper.
    goal: Lift the dish cover in the dining room.
  - for: well-full
    clue: spout
    nudge: You cannot get down to the milk, but the milk floats. What keeps the water so low?
    goal: Plug the overflow spout with the rock cake.
  - for: tin-in
    clue: parcel
    nudge: You came in as a delivery. Somebody is waiting for it.
    goal: Give the parcel to the cook.
  - for: milk-in
    nudge: The well is full to the brim now, and the cook is still short of something.
    goal: Fetch the milk from the courtyard and give it to the cook.
  - for: cocoa-made
    nudge: The cook needs a hot range, milk and the tin.
    goal: Go to the cook once she has all three.
  - for: spilt
    clue: jar
    nudge: The pan needs somebody to sit in it for a long time. What would make Fettle sit down?
    goal: Pour the hundreds and thousands into the pan while Fettle is out of the room.
  - for: fettle-busy
    nudge: The trap is set, and Fettle never varies his round.
    goal: Wait for Fettle to reach the stairwell.
  - for: maud-open
    clue: plaque
    nudge: >-
      Agnes and Hester contradict each other, so one of them is the only truthful aunt. What does that make Maud?
    goal: Pull the portrait of Aunt Maud.
  - for: worm-found
    clue: dictionary
    nudge: Something is eating its way through the library.
    goal: Search the dictionary.
  - for: book-caught
    clue: flying-book
    nudge: The flying book is hungry. What would a book eat?
    goal: Give the bookworm to the flying book.
  - for: returned
    nudge: The raven has been waiting sixty years for that book.
    goal: Give the handbook to the raven.
  - for: sock-found
    clue: bed
    nudge: Wool shrinks in hot water, and things get lost under beds.
    goal: Look under the wizard's bed.
  - for: turned
    clue: window-box
    nudge: The violet will not come out while it is being stared at.
    goal: Turn the telescope away.
  - for: sock-in
    clue: blackboard
    nudge: What shrinks from hot water?
    goal: Put the woollen sock in the cauldron.
  - for: violet-in
    clue: blackboard
    nudge: What shrinks from attention?
    goal: Put the violet in the cauldron.
  - for: candle-in
    clue: blackboard
    nudge: What gets shorter the longer it stays up? There was one in the library.
    goal: Put the candle in the cauldron.
  - for: shrunk
    clue: great-bell
    nudge: The bell was not always that size.
    goal: Pour the reducing potion on the great bell.
  - for: served
    nudge: There is one thing for which the wizard would put down his wand.
    goal: Give the cup of cocoa to Gloam.
  - for: labelled
    clue: label
    nudge: His back is turned, and Fettle always goes by the label.
    goal: Stick the label on Gloam.
  - for: sacked
    clue: handbell
    nudge: There is rubbish on the roof. Whose job is that?
    goal: Ring the hand bell on the roof.
  - for: dawn-free
    nudge: It is one minute to sunrise, and has been for long enough.
    goal: Open the cage.
