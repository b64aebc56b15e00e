# One of everything that the window has to show.
format: 2
id: ferry
title: The Ferryman's Supper
goal: The ferryman is stranded on the island with no supper.
rooms:
  - id: kitchen
    name: Kitchen
    art: { setting: kitchen, light: fire }
    exits:
      north: { to: jetty, door: door }
      down: { to: cellar, kind: ladder, door: trapdoor }
  - id: cellar
    name: Cellar
    dark: true
    art: { setting: cellar, props: [barrels, cobwebs] }
    exits:
      up: { to: kitchen, kind: ladder, door: trapdoor }
      east: { to: vault, kind: arch }
  - { id: vault, name: Vault, dark: true, art: { setting: crypt }, exits: { west: { to: cellar, kind: arch } } }
  - id: jetty
    name: Jetty
    art: { setting: courtyard, light: moon }
    exits:
      south: { to: kitchen, door: door }
      east: { to: island, kind: path, needs: { aboard: boat, wearing: cloak }, blocked: You need a boat and a cloak. }
  - { id: island, name: Island, art: { setting: garden, light: moon, props: [tree] } }
things:
  - { id: table, name: table, in: kitchen, fixed: true, surface: true, text: It is scrubbed white. }
  - { id: lamp, name: lamp, in: table, switch: off, light: true, text: It is full of oil. }
  - { id: basket, name: basket, in: table, container: true, text: It is a supper basket. }
  - { id: bread, name: bread, in: basket, edible: true, text: It is today's. }
  - { id: apple, name: apple, in: table, edible: true, text: It is a russet. }
  - { id: hook, name: hook, in: kitchen, fixed: true, surface: true, holds: 1, text: It is brass. }
  - { id: cloak, name: cloak, in: hook, wearable: true, text: It keeps out the spray. }
  - { id: door, name: oak door, door: true, locked: true, key: key, text: It has a large keyhole. }
  - { id: trapdoor, name: trapdoor, door: true, text: It has a ring to lift it by. }
  - { id: chest, name: chest, in: cellar, fixed: true, container: true, open: false, text: It is proof against mice. }
  - { id: cheese, name: cheese, in: chest, edible: true, text: It is ready. }
  - { id: bottle, name: bottle, in: chest, text: It is cider. }
  - { id: box, name: tin box, in: vault, container: true, open: false, text: It rattles. }
  - { id: key, name: iron key, in: box, text: It is as long as your hand. }
  - { id: boat, name: boat, in: jetty, fixed: true, container: true, vehicle: [jetty, island], text: It hardly leaks. }
  - { id: rope, name: rope, in: boat, text: It is tarred. }
  - { id: beacon, name: beacon, in: jetty, fixed: true, switch: off, light: true, text: It guides boats home. }
characters:
  - id: ferryman
    kind: bystander
    name: ferryman
    pronoun: he
    in: island
    text: He looks hungry.
    topics:
      boat: { ask: How did you lose your boat?, say: '"Granny knot."' }
      supper:
        ask: Would you like some supper?
        needs: { at: { cheese: basket }, carrying: basket }
        say: He would.
        end: supper
endings:
  supper: { result: won, title: Bread and Cheese, text: "You eat it together, and watch the moon go down." }
