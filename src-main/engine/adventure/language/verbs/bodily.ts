import type { VerbEntry } from './verb';

/** The senses, and what a body does by itself. */
export const BODILY_VERBS: readonly VerbEntry[] = [
  {
    id: 'listen',
    words: 'listen hear eavesdrop hark overhear',
    passive: true,
    replies: {
      alone: 'You listen, and hear nothing new.',
      thing: 'You listen to {thing}, and learn nothing new.',
      person: '{Thing} might say more if you talked to {them}.',
      monster: 'You hear {thing} waiting. It is not a restful sound.',
      body: '{Thing} {is} perfectly quiet, which is how you prefer {them}.',
      self: 'Your heart is going rather fast.',
    },
  },
  {
    id: 'smell',
    words: 'smell sniff inhale breathe whiff scent',
    passive: true,
    replies: {
      alone: 'You sniff the air, and learn nothing new.',
      thing: '{Thing} smell{s} much as you would expect.',
      person: 'That would be hard to do politely.',
      monster: 'You can smell {thing} quite well enough from here.',
      self: 'You smell of a long day.',
    },
  },
  {
    id: 'taste',
    words: 'taste lick sample suck savour savor',
    replies: { thing: 'You decide that you can live without knowing the taste of {thing}.' },
  },
  {
    id: 'eat',
    words: 'eat bite chew swallow devour consume nibble gnaw munch gobble dine feast snack ingest',
    replies: {
      alone: 'You are too keyed up to eat.',
      thing: 'You are not hungry enough to try {thing}.',
      monster: '{Thing} may have been thinking the same about you.',
      body: 'You will never be that hungry.',
    },
  },
  {
    id: 'drink',
    words: 'drink sip gulp quaff swig slurp imbibe guzzle absorb',
    replies: { alone: 'You are not thirsty.', thing: 'You are not thirsty enough to try {thing}.' },
  },
  {
    id: 'sit',
    words: 'sit flop slump lie recline lean perch kneel crouch squat sprawl lounge stoop',
    passive: true,
    replies: {
      alone: 'You take the weight off your feet for a moment, then get up again.',
      item: '{Thing} would make a poor seat.',
      person: 'You keep {thing} company for a moment.',
      scenery: 'You try {thing} for comfort, but you have things to do.',
    },
  },
  {
    id: 'stand',
    words: 'stand rise arise step tread',
    phrases: ['get up'],
    akin: ['climb'],
    replies: { alone: 'You are on your feet already.', thing: 'Standing on {thing} would show you nothing new.' },
  },
  {
    id: 'sleep',
    words: 'sleep nap doze retire rest repose relax snooze slumber dream daydream faint swoon snore yawn',
    phrases: ['go to sleep', 'go back to sleep', 'take/have nap/rest/break'],
    shapes: ['WORDS'],
    replies: {
      alone: 'You could not sleep here if you tried.',
      any: 'You could not sleep here if you tried.',
    },
  },
  {
    id: 'wake',
    words: 'wake awake awaken rouse waken revive',
    replies: {
      alone: 'This is no dream, unfortunately.',
      self: 'This is no dream, unfortunately.',
      thing: '{Thing} {is} not the waking kind.',
      person: 'It will take more than that to get {thing} any more awake.',
      monster: '{Thing} {is} all too wide awake.',
      body: 'After the trouble you took?',
    },
  },
  {
    id: 'jump',
    words: 'jump leap hop skip spring vault bound hurdle pounce somersault cartwheel fall tumble',
    passive: true,
    replies: {
      alone: 'You jump, and come down where you started.',
      thing: 'Jumping would do nothing for {thing}, or for you.',
    },
  },
  {
    id: 'swim',
    words: 'swim dive wade float plunge drown splosh surface',
    replies: { alone: 'This is no time for a swim.', any: 'This is no time for a swim.' },
  },
  {
    id: 'fly',
    words: 'fly soar glide hover flutter',
    replies: { alone: 'You have never had the knack.', any: 'Neither you nor {thing} will be taking off.' },
  },
  {
    id: 'hide',
    words: 'hide duck dodge cower lurk crawl evade avoid skulk disguise sidestep smuggle',
    passive: true,
    replies: {
      alone: 'You make yourself small for a moment. It will not get the job done.',
      item: '{Thing} {is} safe enough without hiding.',
      scenery: 'Skulking by {thing} will not get the job done.',
      self: 'You make yourself small for a moment. It will not get the job done.',
      monster: '{Thing} know{s} exactly where you are.',
    },
  },
  {
    id: 'dance',
    words: 'dance waltz jig prance caper twerk exercise flex pose strut sway frolic cavort pace fidget',
    passive: true,
    replies: {
      alone: 'You manage a few steps, and are glad that no musicians saw.',
      thing: '{Thing} would make a poor partner.',
      person: 'Perhaps when this is over.',
      monster: '{Thing} would want to lead.',
    },
  },
  {
    id: 'sing',
    words: 'sing hum whistle croon yodel serenade warble recite carol',
    shapes: ['WORDS'],
    passive: true,
    replies: {
      alone: 'You {verb} for a while, and feel the better for it.',
      any: 'You {verb} for a while. {Thing} bear{s} it well.',
      self: 'You hum a little, for courage.',
    },
  },
  {
    id: 'shout',
    words:
      'shout yell scream call holler shriek bellow roar howl screech bark growl meow miaow hiss moo squawk squeak caw crow cluck chirp bleat neigh oink croak grunt woof hoot purr snarl quack',
    shapes: ['WORDS'],
    passive: true,
    replies: {
      alone: 'The noise rings round the place and dies away.',
      any: 'The noise rings round the place, and leaves {thing} unmoved.',
    },
  },
  {
    id: 'cry',
    words:
      'cry weep sob sigh moan groan wail whimper mourn grieve despair panic worry sulk pout frown scowl tremble shiver shudder complain grumble whine fret lament',
    passive: true,
    replies: {
      alone: 'You allow yourself a moment of that, and feel better for it.',
      any: 'You allow yourself a moment of that, and feel better for it.',
    },
  },
  {
    id: 'laugh',
    words: 'laugh smile grin giggle chuckle smirk cackle snicker cheer clap applaud celebrate rejoice gloat',
    passive: true,
    replies: {
      alone: 'It lifts your spirits a little.',
      any: 'It lifts your spirits a little.',
      monster: '{Thing} {does} not see the joke.',
    },
  },
  {
    id: 'nod',
    words: 'nod shrug wink blink bow curtsy curtsey salute squint glare blush',
    passive: true,
    replies: {
      alone: 'You do it rather well.',
      any: 'The gesture is lost on {thing}.',
      person: '{Thing} take{s} it in the spirit in which it was meant.',
    },
  },
  {
    id: 'sneeze',
    words:
      'sneeze cough spit burp belch hiccup fart vomit puke pee urinate poop sweat bleed drool gasp pant gargle smoke',
    replies: {
      alone: 'You master the urge.',
      any: 'You master the urge, and {thing} {is} spared.',
      self: 'You master the urge.',
    },
  },
  {
    id: 'heal',
    words: 'heal cure bandage treat nurse diagnose health medicate resuscitate inject',
    passive: true,
    replies: {
      alone: 'You are in perfect health, so far.',
      self: 'You are in perfect health, so far.',
      any: 'You know no cure for {thing}, or not one as simple as that.',
    },
  },
  {
    id: 'die',
    words: 'die perish suicide surrender yield resign',
    phrases: ['give up/in'],
    replies: { alone: 'Not yet. HINT will help if you are stuck.', any: 'Not yet. HINT will help if you are stuck.' },
  },
  {
    id: 'bearings',
    words: 'left right forward forwards ahead straight onward onwards fore aft port starboard',
    phrases: [
      'carry on',
      'keep going/walking/moving',
      'go/walk/move/turn/run/step left/right/forward/forwards/ahead/straight/on',
    ],
    replies: {
      alone: 'Here you find your way by the compass: NORTH, SOUTH, EAST or WEST. EXITS lists the ways that are open.',
    },
  },
];
