format: 2
id: cloak
title: Cloak of Darkness
variables: { scuffs: { to: 2 } }
rooms:
  - id: foyer
    name: Foyer of the Opera House
    exits: { south: bar, west: cloakroom }
    replies: { north: You have only just got out of the rain. }
  - { id: cloakroom, name: Cloakroom, exits: { east: foyer } }
  - { id: bar, name: Bar, dark: { carrying: cloak }, exits: { north: foyer } }
things:
  - { id: cloak, name: black velvet cloak, in: bag, wearable: true, worn: true,
      text: Whatever light falls on it is never seen again. }
  - { id: hook, name: small brass hook, words: [peg], in: cloakroom, fixed: true,
      surface: true, text: It is screwed firmly to the wall. }
  - { id: message, name: message, words: [sawdust], in: bar, fixed: true,
      text: It is scratched in the sawdust. }
rules:
  - on: any command
    except: go
    needs: { dark: true }
    say: In this dark? You might disturb something.
    do: [{ add: 1, to: scuffs }]
  - on: any command
    except: north
    needs: { dark: true }
    say: You blunder about, and feel something being disturbed underfoot.
    do: [{ add: 2, to: scuffs }]
  - on: [drop cloak, put cloak on anything]
    needs: { not: { in: cloakroom } }
    say: This is no place to leave a good cloak.
  - { on: after put cloak on hook, do: [{ points: 1, for: tidiness }] }
  - on: [read message, examine message]
    needs: { atMost: { scuffs: 1 } }
    say: The letters are quite clear.
    do: [{ points: 1, for: reading }]
    end: won
    otherwise: { say: You can just make it out among your own footprints., end: lost }
