format: 2
id: castle
title: The Princess of CPeria
blurb: Nine rooms, two monsters, one princess. Go armed.
goal: You are the king's last hope. Find the princess, free her, and lead her out by the west gate.
bagHolds: 10
roomHolds: 5
score: { unit: dollars }
endingArt: { dead: cold-supper }

# The descriptions are in Rooms.txt, in this order. The rules fix the first sentence of each exit, item and monster.
rooms:
  - id: 1
    name: Gatehouse
    words: [entrance, start, beginning]
    ambience: wind
    art:
      setting: hall
      light: torch
      props: [chains, winch]
      staging:
        banner: { x: 50, y: 38 }
        notice: { x: 50, y: 57, size: 1, lettering: TO HEROES }
        winch: { x: 9, y: 73 }
        chains: { x: 8, y: 44 }
        princess: { x: 25, y: 90, facing: west, pose: arms-folded }
    exits:
      east: { to: 2, text: There is a door to your east. The knights went that way. }
      south: { to: 4, text: There is a door to your south. It smells of very old gravy. }
      west:
        to: outside
        kind: gate
        label: Leave the castle
        text:
          - when: { at: { princess: here } }
            say: There is a door to your west. It is the castle gate, and the way home.
          - say: There is a door to your west. It is the castle gate, and leaving by it ends the game.
    details:
      banner, rotten banner, flag, motto, moths:
        art: ragged-banner
        text: It shows the wizard's arms, a pointed hat above a closed door. The moths have had the motto.
        replies:
          take, pull: A corner comes away in your hand, and flies off.
          look behind: The moths look back at you with their mouths full.
      notice, sign, note, nail, nails:
        art: notice
        text: |-
          TO HEROES, it says, in small, level handwriting:
          Save yourselves the trouble.
          Here are a Gorgon and a vampire.
          It is not their way to strike first.
          Either will kill you if you do.
          Leave by the gate, if you like.
          Do not expect it to open twice.
          Under it is chalked, "Read this. No help. Pressing on. Sir Gervase."
        replies:
          take, pull, break: It is the only thing in the castle that is trying to help you. You leave it up for the next person.
          look behind, turn: On the back is the wizard's own draft. It says GO AWAY.
      handwriting, writing, letters, first letters, capitals, initials, acrostic:
        - when: { set: princess-met }
          say: '"S, H, I, E, L, D," says the princess. "I thought that it might be too obvious."'
        - say: >-
            It is the hand of somebody good at sums, and it does not seem to be the hand of an evil wizard. The first
            letter of each of the six lines has been gone over twice.
      remark, chalk, Gervase, Sir Gervase:
        text: Sir Gervase writes a large, happy hand. He was the last knight that the king sent, and he took his own chalk.
        replies:
          rub: It may be all that there is left of him.
      footprints, prints, tracks, knights: Iron feet have scuffed the flagstones, going east. You look for some time for a pair coming back.
      gate, castle gate, west gate, drawbridge, portcullis, road:
        text:
          - when: { at: { princess: here } }
            say: Beyond it lie the drawbridge, the road and home. Go WEST, and take her with you.
          - say: Beyond it lie the drawbridge and the road home. If you go WEST without the princess, you will have lost.
        replies:
          close, lock, lower: It is the only way out, and you are going to want it.
      wind, draught, breeze: It comes in by the gate, takes one look, and leaves by the arrow slits.
      arrow slits: They show thin slices of a dark night.
      gatehouse: It was built to keep armies out. Nobody thought to guard against one person with a bag.
      winch, chains, chain, handle:
        text: The winch holds the portcullis up by one rusty tooth. The next person to walk under it will be the last.
        replies:
          turn, pull, push, use, touch, kick: The tooth creaks. You take your hands away, slowly, and put them behind your back.
          climb, swing: The knights were all good at that kind of thing.
      torches, torch: &torches
        text: Somebody keeps them burning. You would rather not meet whoever it is.
        replies:
          take: Neither monster minds fire, and there is light enough to be frightened by.
          extinguish: You have thought about who in this castle would do better in the dark, and it is not you.
    replies:
      listen:
        - when: { unset: medusa-dead }
          say: The wind whistles. Somewhere deeper in the castle, something hisses back.
        - say: The wind whistles, and waits, and gets no answer.
      smell: Rust, wet stone and, from the west, grass.

  - id: 2
    name: Mews
    words: [aviary]
    art:
      setting: attic
      light: moon
      props: [window]
      staging:
        straw: { x: 44, y: 78, size: 1.2 }
        cage: { x: 90, size: 1.15 }
        window: { x: 28, y: 44 }
        princess: { x: 22 }
    exits:
      east: { to: 3, text: There is a door to your east. It is marked ARMS. }
      south:
        to: 5
        text:
          - { when: { unset: medusa-dead }, say: There is a door to your south. A dry hissing comes through it. }
          - { say: There is a door to your south. It has gone quiet. }
      west: { to: 1, text: There is a door to your west. It lets in the wind. }
    details:
      straw, drift, nest, hay:
        art: straw
        text: It has been trodden into a nest as wide as a cartwheel. Whoever sat here meant to come back.
        replies:
          search: You turn up a tag on a snapped chain. It says, "GOOSE, GOLDEN. One egg yearly. Do not enlarge again."
          sit, sleep, enter: It is very comfortable, until you picture the owner coming home and not looking first.
          take: You have come for gold that has already been spun.
          hide: You would be sat on by morning.
          put: The goose would only try to hatch it. If you want to be rid of it, DROP it.
          burn: Somebody has tried that, from the inside.
      tag: It says, "GOOSE, GOLDEN. One egg yearly. Do not enlarge again."
      goose, bird: She is out. To judge by the cage, she is out whenever she likes.
      cage, bent cage, birdcage, bars:
        art: broken-cage
        text: The bars are as thick as your wrist, and have been bent outwards. On one is chalked, "Big duck? Gervase."
        replies:
          enter, sit: You have come to reduce the number of people behind bars.
          open, bend, pull: That has been seen to.
          mend, close: You lean on a bar until you see spots. It was a very considerable goose.
      chalk, Gervase, Sir Gervase: It says, "Big duck? Gervase."
      feather, scorched feather:
        text: It is as long as an oar, and burnt at the tip. The wizard seems to have had one shot at her as she left.
        replies:
          take, touch: It crumbles to ash at the edges when you touch it. You leave it be.
          smell: Christmas, gone badly wrong.
      mews: The wizard kept his birds here, until one of them outgrew it.
      hissing, hiss, sound:
        - when: { unset: medusa-dead }
          say: It sounds like a good many snakes in one small place.
        - say: It has stopped.
      window, windows, moon:
        text: Not a pane is left in them. A long way off, something the size of a barn goes across the stars, honking.
        replies:
          climb, enter: There is a moat under them, and a perfectly good gate next door.
    replies:
      listen:
        - when: { unset: medusa-dead }
          say: Snakes, to the south. Dozens of them, all at about head height.
        - say: The hissing has stopped.
      smell: Straw, singed goose and cold air.

  - id: 3
    name: Armoury
    words: [armory]
    art:
      setting: armoury
      light: torch
      props: [empty-rack]
      staging:
        racks: { x: 22 }
        tapestry: { x: 50, y: 46, size: 1.3 }
        suit of armour: { x: 50, y: 83, size: 0.85, pose: changed }
        princess: { x: 80, y: 92 }
        torches: { x: 6, y: 42 }
    exits:
      west: { to: 2, text: There is a door to your west. Spears have scraped the top of it. }
    details:
      racks, weapon racks, weapons, swords, spears:
        art: empty-rack
        text: >-
          The knights who came before you took every sword and spear. One has chalked on the rail, "Shield no good. Too
          shiny, shows where one is. Have taken big sword. Gervase."
        replies:
          take, search: There is nothing left but the pegs. If swords were the answer, you would not have been asked.
      chalk, Gervase, Sir Gervase: It says, "Shield no good. Too shiny, shows where one is. Have taken big sword."
      tapestry, old hero, hero, picture, Perseus:
        art: gorgon-tapestry
        text: >-
          A hero creeps up on a woman with snakes for hair. He is not looking at her. He is holding up a polished
          shield, and she is just about to look at that. The shield is in much newer stitches than the rest.
        replies:
          search, look behind, move: From the back you can see what the hero was holding before he was mended. It was a sword.
          take, pull: It is more use as advice than as luggage.
      stitches, stitching, thread, mending:
        - when: { set: princess-met }
          say: The princess turns up her hem, and shows you where four inches of petticoat used to be.
        - say: They are small, level and furious, and done in white silk, such as might be unpicked from a petticoat.
      suit of armour, dented suit, armour, armor, helmet, halberd, visor, dent:
        art: armour
        text: It is rusted into a single piece. The dent is at chest height, and is the shape of a beak.
        replies:
          take, wear: It is rusted to the floor. Besides, everybody who wore armour here is still wearing it.
          open, search: You get the visor up an inch. A family of mice waits for you to put it down again.
          knock, attack, kick: It booms. Something very small knocks back.
          talk: It hears you out, which is more than the king did.
      mice, mouse: They have the best-defended nest in CPeria, and ask only to be left in it.
      armoury, armory: It once equipped a hundred men, none of them well enough.
      crests, crest: They are the arms of families that have since run out of knights.
      torches, torch: *torches
    replies:
      listen: The armour is ticking, or else scampering.
      smell: Oil, rust and confidence.

  - id: 4
    name: Banqueting Hall
    words: [dining room, dining hall, banquet hall]
    art:
      setting: chamber
      light: candle
      props: [cobwebs, window]
      staging:
        north: { x: 91 }
        table: { x: 38, y: 80, size: 1.15 }
        chandelier: { x: 38 }
        cobwebs: { x: 4 }
        window: { x: 14, y: 46, size: 0.9 }
        princess: { x: 84, y: 92 }
    exits:
      north: { to: 1, text: There is a door to your north. Thirty-nine people once left by it together. }
    details:
      table, long table, feast, food, dinner:
        art: feast
        text: >-
          The feast went to dust years ago, on the night that the guests found out what the fortieth was having. There
          is one clean place card, in the middle, and somebody has written in the dust with a finger.
        replies:
          eat, taste: You are some years too late for dinner.
          search, look under: Under the table are eleven shoes, no two alike. People did not stop for them.
          climb, stand, dance: The table is the only thing holding the cobwebs down.
          rub: You would be here until the next princess.
      place card, card, handwriting:
        text: >-
          It says "Count Dracula", in small, level handwriting, and under that, "NO SILVER. It would be the death of
          him." The second part is underlined, which seems more than a waiter would need.
        replies:
          take: He would only sit somewhere else.
          turn, look behind: On the back it says, "I mean this literally."
      writing, dust, finger, Gervase, Sir Gervase:
        text: A finger has written in the dust, "Nothing to eat. No clues. Gervase." It goes right round the place card.
        replies:
          rub: You would be here until the next princess.
      shoes, shoe: They are all dancing shoes, and all pointing at the door.
      plates, cutlery, knives, forks, spoons:
        text: Pewter plates and wooden spoons. There is not a scrap of silver on the table.
        replies:
          take: You lift a plate, and the chandelier comes too. You put it back.
      cobwebs, webs, spiders:
        art: cobwebs
        text: Generations of spiders have worked on them. They are the only guests who have eaten well here.
        replies:
          take, pull, rub, cut, burn, break: You look up at the chandelier, and think about what is holding it there.
      chandelier:
        art: chandelier
        text: It hangs by one chain and a great deal of cobweb. You stand a little to one side.
        replies:
          swing, climb, pull: It would be a splendid thing to have been doing when you died.
      hall, banqueting hall: It is a fine room, for anyone who likes to eat in silence.
      chairs, chair:
        text: Forty of them, and all but one thick with dust. He still comes in, then, and sits by himself.
        replies:
          sit: You try one. It comes to you that in this room the guests and the dinner were the same people, and you get up.
      window, windows: The moon looks in, and does not stay for dinner.
      sconces, sconce, candles: &sconces They are tallow, and have been burning for longer than tallow should.
    replies:
      smell: Dust, tallow, and the ghost of a roast.
      listen: The chandelier creaks, and thirty-nine people do not pass the salt.

  - id: 5
    name: Gallery
    words: [statue gallery]
    art:
      setting: hall
      light: magic
      props: [statues, pillars]
      staging:
        statues: { x: 15 }
        pillars: { x: 1 }
        lights: { x: 36, y: 34 }
        medusa:
          - { when: { set: medusa-dead }, x: 78, y: 93, size: 1.1 }
          - { x: 73, y: 93, size: 1.1 }
        princess: { x: 31, y: 92, pose: grieving }
        east: { pose: unlit }
        south: { pose: grand }
    exits:
      north: { to: 2, text: There is a door to your north. The knights came in by it. }
      east: { to: 6, text: There is a door to your east. It breathes out cold. }
      south:
        to: 8
        needs: { set: medusa-dead }
        text: There is a door to your south. Its lock has let go.
        blocked: That move is not possible. The door to the south is locked, and will stay so while Medusa lives.
    details:
      statues, knights, stone knights, swords, sword:
        art: statues
        text:
          - when: { unset: medusa-dead }
            say: >-
              No sculptor made these. Each has a sword raised, and once looked Medusa full in the face. The one with the
              biggest sword has a piece of chalk in his other hand, and has started to write on a pillar.
          - say: >-
              They are all still staring, even the one with the chalk. You had half hoped that
              they would wake, but it is not that kind of stone.
        replies:
          take, pull: Sword, hand and knight are all one piece now.
          talk, ask: They are hanging on your words, as they will on everybody's.
          touch, knock, kiss: Cold, and accurate to the last eyelash.
          free, wake, heal: That will take a better wizard than this castle's, and a cart.
          push, break, attack, kick: He is somebody's son, and would go off like a dropped plate.
          hide, look behind: Behind them is the one place in the castle where nobody has ever been hurt.
      Gervase, Sir Gervase, piece of chalk, chalk, writing: &gervase >-
        The chalk on the pillar says, "Told not to look at her. Will just have a quick l". Sir Gervase has a kind, keen,
        untroubled face, and it has lost very little by being stone.
      locked door, lock, padlock, keyhole:
        when: { unset: medusa-dead }
        text: The padlock has no keyhole. When you put a finger on it, you can feel a slow pulse, and it is not yours.
        replies:
          open, unlock, pull, push, enter: That move is not possible. The door to the south is locked, and will stay so while Medusa lives.
          take, break, kick, pry: '"That tickles," says Medusa. It will hold for as long as she lives.'
          knock: '"He is out," says Medusa. "I am in."'
      gallery: The collection has been growing at the rate of about one knight a fortnight.
      pillars, pillar, columns: *gervase
      lights, light: They hang in the air, so that the collection can be seen to advantage.
    replies:
      listen:
        - when: { unset: medusa-dead }
          say: The snakes are discussing you.
        - say: It is as quiet as a gallery should be.
      smell: Stone dust, and the reptile house.

  - id: 6
    name: Crypt
    words: [tomb]
    art:
      setting: crypt
      light: gloom
      props: [candelabra, bones]
      staging:
        coffin: { x: 50, size: 1.05 }
        candles: { x: 37, pose: haunted }
        bones: { x: 4, y: 71 }
        drapes: { x: 93 }
        dracula: { x: 80, y: 90, size: 1.15 }
        princess: { x: 17, y: 95 }
        south: { pose: grand }
    exits:
      west: { to: 5, text: There is a door to your west. It is for the living. }
      south:
        to: 9
        needs: { set: dracula-dead }
        text:
          - { when: { unset: princess-met }, say: There is a door to your south. Someone beyond it is chiselling. }
          - { say: There is a door to your south. Nobody is behind it now. }
        blocked: That move is not possible. The door to the south is locked, and will stay so while Dracula lives.
    details:
      drapes, black drapes, curtains, window, nails:
        art: black-drapes
        text: Three layers of velvet, nailed down all round. It is night outside in any case, so sunlight will not save you.
        replies:
          open, pull, move, break, cut: They are nailed down, and there is nothing behind them but the night.
      candles, candelabra:
        art: candelabra
        text: They burn low and blue, and lean away from the coffin.
        replies:
          take: They are brass. He has been very thorough about that.
          extinguish, blow: The flames lie flat until you have finished, and get up again.
          combine, wave: You hold two in the shape of a cross. It does nothing but drip on your shoe.
      coffin, open coffin, casket, lid, lining:
        art: open-coffin
        text: >-
          It is lined with red silk and very well slept in. The handles are iron. You can see where the silver ones
          were wrenched off, by someone wearing thick gloves.
        replies:
          enter, sit, sleep: You have been working hard all night to stay out of one of these.
          open: It is open already.
          close:
            - { when: { unset: dracula-dead }, say: Shutting the coffin would only keep him up. }
            - { say: You leave it open. He has gone to bed on the floor. }
          search: Under the pillow is a thick manuscript, tied with black ribbon.
          knock:
            - { when: { unset: dracula-dead }, say: '"Come in," says Dracula, from habit.' }
            - { say: Nobody is in. }
      manuscript, ribbon, pillow, poems:
        text: >-
          It is called "To a Lady Behind a Door", and has four hundred and six verses. At the back he has made a list
          of rhymes for "artery". It is a short list, and has been cried on.
        replies:
          take: The princess has had it read to her already.
      handles, silk: Iron and silk. There is nothing silver anywhere in the room.
      locked door, lock, padlock, keyhole:
        when: { unset: dracula-dead }
        text: The padlock has no keyhole, and is as cold as its keeper. Somebody has stuffed the crack of the door with blanket, from the other side.
        replies:
          open, unlock, pull, push, enter: That move is not possible. The door to the south is locked, and will stay so while Dracula lives.
          take, break, kick, pry: '"It is attached to me," says Dracula. "So few things are."'
          knock, talk:
            - when: { carrying: dagger }
              say: The chiselling stops. "Have you got it?" says a voice. "Then why are you knocking?"
            - say: >-
                The chiselling stops. "If that is a knight, go home," says a voice. "If it is somebody who can read, you
                want the smithy. Do not touch him until you have been there."
          listen: Chip, chip, chip, and somebody counting in primes.
      crypt: It is dry, dark and quiet, which is all that its tenant asks.
      bones, skulls, skull:
        text: Earlier guests, who stayed for dinner. They were a captive audience, and several have their jaws open in a yawn.
        replies:
          take: They have been picked enough.
          talk: You knew none of them, Horatio.
    replies:
      listen:
        - when: { unset: dracula-dead }
          say: Beyond the locked door, someone is steadily scratching at a wall.
        - when: { unset: princess-met }
          say: The scratching goes on, to the south. She has been disappointed by noises before.
        - say: '"Nothing," says the princess. "Is it not lovely?"'
      smell: Cold earth and expensive hair oil.
      shout:
        - when: { unset: princess-met }
          say: '"I am perfectly well," calls a voice from the south, "and rather busy."'

  - id: 7
    name: Smithy
    words: [forge]
    ambience: draught
    art:
      setting: workshop
      light: gloom
      props: [barrels, shelves]
      staging:
        forge: { x: 62, size: 1.05 }
        anvil: { x: 32, y: 76, size: 1.1 }
        slate: { x: 32, y: 46, size: 1.1 }
        barrels: { x: 7 }
        shelves: { x: 88, y: 42 }
        princess: { x: 86 }
    exits:
      east: { to: 8, text: There is a door to your east. The smith took it at a run. }
    details:
      forge, ashes, furnace:
        art: forge
        text: It has been cold since midsummer. A few beads of silver gleam in the ashes, and half a coffin handle.
        replies:
          light, blow: There is no more silver, and the one thing worth making has been made.
          search: You find a scrap of the smith's notice. It says, "...never told me who it was FOR, and he has been so nice to my wife..."
          enter, climb: The chimney is four inches wide at the top. The smith checked.
      slate, order, last order, chalk, handwriting:
        art: slate
        text: >-
          It reads, in small, level handwriting: "One dagger, pure silver, long enough to reach the heart. For the
          wizard, in case the Count ever asks for a rise. Leave it on the floor, where anybody could find it." The
          wizard has initialled it, evidently without getting to the end.
        replies:
          rub, write, take: It is too good a piece of work to spoil.
      anvil:
        art: anvil
        text: It has taken a great many blows and learnt nothing from any of them. You think of Sir Gervase.
        replies:
          take, push, pull: You get it as far as not moving at all.
          knock, attack, kick, ring: It gives a pure, sweet A, which is more than has ever been heard from the crypt.
      beads, beads of silver, coffin handle, handle:
        text: So that is where the Count's handles went. What is left would not trouble a bat.
        replies:
          take: They have run into the brick. The rest of the silver is in the dagger.
      smithy, smith: The smith left in a hurry, by the look of it, and was wise to.
      barrels, barrel, shelves, jars, nails, water:
        text: Quenching water, and a great many kinds of nail. The jar marked DRAPES is empty.
        replies:
          open, search, take: Nails, all of them iron. The Count would use them for toothpicks.
          drink: It has had a great many hot horseshoes in it, and tastes of every one.
    replies:
      listen: The chimney moans a little, for something to do.
      smell: Soot and cold iron.

  - id: 8
    name: Study
    words: [library, wizard's study]
    ambience: draught
    art:
      setting: library
      light: candle
      props: [bookcase, rug]
      staging:
        books: { x: 22, size: 1.25 }
        blackboard: { x: 80, y: 42, size: 1.1 }
        desk: { x: 80, y: 74, size: 1.1 }
        rug: { x: 46 }
        princess: { x: 97, y: 92, facing: west }
    exits:
      north: { to: 5, needs: { set: medusa-dead }, text: There is a door to your north. It says KNOCK AND SHUT EYES. }
      west: { to: 7, text: There is a door to your west. Its handle is sooty. }
    details:
      books, shelves, bookcase:
        art: bookcase
        text: >-
          Most are about mathematics. One, "Staff and How to Keep Them", falls open at a well-thumbed page: "The
          vampire fears no steel. Keep something silver by you, and aim for the heart." The place is marked with a slip,
          in small, level handwriting: "Thought you should see this. One worries about you."
        replies:
          take: They are chained to the shelves. The wizard has lent books before.
          search, pull, move: You pull a likely one, in case of a secret passage. It is called "Why There Is No Secret Passage".
      slip, handwriting, bookmark: It says, "Thought you should see this. One worries about you." It is the hand that wrote the notice at the gate.
      blackboard, equations, board:
        art: blackboard
        text: >-
          The equations run left to right, then round the frame, and end in three exclamation marks. Somebody else has
          ringed line two and put "No". From there on the chalk has been pressed much harder.
        replies:
          rub: It is the only record of what she was locked up for.
          write: You add a small 7. It does no harm.
          solve: You get as far as seeing that the answer is probably not nine.
      desk, cluttered desk, clutter, cups, quill, tea, message:
        art: desk
        text: >-
          Under the cold cups of tea, a message has been cut into the wood. "Gone to the tower. Feed the monsters." The
          wizard's diary is propping up one leg.
        replies:
          search, open: You find eleven cups, and no two of them the same colour inside.
          drink, take: The tea has a skin on it that would make a pair of gloves.
          sit: His chair has gone with him. It had a cushion on it, to make him taller.
      diary, wizard's diary:
        text: |-
          You read it where it lies, with your cheek on the floor.
          "March. Took princess, to check proof. She says line two is wrong. Cell.
          April. Line two is wrong.
          May. She is bored, and has offered to do my letters and the mending. Knew she would come round.
          June. She is a treasure. Thinks of things that would never occur to me.
          September. Odd feeling of being got at. Shall go to the tower."
        replies:
          take, pull: Eleven cups of tea slide an inch towards your head. You leave it where it is.
      study: It is the one room in the castle that anybody has loved.
      rug, carpet:
        text: A path has been paced into it, from the desk to the blackboard and back.
        replies:
          look under, move, take: He has swept forty earlier versions of line two under it.
      sconces, sconce, candles: *sconces
    replies:
      listen: The tea is very quietly becoming something else.
      smell: Chalk, tannin and wounded pride.

  - id: 9
    name: Cell
    words: [prison, dungeon]
    art:
      setting: cellar
      light: gloom
      staging:
        bed: { x: 24, size: 1.1 }
        bars: { x: 52, y: 44 }
        tally marks: { x: 22, y: 48 }
        princess:
          - { when: { set: princess-met }, x: 68, y: 94, size: 1.1 }
          - { x: 68, y: 76, size: 1.1, facing: west, pose: sawing }
        north: { x: 88 }
    exits:
      north: { to: 6, needs: { set: dracula-dead }, text: There is a door to your north. It has had a great deal sung at it. }
    details:
      bed, narrow bed, blanket, leg:
        art: cot
        text: It has been neatly made. One leg is missing, and has been ground down into a very fair chisel.
        replies:
          sit, sleep, enter: '"It tips," says the princess. "You have to sleep diagonally, and think light thoughts."'
          search, look under: There is a pen, a needle, and a heap of the wizard's socks, each darned with a small, hard lump in the heel.
      pen, needle, socks: '"My arsenal," says the princess.'
      bars, window:
        art: barred-window
        text: Two of the five bars have been cut almost through. She had not been counting on you.
        replies:
          pull, break, cut, bend, open, push: '"Do not," says the princess. "If it comes out now, I shall have to think about it for the rest of my life."'
          look through: You can see the road, all the way to the hill. She will have watched every one of you come up it.
      tally marks, marks, scratches, wall:
        art: tally
        text: >-
          There are two hundred and twelve, in tidy bundles of five. Beside them, very small, a game of chess is
          written out in two columns, headed "Me" and "M". It is M to move.
        replies:
          count: '"Two hundred and twelve," says the princess. "But do check."'
          write: '"No," says the princess. "Today does not count."'
      game of chess, columns: It has been going on since June, and is dead level. M is very strong with her queen, and hard on knights.
      moonlight, moon: It is the only thing that has come and gone freely here.
      chisel:
        text: It is worn nearly to nothing, and has gone up her sleeve, in case you turn out to be no good.
        replies:
          take: '"Get your own bed," says the princess.'
      cell: It is eleven paces by nine. She has checked.
    replies:
      listen: For the first time in seven months, nobody is chiselling and nobody is singing.
      smell: Mortar dust, and a determined attempt at soap.

details:
  castle: It is large, cold and badly run.
  wizard: He is not at home, which is the first piece of luck you have had.
  king: He is at home, by the window, with the list.
  ceiling, roof: It is a long way up, and keeps most of the weather in.
  me, myself, self, yourself, I:
    - { when: { set: princess-met }, say: 'A hero, apparently. It feels much the same from inside.' }
    - { when: { set: medusa-dead }, say: 'You have outlasted every knight in the kingdom, and your knees have only just heard.' }
    - say: >-
        The palace's under-librarian, and the next name on the king's list after the knights. You cannot ride or fence.
        You do read things.
  floor, ground, flagstones: Cold flagstones, worn smooth by people going in. They are less worn going out.
  beams, beam, rafters, vault: Built to last, and getting on with it.
  walls, stonework: They are six feet thick, and have no secrets.

things:
  - id: egg
    name: golden egg
    short: egg
    words: [gold egg, treasure]
    in: 2
    art: egg
    worth: 500000
    text: It is solid gold and as big as your head. A jeweller would give you $500,000 and ask no questions.
    replies:
      eat, cook: It would be the dearest omelette in history, and you would break your teeth.
      break, open: It is gold all the way through.
      sit, hatch: You give it a minute, feeling broody. Nothing is going to hatch.
      shake, listen, knock: It makes the sound of half a million dollars, which is none at all.
      throw, kick, roll: It would go through the floor, and you have not seen a way to the cellar.
      rub, touch: It is still faintly warm. You glance at the nearest window.
      smell, taste: Gold, with a hint of goose.
      talk, kiss: You have known it a very short time, but you feel that it could make you happy.

  - id: shield
    name: magic shield
    short: shield
    words: [mirror, polished shield, reflection]
    in: 3
    art: shield
    text: >-
      It is polished as bright as a mirror, and no dust will settle on it. Anyone who glared at you while you carried
      this would get the look straight back.
    replies:
      rub: It could not be any brighter.
      wear, raise, wave: Having it in your bag is enough. When you ATTACK, you will have it out in time.
      search: Your own face looks back, a little pale. It does you no harm, but then you have only the usual hair.
      read, turn: On the back is stamped THIS SIDE TOWARDS HERO.
      knock, kick, break: It rings like a wine glass. It was never meant for stopping anything heavier than a look.
      throw: It would skim beautifully, once.
      sit, ride: If there were a slope in the castle, you would be tempted.
      talk: '"Who is the fairest of them all?" you ask. It shows you the best that it has to work with.'

  - id: chalice
    name: golden chalice
    short: chalice
    words: [gold chalice, cup, goblet, grail, treasure]
    in: 4
    art: chalice
    worth: 500000
    text: It is heavy gold, set with rubies, and worth $500,000. The stain at the bottom is probably wine.
    replies:
      drink, taste: It is empty, and considering who drank from it last, that is just as well.
      search: There is a dark red stain at the bottom. Wine, you tell yourself.
      read, turn: Round the foot it says, "To the Count, from the Village, in the hope that this will do instead."
      smell: It is not wine.
      rub: No genie comes, and nor does the stain.
      fill, pour: There is nothing in this castle that you would care to see in it.
      raise, wave: You drink to absent knights.
      throw, break: It has survived four hundred years of toasts, and a dent would cost you a house.

  - id: dagger
    name: silver dagger
    short: dagger
    words: [knife, blade]
    in: 7
    art: dagger
    text: It is pure silver, slim and very sharp. Along the blade runs a line of tiny engraved bats, each crossed out.
    replies:
      read: The smith's mark is on the hilt, and under it, "No offence."
      sharpen: You test the point, and spend a moment sucking your thumb. This is no castle to bleed in.
      rub: It comes up like moonlight. Somewhere, you feel, somebody has shivered.
      throw: You get one go at this, and you were never picked for games.
      eat, taste, kiss: You were told about that as a child.
      wear, raise, wave: Having it in your bag is enough. When you ATTACK, you will have it out in time.

  - id: proof
    name: piece of paper
    short: paper
    words: [proof, proof of P=NP, paper with the proof, page, sheet, treasure]
    in: 8
    art: paper
    worth: 1000000
    text: It is a proof that P=NP, complete on one side of one sheet. There is a prize of $1,000,000 for that.
    read: >-
      It sets out to show that any puzzle whose answer is easy to check is also easy to solve. You follow it as far as
      line two, which has been scraped out and rewritten in small, level handwriting. In the margin the wizard has put
      "Plenty of room here".
    replies:
      burn, break, cut: Mathematicians would hunt you to the ends of the earth.
      turn, look behind: The back says "milk, chalk, Gorgon food".
      fold, throw: It would make the most valuable dart in the world, and go straight out of a window.
      eat: It is hard enough to swallow as it is.
      write: You could put your name to it, but somebody would be sure to ask you a question.
      think: Checking it is easy. It is thinking of it that was hard, which you would have said was rather against it.

characters:
  - id: medusa
    kind: monster
    name: Medusa
    words: [gorgon, snakes, hair, gaze, head]
    proper: true
    pronoun: she
    in: 5
    art: medusa
    beaten: medusa-dead
    here:
      - when: { set: medusa-dead }
        say: The body of Medusa, turned to stone, is lying on the floor.
      - say: Medusa is waiting to kill you beside a locked door.
    text:
      - when: { set: medusa-dead }
        say: >-
          She is grey stone to the tip of the last snake. It is safe to look now, and you are the first who has ever
          done so twice. Under the surprise, she seems to have rather liked what she saw.
      - when: { carrying: shield }
        say: You study her in the shield. She has snakes for hair and eyes that turn flesh to stone, and she is taking great care not to look at what you are holding.
      - say: >-
          You look no higher than her shadow, which has snakes for hair. One glance from her turns flesh to stone.
          To attack her without something to throw that glance back would be the end of you.
    replies:
      say:
        - when: { unset: medusa-dead }
          say: '"It would sound so much more sincere," says Medusa, "if you looked at me."'
          again: The snakes repeat it to one another.
      talk:
        - when: { unset: medusa-dead }
          say: '"Look at me when you are speaking," says Medusa sweetly. You keep your eyes on the floor.'
          again:
            - '"Still the floor?" says Medusa. "It is not even a good floor."'
            - The snakes hush each other, so that she can hear you.
      ask:
        - when: { unset: medusa-dead }
          say: '"I could show you," says Medusa. "It is written on my face." You decline.'
          again:
            - '"I do not get out much. People tend to stay with me."'
            - She puts it to the snakes, and none of them knows.
      order:
        - when: { unset: medusa-dead }
          say: '"Say it to my face," says Medusa, "and I will consider it for as long as you like."'
          again: She waits, with every sign of pleasure, for you to look up.
      thank:
        - when: { unset: medusa-dead }
          say: '"Manners!" says Medusa. "I shall put you by the window."'
      kiss:
        - { when: { unset: medusa-dead }, say: '"With your eyes shut?" says Medusa. "How conventional. No."' }
        - { say: It is the first that she has had. One of the snakes gets it. }
      touch, tickle:
        - { when: { unset: medusa-dead }, say: 'You reach out, looking the other way. Something small and dry licks your finger, and you bring it back.' }
        - { say: 'The stone is still warm, like a wall in the evening.' }
      take, pull, push, move:
        - { when: { unset: medusa-dead }, say: '"I am not one of the exhibits," says Medusa.' }
        - { say: 'She cannot be picked up: she is half a ton of marble, and has been moved enough for one night.' }
      insult:
        - { when: { unset: medusa-dead }, say: '"Say that again," says Medusa, "and look as if you meant it."' }
      cut, cover:
        - { when: { unset: medusa-dead }, say: '"The last hairdresser is by the pillar," says Medusa. "I keep the umbrellas in him."' }
      listen:
        - { when: { unset: medusa-dead }, say: One of the snakes thinks that you will be a standing figure. The rest have money on crouching. }
      search:
        - { when: { unset: medusa-dead }, say: That would mean looking. }
        - { say: There is no key. There never was one but her. }
      sorry:
        - { when: { unset: medusa-dead }, say: '"In advance?" says Medusa. "How ominous. How nice."' }
        - { say: You say it. It seems to be the kind of thing that the room has been waiting for. }
      goodbye:
        - { when: { unset: medusa-dead }, say: '"See you," says Medusa.' }
    topics:
      yourself, Medusa, gorgon:
        ask: Who are you?
        say: '"A sculptor. I work from life, and very fast."'
        again: She is Medusa, the Gorgon, and the snakes are all her own.
      door, key, pass, let me through, unlock, open, trouble, move:
        ask: Will you let me through that door?
        say: >-
          "Over my dead body. That is not temper, it is how the lock works. But I never start anything, so do wander
          about. The other doors are nothing to do with me."
        again: The south door opens when she dies, and she will not strike first.
      statues, knights, stone, collection:
        ask: Who were all these knights?
        say: '"Early work. They will rush in with a sword and stare. I long for somebody who has thought about it."'
        again: They were knights, and they all looked her in the face.
      mirror, mirrors, reflection, shield, weakness, afraid, fear, kill, defeat, beat, advice, look:
        - when: { carrying: shield }
          ask: Would you like to see what I have in my bag?
          say: '"Is it a present?" The snakes have gone very quiet. "It seems to be rather shiny. No, I do not think I would."'
          again: She is keeping her eyes well away from your bag.
        - ask: Have you never seen your own face?
          after: statues
          say: >-
            "I have never seen my own face. I am told that it is arresting." The snakes exchange glances. "I had all the mirrors taken down. And that
            vulgar thing in the armoury, only it would not tarnish."
          again: She has had the mirrors taken down, and dislikes something in the armoury.
      princess, prisoner, girl:
        ask: Where is the princess?
        say: >-
          "Beyond the Count, to the east. We play chess through the corner of the wall. She is the only friend I have
          ever kept soft." The snakes droop. "It has been my move for a week. I do not want it to be over."
        again: The princess is beyond Dracula, to the east, and waiting for Medusa to move.
      chess, message, game, your move:
        ask: Can I take her a message?
        after: princess
        do: [{ set: move-given }]
        say: >-
          "You would have to get past me." She thinks about that, and for once the snakes are all looking the same way
          as she is. "Yes. Well. She should not be in there. Tell her, queen to bishop six. Tell her that I have
          thought about it."
        again: '"Queen to bishop six," says Medusa. "Do not make me say it again. I might see something better."'
      curse, why, work, job, lonely, happy, guard, evil:
        ask: Why do you work for the wizard?
        after: yourself
        say: >-
          "It said, 'Meet interesting people.'" She sighs, in forty voices. "And I do. I get as far as 'How do you'.
          Have you any idea what it is to have only ever seen one expression?"
        again: She took the post for the company, and has a good deal of it now.
      snakes, hair, snake:
        say: '"Forty, and all named. That is Hissy, that is Prudence, and the one looking at your ankle is new."'
        again: She washes them on Fridays, and cannot do a thing with them.
      kill me, hurt me, attack me, safe, first, harm:
        say: '"Only if you go for me. I keep my lids down for callers, but I do look up when I am charged at. Anybody would."'
        again: You are safe until you attack her, and, if you have thought about it, afterwards.
      friend, friends, peace, truce, spare, die, another way:
        say: >-
          "That is sweet. But there is the door, and there is the child behind it, and he has made me the lock." A snake
          wipes her cheek. "I have been through it all, and it comes out the same. Do it properly, that is all I ask."
        again: There is no other way. She has looked, and she is good at looking.
      behind the door, study, beyond, south:
        say: '"His study, and the smithy past that. I am guarding some sums and a knife."'
        again: The study and the smithy are behind her door.
      Gervase, Sir Gervase, chalk:
        say: '"I told him not to. I said it twice. He said, ''Not to what?'' and turned round."'
        again: She is fond of Sir Gervase, and dusts him first.
      notice, tapestry, handwriting, Perseus:
        say: '"I am told that it has been mended. She asked me so many questions about it, and I was flattered, and told her."'
        again: She does not hold the tapestry against anybody. It was very prettily done.
      goose, bird, feather, mews:
        say: '"She looked me straight in the eye, and hissed. Nothing happened. There is nothing in a goose to turn."'
        again: The goose has gone, and the snakes are still getting over it.
      Dracula, count, vampire, dagger, silver:
        say: '"We do not speak. He has no reflection, and is so smug about it. There is something in the smithy with his name on, behind my door."'
        again: There is something for Dracula in the smithy, behind her door.
      wizard, master, tower, proof:
        say: '"He interviewed me by post. He has gone to his tower, and the wages have gone with him."'
        again: The wizard is away at his tower, and has never once looked in.
      treasure, egg, chalice, gold:
        say: '"Help yourself. I like a figure to be holding something."'
        again: She has no use for treasure, which never looks at her.
      king, castle, home:
        say: '"Tell the king that I have enough knights now, and should like a bishop."'
        again: She has no quarrel with the king, who keeps her in materials.

  - id: dracula
    kind: monster
    name: Dracula
    words: [Count Dracula, count, vampire, cloak, fangs, heart]
    proper: true
    pronoun: he
    in: 6
    art: dracula
    beaten: dracula-dead
    here:
      - when: { set: dracula-dead }
        say: The body of Dracula is lying on the floor.
      - say: Dracula is waiting to kill you beside a locked door.
    text:
      - when: { set: dracula-dead }
        say: He has caught up with his age, all four hundred years of it. The cloak is still magnificent.
      - when: { carrying: dagger }
        say: He is tall, pale and beautifully dressed. He keeps glancing at your bag, and he has stopped smiling.
      - say: >-
          He is tall, pale and beautifully dressed, and he is looking at your neck. Nothing but silver through the
          heart will stop him. To attack him without it would be the end of you.
    replies:
      say:
        - when: { unset: dracula-dead }
          say: '"Do go on," says Dracula. "It makes your throat move."'
          again: He hangs on your every pulse.
      talk:
        - when: { unset: dracula-dead }
          say: '"Do stay for dinner," says Dracula. "I should so like to have you."'
          again:
            - '"You are still here," says Dracula, "and at such a nice temperature."'
            - He attends politely, to a point just below your ear.
      ask:
        - when: { unset: dracula-dead }
          say: '"I did not catch that," says Dracula. "Come closer. Loosen your collar."'
          again:
            - '"Four hundred years, and it has never once come up."'
            - He spreads his long hands. It is after his time.
      order:
        - when: { unset: dracula-dead }
          say: '"One does not instruct a count," says Dracula. "One invites him. Do invite me."'
          again: He smiles, a little at a time, and stays where he is.
      thank:
        - when: { unset: dracula-dead }
          say: '"So sweet," says Dracula. "I can always tell."'
      kiss:
        - { when: { unset: dracula-dead }, say: '"On the cheek?" says Dracula. "In my country we aim a little lower."' }
        - { say: It has been known to wake people. You do not risk it. }
      touch, tickle:
        - { when: { unset: dracula-dead }, say: 'It is like shaking hands with a tap. He keeps hold a moment too long, with one finger on your wrist.' }
        - { say: He is no colder than he was. }
      take, pull, push, move:
        - { when: { unset: dracula-dead }, say: '"Mind the cloak," says Dracula. "It is older than your country."' }
        - { say: 'He cannot be picked up, except with a brush. You leave him his floor.' }
      insult:
        - { when: { unset: dracula-dead }, say: '"Good," says Dracula. "Get angry. It brings it all to the surface."' }
      bite:
        - { when: { unset: dracula-dead }, say: '"Please," says Dracula. "Leave it to the profession."' }
      smell:
        - { say: 'Violets, over something that the violets are there for.' }
      search:
        - { when: { unset: dracula-dead }, say: '"I have nothing up my sleeves but bats."' }
        - { say: 'His pockets hold a comb, a throat lozenge, and no key.' }
      sorry:
        - { when: { unset: dracula-dead }, say: '"Never apologise to a meal, my mother used to say. I suppose that it works both ways."' }
      goodbye:
        - { when: { unset: dracula-dead }, say: '"Drop in for a bite," says Dracula, and has the grace to wince. "It is expected of one."' }
    topics:
      yourself, Dracula, count, vampire:
        ask: Who are you?
        say: '"Count Dracula. I had a castle of my own once, but the upkeep, and the peasants. Now I do doors."'
        again: He is Count Dracula, a vampire, and lets you see the teeth.
      door, key, pass, let me through, unlock, open, trouble, move:
        ask: Will you let me through that door?
        say: '"Alas, it opens only when I am dead. Properly dead, that is; we had a great deal of trouble with the locksmith."'
        again: The south door opens when he is properly dead.
      princess, prisoner, girl, scratching, chiselling:
        - ask: Have you hurt the princess?
          say: '"Hurt her? I sing to her, every night, through that door. She scratches at the wall for more."'
          again: The princess is behind his door, unbitten, and he believes her to be a great admirer.
      song, sing, singing, ballad, verse, manuscript, poem:
        ask: Might I hear the song?
        after: princess
        do: [{ set: song-heard }]
        say: |-
          "Nobody has ever asked." He puts one foot forward.
          "O maiden fair, O maiden pale,
          O do not think it odd
          If I should dwell in some detail
          Upon your lovely blod."
          He coughs. "It rhymes in the old country." Beyond the door, the chiselling has become frantic.
        again:
          - |-
            "O maiden, when the moon doth climb
            And owls begin to peck,
            I think about you all the time,
            Especially the neck."
          - '"The next four hundred are more personal," says Dracula. He is almost pink. "You are a wonderful audience. I shall hate to eat you."'
          - He hums it for you, with gestures.
      why, work, job, guard, evil, wages, rise:
        ask: Why do you work for the wizard?
        after: yourself
        say: >-
          "He promised me a knight a fortnight. And where does he put the Gorgon? In front." He picks at his cuff.
          "Seven months on mice. I have been thinking of asking for a rise."
        again: He was promised knights, and they have all been stone by the time that they got to him.
      age, old, how old, years:
        say: '"Four hundred and twelve. I put it down to staying out of the sun, and a liquid diet."'
        again: He does not look a day over dead.
      blood, neck, bite, bite me, kill me, hurt me, hungry, thirsty, safe:
        say: '"Not unless you strike me first. It is in my contract." He swallows. "It need not be hard. A tap would do."'
        again: He may not touch you until you attack him, and has been over the wording many times.
      coffin, bed, sleep, drapes, bats:
        say: '"It was my mother''s. I have had it let down twice."'
        again: He sleeps very well, thank you. Like the living.
      friend, friends, peace, truce, spare, die, another way:
        say: '"My dear, I have died once already, and it was the making of me. Do not give it a thought. You will not manage it."'
        again: He bears you no ill will, only an appetite.
      feast, banquet, dinner, guests, place card, hall:
        say: '"My welcome dinner. I only asked the lady on my left what she was having, and then said that I would have her."'
        again: He still goes in and sits there, some evenings, in case anybody comes back.
      knights, statues, Gervase, bones, skulls:
        say: '"I hear them come in, so full of iron. And then, clunk. It is like living over a bakery."'
        again: You are the first to reach him in a condition to be of use.
      mirror, reflection, shield:
        say: '"I have not seen myself since I was thirty. I go by the screams, and I gather that I have kept my looks."'
        again: Mirrors are nothing to him, and he is nothing to them.
      weakness, afraid, fear, kill, defeat, beat, advice, garlic, sunlight, stake, cross:
        - when: { carrying: dagger }
          ask: You have stopped smiling.
          say: '"It is nothing. A slight allergy. You would not care to leave that bag in the other room?"'
          again: He is keeping the coffin between himself and your bag.
        - ask: Is there nothing that you are afraid of?
          say: '"Garlic is a myth, and the sun is not due. Steel tickles. No, nothing. Nothing that is kept in this room."'
          again: Nothing that is kept in this room, he said, and glanced at the handles of his coffin.
      handles, silver, dagger, smithy, smith:
        - when: { carrying: dagger }
          say: '"I do not know what you mean," says Dracula, from rather further away.'
          again: He would rather not discuss silver while you are holding that bag.
        - ask: What happened to the handles of your coffin?
          after: weakness
          say: >-
            "They were silver. It is so ageing." He smooths his cloak. "The wizard had them melted down, and I have
            never been told into what. It is on the far side of Medusa, in any case."
          again: The silver was melted down into something, which is kept beyond Medusa's door.
      Medusa, gorgon:
        - when: { set: medusa-dead }
          ask: Medusa is dead.
          say: '"So that was the crash. Poor creature. I always told her that no good comes of having a reflection."'
          again: He will miss Medusa, though he never exactly saw her.
        - ask: What do you think of Medusa?
          say: '"Such a waste. All those nice young men, and one cannot get a tooth into any of them."'
          again: He considers Medusa a menace to the food supply.
      wizard, master, tower, proof:
        say: '"A mathematician. I tried him once, and it was like biting chalk."'
        again: The wizard has gone to his tower, and left no forwarding vein.
      treasure, egg, chalice, gold:
        say: '"The chalice is mine. I should rinse it."'
        again: You are welcome to the treasure, if you will stay to dinner.
      king, castle, home:
        say: '"I knew the king''s grandmother. Briefly."'
        again: He has always had a taste for royalty.

  - id: princess
    kind: companion
    name: princess
    words: [princess of CPeria, lady, girl, woman, prisoner, highness, crown, dress]
    pronoun: she
    in: 9
    art: princess
    here:
      - { when: { set: princess-met, in: 1 }, say: 'The princess is with you, as near to the gate as is polite.' }
      - { when: { set: princess-met, in: 2 }, say: 'The princess is with you, under the window.' }
      - { when: { set: princess-met, in: 6 }, say: 'The princess is with you, well away from the Count.' }
      - { when: { set: princess-met }, say: The princess is with you. }
      - say: The princess is here, chiselling at the window.
    text: >-
      She is entirely composed, and has brushed her hair for the occasion every night since March. She has ink on one
      hand, and on the other the blisters of someone who was going to get out anyway.
    replies:
      say:
        - say: '"Quite," says the princess. "Shall we walk while we agree?"'
          again: She nods, and lengthens her stride.
      take: '"I can walk, thank you," says the princess. She will follow wherever you go.'
      kiss:
        - say: '"Let us see how you get on with the rescue first," says the princess.'
          again: '"I have only just got out of one long engagement," says the princess.'
      attack: You came to rescue her. Besides, she looks as if she would win.
      free: She is free, and following you. All that is left is to lead her out by the west gate.
      touch: '"Yes, real," says the princess. "I have been wondering the same about you."'
      push, pull: '"I have been carried off once this year," says the princess.'
      insult: '"I have been serenaded by a vampire," says the princess. "You will have to do a great deal worse than that."'
      sorry: '"For being late? You are the only one who stopped to read. I make allowances."'
      bow: She returns it, to the inch, and a little mortar slides off her crown.
      smell: '"Seven months," says the princess, "and one jug. Think carefully."'
      listen: She is breathing like somebody who has been saving it up.
      search: '"One chisel," says the princess. "Next time, ask."'
      dance: '"At the gate," says the princess. "On the far side of it."'
      give: '"You keep it," says the princess. "You have the bag."'
      talk:
        - when: { in: 1 }
          say: '"West," says the princess. "Unless you have left any treasure lying about. I can wait one more minute."'
          again: She looks at the gate, and then at you, and then at the gate.
        - say: '"Talk as we go," says the princess. "You lead, and I will follow."'
          again:
            - '"Yes?" says the princess. "I am out of practice. I have been talking to a wall."'
            - She raises her eyebrows, and keeps walking.
      ask:
        - say: '"I have been in a cell since the spring," says the princess. "You will have to tell me."'
          again:
            - '"Ask me outside. I shall know a great deal more outside."'
            - She shakes her head, and some mortar falls out of it.
      order:
        - say: '"I have had two hundred days of being told," says the princess. "You do it, and I shall admire you."'
          again: She gives you a look that has been in the family for centuries.
      thank: '"I think that is my line," says the princess. "I was saving it for the drawbridge."'
      goodbye: '"Oh no you don''t," says the princess.'
    topics:
      yourself, herself, princess, her, cell, escape, bars, chisel, trouble, hurt, well:
        - when: { in: 9 }
          ask: Are you all right?
          say: '"Two hundred and twelve days. Another week and I would have met you on the road."'
          again: She is the princess of CPeria, and will be quite all right once she is on the other side of that door.
        - ask: How does it feel to be out?
          say: '"I keep turning round after four paces. Do not take it personally."'
          again: She is the princess of CPeria, she is perfectly well, and she would like to keep moving.
      way out, gate, exit, castle, advice, leave, way:
        - when: { in: 1 }
          ask: Are you ready?
          say: '"I have been ready since the spring. It is the big door, to the west, with the outside behind it."'
          again: She points west.
        - ask: Which way is out?
          say: '"Back to the gatehouse, and then west. I have had time to think about it."'
          again: Back to the gatehouse, and then west.
      wizard, tower, kidnap, kidnapped, why:
        ask: Why did the wizard take you?
        say: '"He wanted someone to check his proof. I found a mistake in line two, so he locked me up. A month later he came and asked me how to mend it."'
        again: She corrected his mathematics, and would do it again.
      time, days, pass the time, letters, mending, socks, bored:
        ask: How did you pass the time?
        say: >-
          "I made myself useful. I did his mending, and wrote his notices, and his place cards, and his orders to the
          smith." She looks at you sidelong. "He thought that it was very womanly."
        again: She did the wizard's mending and all his writing, and is waiting for you to catch up.
      handwriting, notice, tapestry, stitches, card, slate, clues, plan, acrostic, wrote:
        ask: So all those clues were yours?
        after: time
        do: [{ set: clues-credited }]
        say: >-
          "Every one. I spelt SHIELD down the side of the notice. I put it in the tapestry. I had the man order his own
          vampire's dagger. And then I sat and listened to fourteen knights walk past the lot." She lets out a long
          breath. "Thank you for noticing. It is the part that I had not been able to arrange."
        again: '"Go on, ask me again," says the princess. "I did not know how much I should enjoy it."'
      message, move, Medusa's move, Medusa's message, queen to bishop six, queen, bishop:
        ask: Medusa sent you her move.
        needs: { set: move-given }
        do: [{ set: move-told }]
        say: &her-move >-
          "Queen to bishop six? But that just gives me the..." She stops. "She never gave away a piece in her life. She
          knew how the lock worked, and she knew what I had been sewing." For a while she looks at the wall. "Well, I
          shall not take it. It can go on being my move."
        again: '"It is my move," says the princess. "I am thinking about it. I expect to be some years."'
      chess, game:
        - when: { set: move-given }
          say: '"She owed me a move. You have the look of somebody who has been given a message."'
          again: She is waiting to hear Medusa's move.
        - say: '"It was her move. She had been thinking for a week. I do wish that I knew what it was."'
          again: Nobody will ever know Medusa's move now, and it was a good game.
      song, ballad, verse, singing, manuscript:
        - when: { set: song-heard }
          ask: I asked Dracula to sing.
          say: '"I know. I heard you. I very nearly stopped being rescued."'
          again: She has decided to put it down to strain.
        - say: '"Four hundred and six verses. He rhymed ''jugular'' with ''hug you, la''."'
          again: She has been trying to forget it in order, and has got to verse nine.
      Gervase, Sir Gervase, chalk:
        say: '"He taught me to ride. He is the kindest man in the kingdom, and he once lost a fight with a deckchair."'
        again: She means to have Sir Gervase put right first, and then explain it to him slowly.
      goose, bird, cage, feather:
        say: '"She got out in July. I only mentioned, through the window, that bars are weakest in the middle."'
        again: She thinks of the goose as a pilot scheme.
      crown, tiara, dress, petticoat:
        say: '"This is my third best. The second best has a dent in it the shape of a wizard, and he kept it."'
        again: She would like her tiara back, if you are ever passing his tower.
      name, your name, called:
        say: '"I have eleven. Father did not like to offend an aunt. ''Princess'' is quicker, in an emergency."'
        again: She will tell you all eleven on the road, to pass the time.
      hungry, food, breakfast, eat, thirsty:
        say: '"Toast," says the princess. "I have thought about it so much that I am afraid it may be a disappointment."'
        again: She has decided on marmalade.
      librarian, me, think of me, hero, list:
        say: '"You are the one who sends me the overdue notices. I did hope that Father would get down to you."'
        again: She asked for somebody who reads, and is satisfied so far.
      proof, paper, P=NP, mistake:
        ask: Is the proof right now?
        after: wizard
        say: '"It is, I am sorry to say. Take it. It is worth the egg and the chalice together."'
        again: The proof is sound, and she would like it known who made it so.
      treasure, egg, chalice, gold, money:
        - when: { carrying: [egg, chalice, proof] }
          ask: I think that I have all the treasure.
          say: '"Egg, chalice, proof. Yes. You are the first hero I have met who could count."'
          again: That is all of it, and she is ready when you are.
        - ask: Is there anything worth taking?
          say: '"There is an egg in the mews, a chalice in the hall and a paper in the study. He owes me that much."'
          again: She ticks them off. The egg from the mews, the chalice from the hall, the paper from the study.
      Medusa, gorgon:
        - when: { in: 5 }
          ask: I am sorry about Medusa.
          say: She stands a moment by the stone face. "So that is what she looked like. She would have liked the pose."
          again: She straightens one of the snakes, and comes away.
        - say: '"We played chess through the wall. I told you how to kill her, and she was my best friend here. I have had time to find that both are true."'
          again: She rather liked Medusa, as a voice.
      Dracula, count, vampire:
        - when: { in: 6 }
          ask: Did Dracula trouble you?
          say: She looks across at him. "He sang. All night, every night. I cannot thank you enough."
          again: She hums two bars of it, so that you will understand.
        - say: '"A light baritone," she says, and shudders.'
          again: She does not wish to hear another note about Dracula.
      king, father, home, CPeria, reward:
        ask: What will the king say?
        say: '"Father will make a speech. You may wish that you had stayed with the vampire."'
        again: Her father will be grateful, at length.
      rescue, save, free, rescued:
        say: '"So I gathered," says the princess. "I am being rescued as hard as I can."'
        again: She is free, and it only remains to walk her out by the west gate.
      knights, statues:
        say: '"I heard each one go in. There was a war cry, and then a sort of clunk."'
        again: She is sorry about the knights, but they would not listen to advice through a door.
      marry, marriage, love, wedding:
        say: '"Let us see how we feel after breakfast."'
        again: She has taken it under advisement, where it is quite comfortable.
      shield, dagger:
        say: '"Keep it. It is the only thing in the castle that did what it was for."'
        again: She leaves the ironmongery to you.

rules:
  - on: attack medusa
    needs: { carrying: shield, unset: medusa-dead }
    do: [{ set: medusa-dead }]
    beats:
      - say: You shut your eyes and thrust out the magic shield.
        staging:
          player: &shield-bearer { x: 33, size: 1.1, pose: reaching }
          shield: &shield { on: player, size: 1.5 }
      - say: Medusa sees herself in it, for the first time in her life. "Oh," she says,
        sound: hiss
        closeUp: medusa
        staging: { player: *shield-bearer, shield: *shield, medusa: { pose: startled, motion: tremble } }
      - say: and turns to stone.
        closeUp: medusa
        flash: true
        staging: { player: *shield-bearer, shield: *shield, medusa: { pose: petrified } }
      - say: As she topples,
        staging:
          player: { x: 28, size: 1.1 }
          medusa: { x: 92.5, y: 80, size: 0.97, tilt: -92, pose: petrified }
      - say: the door to your south swings open.
        shake: true
        staging: { player: { x: 28, size: 1.1 } }

  - on: attack medusa
    needs: { unset: medusa-dead }
    end: dead
    beats:
      - say: You charge at Medusa, and look up to aim.
        staging: { player: &charging { x: 30, size: 1.1, tilt: 8, pose: reaching } }
      - say: Her eyes are a lovely green.
        sound: hiss
        closeUp: medusa
        staging: { player: *charging, medusa: { motion: sway } }
      - say: You make a very fine statue.
        flash: true
        staging: { player: { x: 32, size: 1.1, pose: petrified } }

  - on: attack dracula
    needs: { carrying: dagger, unset: dracula-dead }
    do: [{ set: dracula-dead }]
    beats:
      - say: Dracula spreads his cloak and swoops,
        sound: whoosh
        staging:
          player: { x: 28, size: 1.1 }
          dracula: { x: 70, y: 72, size: 1.35, tilt: -16, motion: hover }
      - say: and takes the silver dagger through the heart.
        flash: true
        staging:
          player: { x: 31, size: 1.1, pose: reaching }
          dagger: { on: player, x: 70, size: 1.1 }
          dracula: { x: 53, y: 92, size: 1.35, tilt: -8, pose: startled, motion: tremble }
      - say: He falls with a long, dusty sigh.
        staging:
          player: { x: 30, size: 1.1 }
          dracula: { x: 94, y: 82, size: 1, tilt: -86, pose: startled }
      - say: You pull the dagger free, and the door to your south swings open.
        staging:
          player: { x: 30, size: 1.1, pose: reaching }
          dagger: { on: player, x: 70, size: 1.1 }

  - on: attack dracula
    needs: { unset: dracula-dead }
    end: dead
    beats:
      - say: Dracula lets you hit him twice, out of good manners.
        staging: { player: { x: 67, size: 1.1, tilt: 6, pose: reaching, motion: tremble } }
      - say: Then he takes you by the collar and has his dinner.
        closeUp: dracula
        flash: true
        staging:
          player: { x: 73, y: 96, size: 1.1, tilt: -14, motion: tremble }
          dracula: { x: 81, y: 92, size: 1.5, tilt: -10 }

  # What the monsters make of things. The right weapon, shown or thrown, is an attack.
  - on: give shield to medusa
    needs: { unset: medusa-dead }
    say: '"Put it down somewhere," says Medusa, with her eyes screwed shut. "Face down." It will have to come as a surprise. ATTACK her.'
  - on: [give egg to medusa, show egg to medusa, give chalice to medusa, show chalice to medusa]
    needs: { unset: medusa-dead }
    say: '"Hold it a little higher," says Medusa. "And turn the wrist. Yes. Now, if you would just look up."'
  - on: give dagger to dracula
    needs: { unset: dracula-dead }
    say: '"You are too kind," says Dracula, from behind the coffin. "I could not possibly." He will have to be given it point first.'
  - on: [give shield to dracula, show shield to dracula]
    needs: { unset: dracula-dead }
    say: Dracula looks into the shield, and it shows the wall behind him. He straightens his tie by it, from memory.
  - on: [give chalice to dracula, show chalice to dracula]
    needs: { unset: dracula-dead }
    say: '"You have brought your own cup," says Dracula, much moved. "Keep it by you. I shall say when."'
  - on: [give egg to dracula, show egg to dracula]
    needs: { unset: dracula-dead }
    say: '"Is that breakfast?" says Dracula. "I have heard so much about it."'
  - on: [give proof to dracula, show proof to dracula]
    needs: { unset: dracula-dead }
    say: '"No, no," says Dracula. "It is a different Count who does numbers."'
  - on: [give anything to medusa, show anything to medusa, put anything on medusa]
    needs: { set: medusa-dead }
    say: She is looking at something else, and always will be.

  # What the princess makes of things.
  - on: [say bishop, say message]
    needs: { set: [move-given, princess-met], unset: move-told }
    do: [{ set: move-told }]
    say: *her-move
  - on: [give proof to princess, show proof to princess]
    say: >-
      She reads it through, and taps line two. "That is my correction. He has not even put a footnote." She hands it
      back. "You carry it. I shall do the explaining."
  - on: [give shield to princess, show shield to princess]
    say: She looks into it for the first time in seven months. "Oh," she says. "Well, it has had one death already tonight."
  - on: [give dagger to princess, show dagger to princess]
    say: She tries the balance, and hands it back. "I did not ask for the little bats. That was the smith's own idea."
  - on: [give egg to princess, show egg to princess]
    say: '"You keep it," says the princess. "But when we get outside, I should walk under the trees."'
  - on: [give chalice to princess, show chalice to princess]
    say: '"He used to gargle with that," says the princess, "before the high notes."'
  - on: after pick egg
    say:
      - { when: { set: princess-met }, say: '"Lift with the knees," says the princess.', again: '"Knees," says the princess.' }
      - { say: The bag takes it badly., again: The bag remembers it. }
  - on: after pick chalice
    say:
      - { when: { set: princess-met }, say: '"That will want boiling," says the princess.', again: She holds her skirt clear of it. }
      - { say: You pack it upside down., again: 'Upside down, as before.' }
  - on: after pick proof
    say:
      - { when: { set: princess-met }, say: '"Do not fold it on line two," says the princess.', again: She watches it all the way in. }
      - { say: 'By weight, it is much the best thing in the castle.', again: It is no heavier for being right. }
  - on: after pick shield
    needs: { unset: medusa-dead }
    say: [{ say: 'Two rooms away, the hissing falters.', again: You feel better for it. }]
  - on: after pick dagger
    needs: { unset: dracula-dead }
    say: [{ say: 'Somewhere in the castle a baritone, who has been practising scales, misses a note.', again: You feel better for it. }]
  - on: after drop shield
    needs: { unset: medusa-dead }
    say: It will do nothing for you down there.
  - on: after drop dagger
    needs: { unset: dracula-dead }
    say: It will do nothing for you down there.
  - on: [after drop egg, after drop chalice, after drop proof]
    needs: { set: princess-met }
    say: [{ say: '"That was a hospital," says the princess, "or two schools. But you know best."', again: 'She says nothing, in round figures.' }]
  - on: after wait
    say:
      - when: { set: princess-met }
        say: '"I have done some of this," says the princess. "It does not lead anywhere."'
        again: ['"Two hundred and twelve days," says the princess, "and a bit."', She has started to look at the wall as if it could do with a mark.]
      - when: { in: 5, unset: medusa-dead }
        say: '"You keep still beautifully," says Medusa. "Have you thought of taking it up?"'
        again: She is as good as her word, and starts nothing.
      - when: { in: 6, unset: dracula-dead }
        say: '"Take your time," says Dracula. "A good red should be allowed to breathe."'
        again: He can keep this up for centuries, and has.
  - on: sing
    say:
      - { when: { set: princess-met }, say: '"I have a chisel," says the princess.' }
      - { when: { in: 6, unset: dracula-dead }, say: 'Dracula comes in a third below you, with his eyes shut. Beyond the door somebody says, "Oh, not two of them."' }
      - { when: { in: 5, unset: medusa-dead }, say: 'The snakes rise, and sway. "Stop that," says Medusa. "It takes hours to get them down again."' }
      - { say: 'You try a few bars, for courage. Far off in the castle, a baritone hopefully takes up the tune.' , when: { unset: dracula-dead } }
      - { say: 'You try a few bars. Nobody joins in, and you are surprised to find that you mind.' }

  # The monsters say what they are, and that they will not strike first.
  - on: player enters 5
    needs: { unset: medusa-dead }
    say:
      - when: { carrying: shield }
        say: >-
          You get your eyes down just in time. "No sword," says Medusa. "How original. And what is that in the bag,
          catching the light?" She does not sound as though she needs telling.
        again: '"Still with us?" says Medusa. The snakes are all watching your bag.'
      - say: >-
          You get your eyes down just in time. "Do come in," says Medusa. "I never start anything. But attack me as you
          are, and I have a space for you by that pillar."
        again: '"Back again, and still nothing to show me," says Medusa. "Do not be brave. It sets so badly."'
  - on: player enters 6
    needs: { unset: dracula-dead }
    say:
      - when: { carrying: dagger }
        say: '"Good evening," says Dracula, and sneezes. "Forgive me. Is somebody wearing silver?"'
        again: Dracula has thought of several things to say, and says them to your bag.
      - say: >-
          "Good evening," says Dracula. "Be easy, I never bite until I am struck. But do strike. You have nothing on you
          that could hurt me, and I have not dined since March."
        again: '"Have you come to hit me?" says Dracula. "No silver? Oh, do."'

  - on: player enters 9
    needs: { unset: princess-met }
    do: [{ set: princess-met }]
    beats:
      - say: She looks you up and down, and puts away her chisel.
        staging: { player: &rescuer { x: 44, size: 1.1 } }
      - say: '"No armour," she says. "Oh, thank goodness. They have sent somebody who can read. You are late, but you are the first. Lead on."'
        closeUp: princess
        staging: { player: *rescuer, princess: { x: 69, y: 84, pose: arms-folded } }
      - say: The princess joins you, and will follow wherever you go.
        staging: { player: *rescuer, princess: { pose: waving, motion: hop } }

  # She has lived next to these rooms for seven months, and seen none of them.
  - on: player enters 9
    say: [{ say: '"I have seen this one," says the princess.', again: '"If you shut that door," says the princess, "I shall be the next monster."' }]
  - on: player enters 6
    needs: { set: princess-met }
    say:
      - when: { set: song-heard }
        say: She stops in front of Dracula. "You asked him to sing," she says to you. "I heard. Well, at least he died happy."
        again: &past-dracula She goes by on tiptoe, in case he has another verse in him.
      - say: She stops in front of Dracula. "So that is what it was coming out of," she says. "Not one more verse. Do you hear?"
        again: *past-dracula
  - on: player enters 5
    needs: { set: princess-met }
    say:
      - when: { set: move-given, unset: move-told }
        say: >-
          She kneels by Medusa, and looks her full in the face. "Hello," she says. "It was your move." It comes back to
          you that you were given a message.
        again: She glances at Medusa, and then at you. You still have that message.
      - say: >-
          She kneels by Medusa, and looks her full in the face, for as long as she likes. "Hello," she says. "I thought
          that you would be taller." When she gets up, she is brisk.
        again: ['She names the knights as she passes. "Lionel. Bors. The other Bors. Oh, Gervase."', She touches one stone snake on the head in passing.]
  - on: player enters 2
    needs: { set: princess-met }
    say:
      - when: { at: { egg: 2 } }
        say: She goes straight to the window, and breathes in for some time. "You have walked past half a million dollars," she says, without turning round.
        again: '"It is still there," says the princess. "The yellow thing."'
      - say: She goes straight to the window, and breathes in for some time. "So that is the other half of the sky," she says. "I had been going on calculation."
        again: She has a little more of the sky.
  - on: player enters 3
    needs: { set: princess-met }
    say:
      - say: '"Three weeks, that shield took me," she says, looking up at the tapestry. "And they have hung it behind a suit of armour."'
        again: She has found a dropped stitch, and is trying not to mind.
  - on: player enters 4
    needs: { set: princess-met }
    say:
      - say: She reads the place card, and then what is written in the dust. "I underlined it," she says. "I do not see what more I could have done."
        again: '"Is there really nothing to eat?" says the princess.'
  - on: player enters 7
    needs: { set: princess-met }
    say:
      - say: She reads the slate with quiet pride. Then she looks along the shelves. "Files," she says. "He had files. I have been using a bed."
        again: She is not speaking to the smithy.
  - on: player enters 8
    needs: { set: princess-met }
    say:
      - say: '"This is where I said no," she says, and looks over the blackboard. "Do you know, I would say it again. It is such a silly mistake."'
        again: She finds the chalk, and puts a second ring round line two.
  - on: player enters 1
    needs: { set: princess-met }
    say:
      - when: { carrying: [egg, chalice, proof] }
        say: She sees the gate, and the grass beyond it, and takes hold of your sleeve. "That is everything," she says. "West, please. I should like to be seen to walk."
        again: '"West," says the princess. "It is the one with the outside in it."'
      - say: >-
          She sees the gate, and the grass beyond it, and takes hold of your sleeve. "It only opens once," she says, "and
          you have not got all his treasure. I can bear it either way. But do decide."
        again: '"Now?" says the princess.'

  - on: player enters outside
    needs: { at: { princess: here } }
    end: won
    say: You lead the princess out through the gate.
    otherwise: { end: lost, say: You walk out through the gate. }

endingNotes:
  won:
    - - when: { carrying: [egg, chalice, proof] }
        say: You have brought out all two million dollars. The proof is published under her name, with a footnote for the wizard.
      - when: { carrying: proof }
        say: The proof is published under her name, with a footnote for the wizard. The prize buys you a longer ladder for the library, and the library.
      - when: { carrying: egg }
        say: The egg makes you rich, though you never again feel easy under an open sky. The proof stays where it was, and P and NP go on as before.
      - when: { carrying: chalice }
        say: The chalice, once boiled, makes you rich. The goose comes home to her egg, and has the whole castle to sit in.
      - say: You have brought out no treasure at all. The king cannot understand it, and has you watched. The princess thinks it the best compliment that she has had.
    - - when: { set: clues-credited }
        say: When they call on you to speak, you say that she rescued herself, and you carried the bag. It is taken for modesty by everybody but one.
      - say: The ballads say that you did it all by your own wits. She hears them with an odd smile, and waits all her life for you to ask about the clues.
    - - when: { set: move-told }
        say: Carts go back for the knights, and one for Medusa. She is set up in the rose garden, at a chessboard, where people look at her all day. Her queen is never taken.
      - when: { set: move-given }
        say: Carts go back for the knights, and one for Medusa. Years later you sit up in bed, and say, "Queen to bishop six."
    - - when: { set: song-heard }
        say: For the rest of your life you will catch yourself humming, and she will put down whatever she is holding until you stop.
    - 'But that is all to come. Just now she has the map open among the toast. "The wizard has a tower somewhere," she says. "I thought you might like to know."'
  lost:
    - - when: { set: dracula-dead }
        say: Both monsters were dead, and she was one door away. It takes her another week with the chisel. She passes you in the street, sometimes, and is perfectly civil.
      - when: { any: [{ carrying: egg }, { carrying: chalice }, { carrying: proof }] }
        say: What is in the bag buys you a large house. You find that you avoid the rooms with small windows.
      - when: { set: medusa-dead }
        say: You did get further than any knight. You mention this a good deal, in later life.
      - say: The king looks at your empty bag, and turns to the next name on his list. It is the boy who does the boots.
  dead:
    - - when: { in: 5, at: { shield: here } }
        say: Medusa has the shield swept up from beside your feet. It would have worked, too, if it had been in your bag.
      - when: { in: 5 }
        say: In her cell she hears the clunk, and shuts her eyes. "The armoury," she tells the wall. "I spelt it out. I did a picture."
      - when: { at: { dagger: here } }
        say: Dracula steps carefully round the dagger. It would have worked, too, if it had been in your bag.
      - say: Behind her door she hears it all, and then the song about it. "Silver," she tells the wall. "Past Medusa, in the smithy. I had it made specially."

journal:
  - { goal: Get past Medusa., met: medusa, done: { set: medusa-dead } }
  - { goal: Get past Dracula., met: dracula, done: { set: dracula-dead } }
  - { goal: Lead the princess out of the castle., met: princess }

amusing:
  - reading down the first letters of the notice?
  - following Sir Gervase's remarks from the gatehouse to the gallery?
  - reading the wizard's diary, and then asking the princess how she passed the time?
  - asking Medusa for a message, and delivering it?
  - asking Dracula for his song, twice? Or singing to him?
  - showing him the shield, or the proof?
  - knocking on the locked door in the crypt?
  - taking the princess to see the armoury, the hall and the smithy?
  - proposing to her?
  - sitting on the egg?
  - leaving with all $2,000,000, or with nothing at all?

verbs:
  - id: xyzzy
    words: [abracadabra, plugh]
    reply: A hollow voice says, "The wizard is away. Please leave your magic word after the gong." There is no gong.

hints:
  - for: shield
    clue: medusa
    nudge: Medusa's glance turns flesh to stone. Something bright might turn the glance back.
    goal: Fetch the magic shield from the armoury, east of the mews.
  - for: medusa-dead
    nudge: With the shield in your bag, Medusa has more to fear than you have.
    goal: Carry the shield to the gallery, and attack Medusa.
  - for: dagger
    clue: dracula
    nudge: Somebody has taken care to keep silver away from Dracula. There may be some beyond Medusa's door.
    goal: Fetch the silver dagger from the smithy, west of the study.
  - for: dracula-dead
    nudge: You have something silver, and Dracula has a heart.
    goal: Carry the dagger to the crypt, and attack Dracula.
  - for: princess-met
    nudge: Dracula was guarding that door for a reason.
    goal: Go south from the crypt, and meet the princess.
  - for: won
    nudge: The princess has seen enough of this castle.
    goal: Lead the princess back to the gatehouse, and leave by the west gate.

replies:
  score: Your score is {amount}, the worth of your bag.
  leaving-ends-game: The way out of the castle is {direction}, and taking it ends the game. Type {command} if you mean to go.
  exit-alone: EXIT by itself quits the program, and never means leaving the castle. To walk somewhere, give a direction.
  verb-on-item: You have read a good many adventures, and in none of them did it help to {verb} {thing}.
  verb-on-scenery: A knight would certainly try to {verb} {thing}. You have seen how the knights got on.
  verb-on-person: '"Is this part of the rescue?" says {thing}.'
  jump.alone: You jump. It is the most athletic thing that you have done since school, and the castle takes it calmly.
  sleep.alone: There is a coffin, a nest and a bed with three legs. You decide that you are not tired.
  pray.alone: You pray. It is a long way up from here, and you have the feeling of being fifteenth in a queue.
  dance.alone: You do the few steps that you learnt from a diagram.
  shout.alone: Your voice goes all round the castle, and comes back sounding as though it had seen something.
  hide.alone: Nothing here will come looking for you. That is the whole difficulty with this castle; one has to go to it.
  cry.alone: You allow yourself a short one, and feel ready to go on.
  think.alone: Two monsters, two locks, and somebody has been leaving things about for you to read.
  dig.alone: The floor is solid rock. The princess looked into that in April.
  climb.alone: The towers are only for show. The wizard took the stairs with him.
  laugh.alone: It comes out rather higher than you had planned.
  knock.scenery: You knock on {thing}. The castle is not at home.
  climb.scenery: You get one foot on {thing}, and remember that you are here because you are not a knight.
  burn.scenery: A librarian does not set fire to things. It is the first thing that they teach you.
  cut.scenery: You have spent your working life mending what other people have cut, and you let {thing} be.
  break.scenery: You could not break {thing} without leaving a note, and there is no time.
  eat.scenery: You had a sandwich on the drawbridge, and it will have to do.
  kiss.scenery: You are saving that, in case it should be called for later.
  talk.scenery: You whisper to {thing}, from professional habit. {They} keep{s} the rule of silence.
