format: 2
id: castle
title: The Princess of CPeria
blurb: Nine rooms, two monsters, one princess. Go armed.
goal: You are the king's last hope. Find the princess, free her, and lead her out by the west gate.
bagHolds: 10
roomHolds: 5
score: { unit: dollars }
endingArt: { dead: cold-supper }

# The descriptions are in Rooms.txt, in this order.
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
        princess: { x: 72 }
    exits:
      east: 2
      south: 4
      west:
        to: outside
        kind: gate
        label: Leave the castle
        text:
          - when: { at: { princess: here } }
            say: There is a door to your west. It is the castle gate, and the way home.
          - say: There is a door to your west. It is the castle gate, and leaving by it ends the game.
    details:
      banner, rotten banner, flag:
        art: ragged-banner
        text: It shows the wizard's arms, a pointed hat above a closed door. The moths have had the motto.
      notice, sign, note, nail, nails:
        art: notice
        text: >-
          It reads: "TO HEROES. My Gorgon is in the gallery and my vampire is in the crypt. Neither will start
          anything, but both will finish it. Should you lose your nerve, the gate is behind you. It opens once."
      gate, castle gate, west gate, drawbridge, portcullis:
        - when: { at: { princess: here } }
          say: Beyond it lie the drawbridge, the road and home. Go WEST, and take her with you.
        - say: Beyond it lie the drawbridge and the road home. If you go WEST without the princess, you will have lost.
      wind, draught, breeze: It comes in by the gate, takes one look, and leaves by the arrow slits.
      arrow slits: They show thin slices of a dark night.
      gatehouse: It was built to keep armies out. Nobody thought to guard against one person with a bag.
      winch, chains, chain: The winch and its chains work the gate, and are rusted into their last decision.
      torches, torch: &torches Somebody keeps them burning. You would rather not meet whoever it is.
    replies:
      listen: The wind whistles. Somewhere deeper in the castle, something hisses back.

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
        princess: { x: 10 }
    exits: { east: 3, south: 5, west: 1 }
    notes:
      - - when: { unset: medusa-dead }
          say: A dry hissing comes from the south.
    details:
      straw, drift, nest, hay:
        art: straw
        text: It has been trodden into a nest as wide as a cartwheel.
        replies:
          search: You sift the straw, and find more straw.
      cage, bent cage, birdcage, bars:
        art: broken-cage
        text: The bars are as thick as your wrist, and have been bent outwards. You are glad to have missed it.
      feather, scorched feather:
        text: It is as long as an oar, and burnt at the tip. Goose, you would say, if geese came in that size.
        replies:
          take: It crumbles to ash at the edges when you touch it. You leave it be.
      mews: The wizard kept his birds here, until one of them outgrew it.
      hissing, hiss, sound:
        - when: { unset: medusa-dead }
          say: It sounds like a good many snakes in one small place.
        - say: It has stopped.
      window, windows, moon: They are open to the night, and somewhat scorched round the edges.
    replies:
      listen:
        - when: { unset: medusa-dead }
          say: Snakes, to the south. Dozens of them, all at about head height.
        - say: The hissing has stopped.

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
        princess: { x: 2 }
        torches: { x: 6, y: 42 }
    exits: { west: 2 }
    details:
      racks, weapon racks:
        art: empty-rack
        text: The knights who came before you took every sword and spear. It does not seem to have helped them.
      tapestry, old hero, hero, picture, Perseus:
        art: gorgon-tapestry
        text: >-
          A hero creeps up on a woman with snakes for hair. He is not looking at her. He is holding up a polished
          shield, and she is just about to look at that.
        replies:
          search: There is only wall behind it. The picture is the point.
      suit of armour, dented suit, armour, armor, helmet, halberd:
        art: armour
        text: It is rusted into a single piece, and was made for someone much shorter than you.
        replies:
          take, wear: It is rusted solid, and rusted to the floor.
      armoury, armory: It once equipped a hundred men, none of them well enough.
      crests, crest: They are the arms of families that have since run out of knights.
      torches, torch: *torches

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
    exits: { north: 1 }
    details:
      table, long table, feast, food, dust:
        art: feast
        text: >-
          The feast went to dust years ago. The place card at the head of the table says "Count Dracula", and under
          it someone has written "NO SILVER. He is very particular."
        replies:
          eat: You are some years too late for dinner.
          search: Under the table there is dust, and on it there is dinner, which is also dust.
      place card, card: It says "Count Dracula", and under that, "NO SILVER. He is very particular."
      plates, cutlery, knives, forks, spoons: Pewter plates and wooden spoons. There is not a scrap of silver on the table.
      cobwebs, webs, spiders:
        art: cobwebs
        text: Generations of spiders have worked on them. They are the only guests who have eaten well here.
      chandelier:
        art: chandelier
        text: It hangs by one chain and a great deal of cobweb. You stand a little to one side.
      hall, banqueting hall: It is a fine room, for anyone who likes to eat in silence.
      chairs, chair: Forty of them, and all but one thick with dust.
      window, windows: The moon looks in, and does not stay for dinner.
      sconces, sconce, candles: &sconces They are tallow, and have been burning for longer than tallow should.
    replies:
      smell: Dust, tallow, and the ghost of a roast.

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
        princess: { x: 29, y: 92 }
        south: { pose: grand }
    exits:
      north: 2
      east: 6
      south:
        to: 8
        needs: { set: medusa-dead }
        blocked: That move is not possible. The door to the south is locked, and will stay so while Medusa lives.
    details:
      statues, knights, stone knights, swords:
        art: statues
        text:
          - when: { unset: medusa-dead }
            say: >-
              No sculptor made these. Each has a sword raised and is looking Medusa full in the face. Not one of them
              thought to bring anything that she could see herself in.
          - say: They are all staring at the newest statue, which lies on the floor. You fancy that they look pleased.
      gallery: The collection has been growing at the rate of about one knight a month.
      pillars, pillar, columns: These, at least, were always stone.
      lights, light: They hang in the air, so that the collection can be seen to advantage.
    replies:
      listen:
        - when: { unset: medusa-dead }
          say: The snakes are discussing you.
        - say: It is as quiet as a gallery should be.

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
      west: 5
      south:
        to: 9
        needs: { set: dracula-dead }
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
      coffin, open coffin, casket, lid, lining:
        art: open-coffin
        text: >-
          It is lined with red silk and very well slept in. The handles are iron. You can see where the silver ones
          were wrenched off, by someone wearing thick gloves.
        replies:
          enter, sit, sleep: You have been working hard all night to stay out of one of these.
          open: It is open already.
          close: Shutting the coffin would only keep him up.
          search: Red silk, a little earth, and nothing that you want.
      handles, silk: Iron and silk. There is nothing silver anywhere in the room.
      crypt: It is dry, dark and quiet, which is all that its tenant asks.
      bones, skulls, skull: Earlier guests, who stayed for dinner.
    replies:
      listen:
        - when: { unset: dracula-dead }
          say: Beyond the locked door, someone is steadily scratching at a wall.
        - say: The candles sputter.
      smell: Cold earth and expensive hair oil.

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
    exits: { east: 8 }
    details:
      forge, ashes, furnace:
        art: forge
        text: It has been cold for years. A few beads of silver gleam in the ashes, too small to be worth picking out.
      slate, order, last order, chalk:
        art: slate
        text: >-
          It reads: "One dagger, pure silver, long enough to reach the heart. For the wizard, in case the Count ever
          asks for a rise."
      anvil:
        art: anvil
        text: It has taken a great many blows and learnt nothing from any of them.
        replies:
          take: You get it as far as not moving at all.
      beads, beads of silver: They are spatters from the smith's last job, and no bigger than pinheads.
      smithy: The smith left in a hurry, by the look of it, and was wise to.
      barrels, barrel, shelves, jars: Quenching water, and a great many kinds of nail.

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
        princess: { x: 6 }
    exits:
      north: { to: 5, needs: { set: medusa-dead } }
      west: 7
    details:
      books, shelves, bookcase:
        art: bookcase
        text: >-
          Most are about mathematics. One, "Staff and How to Keep Them", falls open at a well-thumbed page: "The
          vampire fears no steel. Keep something silver by you, and aim for the heart."
        replies:
          take: They are chained to the shelves. The wizard has lent books before.
      blackboard, equations, board:
        art: blackboard
        text: The equations run left to right, then round the frame, and end in three exclamation marks.
      desk, cluttered desk, clutter, cups, quill:
        art: desk
        text: Under the cold cups of tea, a message has been cut into the wood. "Gone to the tower. Feed the monsters."
        replies:
          search, open: You find eleven cups, and no two of them the same colour inside.
      study: It is the one room in the castle that anybody has loved.
      wizard: He is not at home, which is the first piece of luck you have had.
      rug, carpet: A path has been paced into it, from the desk to the blackboard and back.
      sconces, sconce, candles: *sconces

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
      north: { to: 6, needs: { set: dracula-dead } }
    details:
      bed, narrow bed, blanket:
        art: cot
        text: It has been neatly made. One leg is missing, and has been ground down into a very fair chisel.
      bars, window:
        art: barred-window
        text: Two of the five bars have been cut almost through. She had not been counting on you.
      tally marks, marks, scratches, wall:
        art: tally
        text: There are two hundred and twelve, in tidy bundles of five.
      moonlight, moon: It is the only thing that has come and gone freely here.
      chisel: It is worn nearly to nothing, and has earned its rest.
      cell: It is four paces by three. She has checked.

details:
  castle: It is large, cold and badly run.
  me, myself, self: The next name on the king's list, after the knights. You have at least brought a bag.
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
      sit: Nothing is going to hatch.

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
      search: Your own face looks back, a little pale.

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

  - id: dagger
    name: silver dagger
    short: dagger
    words: [knife, blade]
    in: 7
    art: dagger
    text: It is pure silver, slim and very sharp. Along the blade runs a line of tiny engraved bats, each crossed out.
    replies:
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
      It sets out to show that any puzzle whose answer is easy to check is also easy to solve, for which the mathematicians have long offered a million dollars. You follow it as far as the second line, which begins "Clearly". In the margin the wizard has put "Plenty of
      room here".
    replies:
      burn, break, cut: Mathematicians would hunt you to the ends of the earth.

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
        say: She is grey stone to the tip of the last snake, and looks thoroughly surprised.
      - when: { carrying: shield }
        say: You study her in the shield. She has snakes for hair and eyes that turn flesh to stone, and she has not noticed what you are holding.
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
    topics:
      yourself, Medusa, gorgon, snakes, hair:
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
            "I am told that it is arresting." The snakes exchange glances. "I had all the mirrors taken down. And that
            vulgar thing in the armoury, only it would not tarnish."
          again: She has had the mirrors taken down, and dislikes something in the armoury.
      princess, prisoner, girl:
        ask: Where is the princess?
        say: '"Beyond the Count, to the east. We chat through the wall. She is the only friend I have ever kept soft."'
        again: The princess is beyond Dracula, to the east.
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
    topics:
      yourself, Dracula, count, vampire, blood, coffin:
        ask: Who are you?
        say: '"Count Dracula. I had a castle of my own once, but the upkeep, and the peasants. Now I do doors."'
        again: He is Count Dracula, a vampire, and lets you see the teeth.
      door, key, pass, let me through, unlock, open, trouble, move:
        ask: Will you let me through that door?
        say: '"Alas, it opens only when I am dead. Properly dead, that is; we had a great deal of trouble with the locksmith."'
        again: The south door opens when he is properly dead.
      princess, prisoner, girl, scratching, singing:
        - ask: Have you hurt the princess?
          say: '"Hurt her? I sing to her, every night, through that door. She scratches at the wall for more."'
          again: The princess is behind his door, unbitten, and he believes her to be a great admirer.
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
      - when: { set: princess-met, in: 6 }
        say: >-
          The princess is with you. She steps over Dracula. "Not one more verse," she tells him.
      - when: { set: princess-met, in: 5 }
        say: >-
          The princess is with you. She stops by Medusa for a moment, and then by each of the knights.
      - when: { set: princess-met, in: 8 }
        say: >-
          The princess is with you. She looks at the blackboard, and corrects a sign.
      - when: { set: princess-met, in: 2 }
        say: >-
          The princess is with you. She stands under the open windows, and breathes in for some time.
      - when: { set: princess-met, in: 1 }
        say: >-
          The princess is with you. She has not taken her eyes off the gate.
      - when: { set: princess-met }
        say: The princess is with you.
      - say: The princess is here, chiselling at the window.
    text: She is thin, dusty and entirely composed, and has the blisters of someone who was going to get out anyway.
    replies:
      say:
        - say: '"Quite," says the princess. "Shall we walk while we agree?"'
          again: She nods, and lengthens her stride.
      take: '"I can walk, thank you," says the princess. She will follow wherever you go.'
      kiss: '"Let us see how you get on with the rescue first," says the princess.'
      attack: You came to rescue her. Besides, she looks as if she would win.
      free: She is free, and following you. All that is left is to lead her out by the west gate.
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
      yourself, herself, princess, her, cell, escape, bars, chisel, trouble:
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
        say: '"He wanted someone to check his proof. I found a mistake, so he locked me up. He has mended it since."'
        again: She corrected his mathematics, and would do it again.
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
        - say: '"She was not so bad. We talked through the wall. It was the only way one could."'
          again: She rather liked Medusa, as a voice.
      Dracula, count, vampire:
        - when: { in: 6 }
          ask: Did Dracula trouble you?
          say: She steps over him, not very high. "He sang. All night, every night. I cannot thank you enough."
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
        again: She has only just got out of one long engagement.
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
      - say: Medusa sees herself in it, has just time to be offended,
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

  - on: [give proof to princess, show proof to princess]
    say: >-
      She reads it through, and taps line two. "That is my correction. He has not even put a footnote." She hands it
      back. "You carry it. I shall do the explaining."

  - on: player enters 9
    needs: { unset: princess-met }
    do: [{ set: princess-met }]
    beats:
      - say: She looks you up and down, and puts away her chisel.
        staging: { player: &rescuer { x: 44, size: 1.1 } }
      - say: '"You are late," she says, "but you are the first. Lead on."'
        closeUp: princess
        staging: { player: *rescuer, princess: { x: 69, y: 84, pose: arms-folded } }
      - say: The princess joins you, and will follow wherever you go.
        staging: { player: *rescuer, princess: { pose: waving, motion: hop } }

  - on: player enters outside
    needs: { at: { princess: here } }
    end: won
    say: You lead the princess out through the gate.
    otherwise: { end: lost, say: You walk out through the gate. }

journal:
  - { goal: Get past Medusa., met: medusa, done: { set: medusa-dead } }
  - { goal: Get past Dracula., met: dracula, done: { set: dracula-dead } }
  - { goal: Lead the princess out of the castle., met: princess }

amusing:
  - asking Medusa about Dracula, and Dracula about Medusa?
  - talking to either monster with the right thing in your bag?
  - asking Dracula about the king?
  - reading the proof, and then asking the princess what was wrong with it?
  - proposing to the princess?
  - talking to her in the gallery, and in the crypt, on the way out?
  - sitting on the egg, or drinking from the chalice?
  - closing the coffin?
  - leaving with all $2,000,000?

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
