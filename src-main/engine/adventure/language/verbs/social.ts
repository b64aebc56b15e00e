import { always, type VerbEntry } from './verb';

/** Dealings with other people. */
export const SOCIAL_VERBS: readonly VerbEntry[] = [
  {
    id: 'say',
    words:
      'say answer reply respond utter whisper mutter murmur mumble state declare announce exclaim pronounce mention explain comment remark report quote suggest name guess boast brag',
    shapes: ['WORDS', 'WORDS to X'],
    passive: true,
    replies: {
      words: 'You say it aloud. Nothing comes of it.',
      thing: '{Thing} {does} not answer.',
      person: '{Thing} listen{s}, and take{s} that in.',
      monster: '{Thing} did not come here for conversation.',
    },
  },
  {
    id: 'hello',
    words: 'hello hi hey greetings howdy hullo yo ahoy',
    phrases: ['good morning/afternoon/evening/day'],
    shapes: ['there'],
    assumes: 'character',
    akin: ['talk'],
    passive: true,
    replies: { alone: 'Hello. LOOK shows where you are, and HELP what you can do.' },
  },
  {
    id: 'goodbye',
    words: 'goodbye bye farewell goodnight dismiss',
    passive: true,
    replies: {
      alone: 'If you are going, EXIT quits and SAVE keeps your place.',
      person: 'You take your leave of {thing}.',
      any: 'You are not done with {thing} yet.',
    },
  },
  {
    id: 'yes',
    words:
      'yes y yeah yep ok okay sure agree accept confirm approve reject object no nope nah disagree refuse decline deny maybe perhaps nevermind nothing none alright dont',
    phrases: ['never mind'],
    ...always('Very well. What would you like to do?'),
  },
  {
    id: 'thank',
    words:
      'thank thanks praise compliment congratulate flatter encourage comfort console reassure soothe calm forgive befriend trust welcome appease pacify acknowledge congratulations congrats thx ty cheers',
    shapes: ['you', 'X for WORDS'],
    passive: true,
    replies: {
      alone: 'You are very welcome.',
      thing: 'Your kind words are wasted on {thing}.',
      person: '{Thing} seem{s} to like you a little better for it.',
      monster: 'Kind words will not soften {thing}.',
      self: 'You are doing as well as anyone could.',
    },
  },
  {
    id: 'bless',
    words: 'bless gesundheit',
    shapes: ['you'],
    akin: ['thank'],
    passive: true,
    replies: { alone: 'Your good wishes can do no harm.', any: 'Your good wishes can do {thing} no harm.' },
  },
  {
    id: 'apologise',
    phrases: ['sorry/apologise/apologize about/for WORDS', 'sorry/apologise/apologize to X about/for WORDS'],
    words: 'apologise apologize sorry excuse pardon confess repent admit',
    passive: true,
    replies: {
      alone: 'No harm done.',
      person: '{Thing} {does} not hold it against you.',
      any: 'You owe {thing} no apology.',
    },
  },
  {
    id: 'kiss',
    words:
      'kiss hug embrace cuddle love marry woo flirt seduce court propose romance snuggle smooch adore date wed nuzzle peck',
    replies: {
      thing: 'You are not that fond of {thing}.',
      person: 'You and {thing} hardly know each other.',
      monster: 'It would be a short romance.',
      body: 'It is rather late for that.',
      self: 'You are fond enough of yourself already.',
    },
  },
  {
    id: 'insult',
    words:
      'insult taunt abuse offend irritate terrify shock alarm surprise interrupt nag pester harass mock tease threaten scold provoke intimidate scare frighten startle annoy challenge accuse blame berate rebuke discipline punish shoo bully heckle defy hate argue ridicule spank boo evict torture torment',
    replies: {
      alone: 'You think of something cutting, and save it for later.',
      thing: '{Thing} take{s} it without flinching.',
      person: '{Thing} {has} heard worse, and {is} not moved.',
      monster: '{Thing} meant to kill you already.',
      self: 'Do not be so hard on yourself.',
    },
  },
  {
    id: 'swear',
    words: 'swear curse damn drat bother blimey hell crap shit fuck bugger ugh argh wtf',
    ...always('Quite so. HINT may help.'),
  },
  {
    id: 'persuade',
    words:
      'persuade convince appeal insist advise remind amuse entertain impress attract divert inspire contact introduce beg plead coax urge implore charm trick fool deceive distract lure tempt entice bluff recruit hire invite warn teach train tame request demand promise reason alert blackmail lecture',
    akin: ['talk'],
    replies: {
      alone: 'You will have to say whom you mean to work on.',
      thing: '{Thing} {is} deaf to argument.',
      person: 'Words alone will not sway {thing}, though you could ASK {them} about something.',
      monster: '{Thing} {has} made up {their} mind about you.',
    },
  },
  {
    id: 'buy',
    words:
      'buy sell pay trade barter purchase bribe swap exchange haggle bargain spend rent shop rob mug pickpocket auction redeem',
    shapes: ['WORDS'],
    replies: {
      alone: 'To buy anything you must first pay: GIVE the money to someone, or PUT it in something.',
      thing: 'You find no way to {verb} {thing} just now.',
      person: 'If you have something for {thing}, GIVE it to {them}.',
      monster: '{Thing} {is} not interested in money.',
    },
  },
  {
    id: 'feed',
    words: 'feed serve nourish milk',
    replies: {
      thing: 'If you have something for {thing}, say what, and where to PUT it.',
      person: 'If you have something for {thing}, GIVE it to {them}.',
      monster: 'You are trying not to.',
    },
  },
  {
    id: 'free',
    words: 'free rescue liberate aid assist help unleash emancipate',
    shapes: ['X'],
    phrases: ['set X free', 'let X out'],
    replies: {
      thing: 'You find no way to {verb} {thing} as simply as that.',
      person: 'The best that you can do for {thing} is to get on with what you came for.',
      monster: 'It is not {thing} who needs help here.',
      self: 'HELP lists the commands, and HINT gives a nudge.',
    },
  },
  {
    id: 'pray',
    words: 'pray worship meditate wish hope sacrifice preach believe',
    phrases: ['make wish', 'calm down'],
    ...always('You feel a little steadier. The rest is up to you.'),
  },
];
