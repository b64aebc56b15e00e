import type { VerbEntry } from './verb';

/** Crafts, tools, fire and water. */
export const WORKING_VERBS: readonly VerbEntry[] = [
  {
    id: 'cut',
    words:
      'cut slice chop carve saw sever snip trim prune hack cleave shave whittle shear dice mow pierce prick drill bore chisel chip dissect amputate skin graze',
    replies: { thing: 'Cutting {thing} would only spoil {them}.', monster: 'If you mean to fight {thing}, ATTACK.' },
  },
  {
    id: 'sharpen',
    words: 'sharpen hone whet file',
    replies: { thing: '{Thing} {is} as sharp as {they} will ever need to be.' },
  },
  {
    id: 'burn',
    words: 'burn light ignite kindle torch scorch singe incinerate char relight illuminate stoke',
    phrases: ['set fire/light to X', 'set X on fire', 'set X alight/ablaze'],
    replies: { thing: 'There is nothing to be gained by putting a flame to {thing}.' },
  },
  {
    id: 'extinguish',
    words: 'extinguish douse snuff quench dim unlight darken',
    phrases: ['put/blow/snuff out X', 'put/blow/snuff X out'],
    replies: { thing: 'You decide to leave {thing} as {they} {is}.' },
  },
  {
    id: 'heat',
    words: 'heat preheat reheat warm melt thaw defrost smelt incubate hatch dissolve',
    akin: ['burn'],
    replies: {
      thing: 'There is no need to {verb} {thing} just now.',
      self: 'You rub your arms, and feel a little warmer.',
    },
  },
  {
    id: 'cool',
    words: 'cool chill freeze',
    replies: { alone: 'You keep perfectly still. Nothing else changes.', thing: 'Cooling {thing} would not help.' },
  },
  {
    id: 'cook',
    words: 'cook boil bake fry roast toast grill brew simmer poach stew steam season salt distil distill ferment',
    akin: ['heat'],
    replies: { alone: 'This is no time to be cooking.', thing: 'No recipe that you know calls for {thing}.' },
  },
  {
    id: 'pour',
    words:
      'pour empty spill tip tilt drain sprinkle splash spray squirt drip scatter spread smear flush decant upend drizzle',
    holds: true,
    akin: ['put'],
    replies: {
      item: 'You think better of pouring anything out of {thing} here.',
      scenery: '{Thing} {is} not something that you can pour.',
      pair: 'Pouring {thing} there would do {other} no good.',
    },
  },
  {
    id: 'fill',
    words: 'fill refill fuel refuel replenish dip dunk immerse submerge',
    phrases: ['top up X', 'top X up', 'top up X from/with/at Y', 'top X up from/with/at Y'],
    symmetric: true,
    replies: {
      thing: 'You see no need to {verb} {thing} just now.',
      pair: 'You try {thing} and {other} together, and nothing comes of it.',
    },
  },
  {
    id: 'water',
    words: 'water wet soak drench flood moisten dampen irrigate baptise baptize dilute',
    replies: { thing: '{Thing} would be no better wet.' },
  },
  {
    id: 'oil',
    words: 'oil grease lubricate wax butter anoint',
    replies: { thing: 'Oiling {thing} would only make {them} slippery.' },
  },
  {
    id: 'dig',
    words: 'dig excavate shovel burrow tunnel mine unearth exhume rake hoe plough',
    replies: {
      alone: 'You see nowhere that is worth digging.',
      thing: 'You find no way to dig at {thing} just now.',
    },
  },
  {
    id: 'plant',
    words: 'plant sow bury grow cultivate inter',
    akin: ['put'],
    replies: {
      thing: '{Thing} would not come up in spring.',
      body: 'There is no time for a funeral, and there would be no mourners.',
    },
  },
  {
    id: 'mend',
    words:
      'mend fix piece repair patch sew renew rectify rewire stitch darn rebuild reassemble renovate knit weave calibrate crochet',
    replies: { thing: 'You see no way to {verb} {thing} as things stand.' },
  },
  {
    id: 'make',
    words:
      'make build create craft construct fashion compose devise generate produce manufacture form shape sculpt erect prepare design forge',
    shapes: ['WORDS'],
    replies: {
      any: 'You cannot simply {verb} {thing}. Try it a step at a time, such as PUT one thing IN another.',
      words: 'You cannot simply {verb} that. Try it a step at a time, such as PUT one thing IN another.',
    },
  },
  {
    id: 'write',
    words:
      'write draw sketch paint scribble inscribe engrave mark sign copy doodle etch trace label note type print colour color encode edit record tag',
    shapes: ['WORDS', 'WORDS on/in X'],
    replies: {
      words: 'You see no way to {verb} that just now.',
      alone: 'Your memoirs can wait until you know how they end.',
      any: 'You leave {thing} unmarked and unrecorded.',
    },
  },
  {
    id: 'measure',
    words: 'count measure weigh compare test estimate tally value price gauge',
    passive: true,
    replies: { alone: 'You count to ten, and feel calmer.', any: 'You size {thing} up. EXAMINE would tell you more.' },
  },
  {
    id: 'shoot',
    words: 'shoot fire blast zap bomb detonate explode snipe gun reload nuke',
    replies: { alone: 'Shooting would not help just now.', any: 'Shooting {thing} would not help.' },
  },
  {
    id: 'ring',
    words: 'ring ding chime toll sound clang peal buzz honk',
    replies: { alone: 'You would need something to ring.', thing: 'You get no useful sound out of {thing}.' },
  },
  {
    id: 'play',
    words: 'play strum perform practise practice rehearse toot fiddle gamble bet wager deal shuffle',
    replies: {
      alone: 'You are playing already.',
      thing: 'You find no way to play {thing} just now.',
      monster: '{Thing} play{s} for keeps.',
    },
  },
  {
    id: 'blow',
    words: 'blow puff inflate deflate pump exhale',
    akin: ['play'],
    replies: { alone: 'You puff out your cheeks.', thing: 'You blow on {thing}, and raise a little dust.' },
  },
  {
    id: 'ride',
    words:
      'ride drive race steer row paddle sail pilot pedal accelerate brake park land gallop saddle navigate dock anchor',
    replies: { alone: 'To go anywhere, give a direction.', thing: '{Thing} will not take you anywhere.' },
  },
  {
    id: 'trap',
    words: 'trap capture snare ensnare cage net lasso arrest imprison bait fish corner restrain handcuff kidnap',
    replies: {
      alone: 'Nothing is biting.',
      thing: 'You find no way to {verb} {thing} like that.',
      person: 'It will take a better plan than that to hold {thing}.',
    },
  },
  {
    id: 'reflect',
    words: 'reflect mirror dazzle blind focus',
    akin: ['attack'],
    replies: {
      alone: 'You reflect for a moment. HINT may do more for you.',
      thing: 'There is nothing to be gained by playing tricks with light on {thing}.',
      monster: 'That is a kind of attack, and you would need the right thing for it.',
    },
  },
  {
    id: 'defend',
    words: 'defend deflect parry shield guard protect resist withstand brace babysit',
    replies: {
      alone: 'You stay on your guard.',
      any: 'You keep a wary eye on {thing}.',
      monster: '{Thing} will not strike first. The first move is yours: ATTACK, when you are ready.',
      self: 'You stay on your guard.',
    },
  },
  {
    id: 'tamper',
    words:
      'tamper tinker meddle interact modify configure control access customise customize upgrade improve enhance enlarge shrink expand extend increase decrease reduce shorten widen convert delete disinfect sterilise sterilize infect poison filter refine harden soften recycle decorate tweak mess experiment boost empower',
    replies: { thing: 'You fiddle with {thing} for a while, and leave {them} as you found {them}.' },
  },
  {
    // For a verb that no row has.
    id: 'improvise',
    replies: {
      any: 'You see no way to {verb} {thing} like that.',
      'to-person': '{Other} cannot think what you mean by it.',
    },
  },
  {
    id: 'magic',
    words:
      'cast spell spells enchant conjure summon invoke bewitch hex chant incant dispel banish exorcise transform teleport levitate hypnotise hypnotize xyzzy plugh plover abracadabra shazam alakazam vanish disappear resurrect petrify transmute scry magic',
    shapes: ['WORDS'],
    replies: {
      alone: 'The air waits politely for a real magician.',
      any: 'You know no magic that would work on {thing}.',
    },
  },
  {
    id: 'machine',
    words:
      'photograph photo film phone telephone text email login logon log logout download upload program interface google tweet radio transmit scroll recharge sync post mail send',
    shapes: ['WORDS'],
    replies: {
      alone: 'You see no way to do that here.',
      any: 'You see no way to {verb} {thing} here.',
    },
  },
];
