import type { VerbEntry } from './verb';

/** Doing things to things, by hand. */
export const HANDLING_VERBS: readonly VerbEntry[] = [
  {
    id: 'put',
    words:
      'put place insert set lay position stick stuff slot fit install load stow stash store pack hang drape prop wedge stack pile replace add lodge slip tuck cram balance assign arrange embed transfer suspend situate nestle p',
    shapes: ['X in/into/on/onto/under/inside Y', 'X in with Y'],
    phrases: [
      'hold X under/over/against/near/beneath Y',
      'drop/leave/lower/hide/lean/rest/push/slide/dip/slap/pop X in/into/on/onto/inside/under/down/against Y',
    ],
    holds: true,
    needsSecond: 'on',
    replies: {
      scenery: '{Thing} {is} staying where {they} {is}.',
      pair: 'You find no good place for {thing} there.',
      'to-person': '{Other} would rather you kept {thing}.',
      'to-monster': '{Other} will not stand still for that.',
    },
  },
  {
    id: 'give',
    words: 'give offer hand present donate lend deliver grant bestow share provide supply submit award gift',
    shapes: ['X to Y', 'Y X'],
    phrases: [
      'pass/return/bring/feed/serve X to Y',
      'feed/bribe/pay/tempt/lure Y with X',
      'feed/pay/serve/pass/bring/toss/throw/send/slip Y X',
      'tempt/lure/coax/entice Y down/out/over/away with X',
      'coax/entice Y with X',
    ],
    holds: true,
    needsSecond: 'to',
    replies: {
      pair: 'You find no way to hand {thing} to {other} here.',
      'to-person': '{Other} would rather you kept {thing}.',
      'to-monster': '{Other} cannot be bought off with {thing}.',
      'to-body': 'It is too late to give {other} anything.',
      'to-self': 'A kind thought, and you accept.',
    },
  },
  {
    id: 'show',
    words: 'show display exhibit reveal demonstrate flash flaunt',
    shapes: ['X to/at Y', 'Y X'],
    phrases: ['point/aim/wave/hold/raise/shine X at/to/toward/towards Y', 'hold up X to Y', 'hold X up to Y'],
    holds: true,
    needsSecond: 'to',
    replies: {
      pair: 'You hold {thing} up to {other}. Nothing comes of it.',
      'to-person': 'You show {thing} to {other}, and get a polite look.',
      'to-monster': 'It would take more than {thing} to distract {other}.',
      'to-body': 'It is too late to impress {other}.',
    },
  },
  {
    id: 'throw',
    words: 'throw toss hurl fling lob chuck pitch heave launch sling bowl juggle bounce yeet punt',
    holds: true,
    replies: {
      item: 'You weigh {thing} in your hand and think better of it. DROP is gentler.',
      scenery: '{Thing} {is} not something that you can throw.',
      'to-monster': 'That would only annoy {other}, and leave you without {thing}.',
      'to-person': 'That is no way to treat {other}.',
    },
  },
  {
    id: 'search',
    words: 'search raid rummage root ransack rifle frisk probe sift scour comb forage delve',
    phrases: [
      'look/l/peer/peek/feel/reach/check in/inside/into/under/underneath/beneath/behind/below X',
      'what is/are in/inside/on X',
      'what/whats in/inside/on X',
    ],
    akin: ['examine'],
    passive: true,
    replies: {
      alone: 'A look round shows only what is in plain sight. To SEARCH more closely, name one thing at a time.',
      thing: 'You find nothing more.',
      person: 'You find nothing on {thing} that you could help yourself to.',
      body: 'You search the body of {thing}, briefly. There is nothing on it that you want.',
      self: 'All that you have is in your bag. INVENTORY lists it.',
    },
  },
  {
    id: 'look-through',
    phrases: ['look/l/peer/peek/gaze/squint/see through/out X', 'look/l/peer/peek out of X'],
    akin: ['search', 'examine'],
    passive: true,
  },
  {
    id: 'close',
    words: 'close shut slam seal cork zip',
    replies: { thing: 'There is nothing to be gained by closing {thing}.' },
  },
  {
    id: 'lock',
    words: 'lock bolt bar latch padlock barricade',
    replies: { thing: 'You have no reason to lock {thing}.' },
  },
  {
    id: 'push',
    words: 'push press shove nudge depress click ram barge bump',
    akin: ['shift'],
    replies: { item: 'You push {thing} an inch, to no effect.', scenery: 'You lean on {thing}. Nothing gives.' },
  },
  {
    id: 'pull',
    words: 'pull tug yank lug heft drag haul tow jerk wrench stretch extract reel',
    phrases: ['draw X', 'draw back X'],
    akin: ['shift'],
    replies: { item: 'You tug at {thing}. Nothing comes loose.', scenery: 'You haul on {thing}. Nothing gives.' },
  },
  {
    id: 'shift',
    words:
      'move shift slide budge roll dislodge displace rearrange disturb adjust straighten ease angle reposition realign align orient redirect relocate manoeuvre maneuver scoot',
    phrases: ['clear X', 'clear away/out X', 'clear X away/out', 'clear X with/using Y'],
    akin: ['push', 'pull'],
    replies: {
      item: 'You move {thing} a little, and learn nothing by it.',
      scenery: '{Thing} {is} best left where {they} {is}.',
    },
  },
  {
    id: 'raise',
    words: 'raise hoist elevate uplift winch',
    phrases: ['hold up/out X', 'hold X up/out'],
    akin: ['pull', 'shift'],
    replies: {
      item: 'You hold {thing} high for a moment. Nobody cheers.',
      scenery: 'You cannot raise {thing}.',
      body: 'It took trouble enough to lay {thing} low.',
    },
  },
  { id: 'lower', words: 'lower sink dangle', replies: { thing: 'You find no way to {verb} {thing} by hand.' } },
  {
    id: 'turn',
    words:
      'turn twist rotate spin crank revolve swivel screw unscrew twirl dial flip invert reverse tighten tune overturn pivot swirl',
    phrases: ['point/aim/turn/swing/move X elsewhere', 'point/aim/turn/swing/move X somewhere else'],
    akin: ['wind'],
    replies: {
      alone: 'You turn right round, and are where you were.',
      item: 'You turn {thing} this way and that, and find no new side to {them}.',
      scenery: 'You try to turn {thing}, and nothing comes of it.',
    },
  },
  {
    id: 'dial',
    phrases: [
      'dial/enter/key/press/input NUMBER',
      'dial/enter/key/press/input NUMBER on/in/into X',
      'dial/turn/set/spin/twist/rotate X to NUMBER',
    ],
    replies: { words: 'That number does nothing here.', any: '{Thing} {does} not answer to that number.' },
  },
  { id: 'wind', words: 'wind coil unwind', akin: ['turn'], replies: { thing: 'You find no way to wind {thing}.' } },
  {
    id: 'switch-on',
    words: 'activate start switch enable toggle trigger boot power flick reset reboot',
    phrases: ['turn/switch/power on X', 'turn/switch/power X on', 'restart X', 'fire/power/start up X'],
    akin: ['burn'],
    replies: { thing: 'You find no way to set {thing} going.' },
  },
  {
    id: 'switch-off',
    words: 'deactivate stop halt disable disarm jam unplug cancel defuse silence mute hush',
    phrases: ['turn/switch/shut/power off X', 'turn/switch/shut X off'],
    akin: ['extinguish'],
    replies: {
      alone: 'You stand still for a moment.',
      thing: 'You find no way to {verb} {thing}.',
      monster: 'It will take more than asking to stop {thing}.',
    },
  },
  {
    id: 'touch',
    words:
      'touch feel stroke pat pet caress finger fondle reach poke prod tickle scratch pinch massage grope jab palpate fumble dab',
    passive: true,
    replies: {
      alone: 'You feel much as you did a moment ago.',
      thing: '{Thing} feel{s} just as {they} look{s}.',
      person: '{Thing} put{s} up with it.',
      body: '{Thing} {is} cold, and will stay so.',
      self: 'All present and correct.',
    },
  },
  {
    id: 'rub',
    words:
      'rub clean burnish cleanse swab sponge polish wipe wash scrub dust brush sweep buff shine rinse mop tidy dry scrape vacuum erase groom bathe launder sand',
    replies: {
      alone: 'Cleanliness can wait until this is over.',
      item: 'You give {thing} a rub with your sleeve. No genie appears.',
      scenery: 'It would take a week to get {thing} clean, and you did not come to keep house.',
      self: 'You brush off the worst of it.',
    },
  },
  {
    id: 'shake',
    words: 'shake rattle jiggle wiggle wobble rock jostle agitate waggle jingle',
    replies: {
      item: 'You shake {thing}. Nothing falls out.',
      scenery: 'You try to shake {thing}, and mostly shake yourself.',
    },
  },
  {
    id: 'wave',
    words: 'wave swing brandish flourish flap fan signal beckon gesture point aim motion',
    passive: true,
    replies: {
      alone: 'You wave. It is good for the arm.',
      item: 'You flourish {thing} in fine style, to no effect.',
      scenery: '{Thing} {does} not wave back.',
      person: '{Thing} notice{s}, and wait{s} to see what you will do next.',
      monster: 'You have {their} full attention already.',
    },
  },
  {
    id: 'squeeze',
    words: 'squeeze squash crush wring compress bend fold crumple crinkle scrunch flatten mash knead grind mould mold',
    replies: { thing: '{Thing} {is} more use in the shape that {they} {has}.' },
  },
  {
    id: 'knock',
    words: 'knock tap rap bang pound drum hammer',
    replies: {
      alone: 'You knock on the nearest hard surface, for luck.',
      thing: 'You {verb} on {thing}. Nothing comes of it.',
    },
  },
  {
    id: 'kick',
    words: 'kick stamp stomp trample trip',
    akin: ['break'],
    replies: {
      alone: 'You stamp your foot. It helps a little.',
      thing: 'You would hurt your foot more than {thing}.',
      monster: 'A kick would only start a fight. If you want one, ATTACK.',
    },
  },
  {
    id: 'break',
    words:
      'break smash shatter crack wreck demolish snap tear rip shred split bust ruin damage crash collapse mangle spoil rend crunch vandalise vandalize dismantle disassemble sabotage topple burst pop puncture fracture',
    replies: {
      item: '{Thing} {is} worth more to you whole.',
      scenery: 'Breaking {thing} would make a great deal of noise and no progress.',
      monster: 'If you mean to fight {thing}, ATTACK.',
    },
  },
  {
    id: 'pry',
    words: 'pry prise prize lever force jemmy jimmy',
    akin: ['open', 'unlock'],
    replies: { thing: 'You can get no purchase on {thing}.' },
  },
  {
    id: 'tie',
    words:
      'tie attach fasten bind knot connect join link hook tether lash strap secure clip pin glue tape nail chain plug hitch clamp buckle wire couple staple rope affix solder weld splice braid',
    symmetric: true,
    akin: ['combine'],
    replies: {
      thing: 'To fasten {thing}, say what to.',
      pair: 'Fastening {thing} to {other} would improve neither.',
    },
  },
  {
    id: 'untie',
    words:
      'untie detach unclip unpin unstick unclog unblock unfasten loosen disconnect unhook undo unbind unchain unravel separate divide isolate unlink untangle unbuckle unassign',
    akin: ['free'],
    replies: { any: 'You find no way to {verb} {thing}.' },
  },
  {
    id: 'combine',
    words: 'combine mix merge blend stir assemble meld fuse unite whisk',
    symmetric: true,
    akin: ['put', 'tie'],
    replies: {
      thing: 'You {verb} {thing} a little, and nothing comes of it.',
      pair: '{Thing} and {other} are better apart.',
    },
  },
  {
    id: 'cover',
    words:
      'cover wrap mask bundle conceal block muffle shroud obscure enclose surround veil blindfold smother obstruct gag',
    replies: {
      thing: 'There is no need to hide {thing} from view.',
      self: 'You would be no safer for not seeing what was coming.',
    },
  },
  {
    id: 'uncover',
    words: 'uncover unveil expose peel unmask unpack',
    akin: ['search', 'open'],
    replies: { thing: 'You bring nothing new to light.' },
  },
  {
    id: 'wear',
    words: 'wear don lace wield equip ready dress clothe arm unsheathe',
    phrases: ['put/try/slip on X', 'put/try/slip X on'],
    holds: true,
    replies: { item: '{Thing} will do as much for you in your bag.', scenery: '{Thing} would not suit you.' },
  },
  {
    id: 'remove',
    words: 'remove doff undress strip disrobe unequip sheathe holster eject',
    phrases: ['take off X', 'take X off'],
    akin: ['pick'],
    replies: {
      alone: 'Better not: you may have to meet someone.',
      item: 'You are not wearing {thing}. PICK and DROP will move {them}.',
      scenery: '{Thing} {is} staying where {they} {is}.',
    },
  },
];
