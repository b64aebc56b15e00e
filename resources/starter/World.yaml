# This file says what is in your world and what happens there. A line that starts with # is a note to you.
# Indent with spaces, never with tabs. Put "quotation marks" round any text that holds a colon or a #.

format: 2
id: starter
title: A World of Your Own
goal: You have inherited an old house, and somewhere in it a fortune. Find it.

# The player starts in the first room. Rooms.txt describes each room, on a line that starts with its id.
rooms:
  - id: hall
    name: Dusty Hall
    art: { setting: hall, light: candle, props: [portrait, cobwebs] }
    exits:
      north: garden # An exit works one way, so the garden needs its own to lead back.

  - id: garden
    name: Walled Garden
    art: { setting: garden, light: day, props: [fountain, tree] }
    exits:
      south: hall

# "in" is where a thing starts, and "text" is what EXAMINE says. What is "fixed" cannot be carried.
things:
  - id: key
    name: brass key
    in: garden
    art: key
    text: A small brass key, with a sea chest stamped on its bow.

  - id: chest
    name: sea chest
    in: hall
    fixed: true
    container: true
    locked: true
    key: key # It now unlocks, opens and holds things with no rule.
    art: chest
    here: A sea chest stands against the wall.
    text: It is bound with iron, and has a small brass lock.

# A rule says what happens "on" a command, or "after" one that works by itself.
rules:
  - on: after open chest
    say: But the bottom is false, and under it is a heap of gold.
    do: [{ points: 10, for: the-chest }]
    end: won

# HINT works without these, but your own words are better.
hints:
  - for: key
    nudge: A lock has a key, and people hide keys out of doors.
    goal: Fetch the brass key from the garden.
