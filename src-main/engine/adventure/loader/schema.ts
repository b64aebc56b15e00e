import * as z from 'zod';
import { DIRECTIONS } from '../language/directions';
import { ENDING_SCENES, EXIT_KINDS, FIGURES, ICONS, LIGHTS, MOTIONS, POSES, PROPS, SETTINGS } from '../model/artNames';
import { AMBIENCES, BEAT_SOUNDS, THEMES } from '../model/soundNames';
import { appearance, hotspots, icon } from './pictureSchema';

export const WORLD_FORMAT = 2;

const id = z.union([
  z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u, 'must be an id: one word of letters, digits, - and _'),
  z.int().min(0),
]);
const ids = z.union([id, z.array(id)]);
const sentence = z.string().min(1);
const words = z.array(sentence).describe('Other names that a player may type.');
const picture = sentence.describe('A PNG or JPEG file in this folder, shown in place of the drawing.');
const points = z.int().min(0);

const value = z.union([z.string(), z.int(), z.boolean()]);
const values = z.record(z.string(), z.union([value, z.array(value).min(1)]));
const places = z.record(z.string(), id);

const idConditions = {
  in: ids.describe('The player is in this room, or in one of these.'),
  carrying: ids.describe('All of these are carried: in the bag, worn, or inside something that is.'),
  without: ids.describe('None of these is carried.'),
  carryingOnly: ids.describe('Nothing is carried but these. With an empty list, nothing at all.'),
  set: ids.describe('All of these flags are set.'),
  unset: ids.describe('None of these flags is set.'),
  open: ids.describe('All of these are open.'),
  closed: ids.describe('All of these are closed.'),
  locked: ids.describe('All of these are locked.'),
  unlocked: ids.describe('None of these is locked.'),
  switchedOn: ids.describe('All of these are on.'),
  switchedOff: ids.describe('All of these are off.'),
  wearing: ids.describe('All of these are worn.'),
  aboard: ids.describe('The player is in or on this vehicle.'),
  running: ids.describe('All of these fuses have been started, and have not run out.'),
};

const simpleConditions = z
  .strictObject({
    ...idConditions,
    at: places.describe('Each is at its place: a room, here, bag, nowhere, a character, a container or a surface.'),
    notAt: places.describe('No thing or character is at the place given for it.'),
    allAt: places.describe('Every thing of each kind is at the place given for it.'),
    is: values.describe('Each variable has this value, or one of these.'),
    isNot: values.describe('No variable has a value given for it.'),
    atLeast: z.record(z.string(), value).describe('Each variable has this value or more.'),
    atMost: z.record(z.string(), value).describe('Each variable has this value or less.'),
    dark: z.boolean().describe('The player cannot see.'),
  })
  .partial();

export type ConditionsData = z.infer<typeof simpleConditions> & { any?: ConditionsData[]; not?: ConditionsData };

const conditions: z.ZodType<ConditionsData> = z
  .strictObject({
    ...simpleConditions.shape,
    any: z
      .array(z.lazy(() => conditions))
      .optional()
      .describe('At least one of these holds.'),
    not: z
      .lazy(() => conditions)
      .optional()
      .describe('These do not all hold.'),
  })
  .describe('Conditions, all of which must hold.');

const text = z
  .union([sentence, z.array(z.strictObject({ when: conditions.optional(), say: sentence }))])
  .describe('A text, or a list of texts of which the first whose `when` holds is used.');

const again = z
  .union([sentence, z.array(sentence).min(1)])
  .describe('Said in its place once the player has heard it. Of a list, each is said in turn, and the last stays.');

const spokenVariant = { when: conditions.optional(), say: sentence, again: again.optional() };

const spokenText = z
  .union([sentence, z.array(z.strictObject(spokenVariant))])
  .describe('A text, or a list of texts of which the first whose `when` holds is used.');

const ending = id.describe("won, lost, dead, or one of the world's own endings.");

const effect = z.union([
  z.strictObject({ set: id.describe('Sets a flag.') }),
  z.strictObject({ unset: id.describe('Clears a flag.') }),
  z.strictObject({
    move: id,
    to: id.describe('A room, here, bag, nowhere, a character, a container or a surface.'),
    from: id.optional().describe('It is moved only if it is at this place.'),
  }),
  z.strictObject({ go: id.describe('Moves the player to this room.') }),
  z.strictObject({ points, for: id.describe('Points are awarded once for each name.') }),
  z.strictObject({ end: ending }),
  z.strictObject({ let: id.describe('Gives a variable a value.'), be: value }),
  z.strictObject({ add: z.int().describe('Adds to a variable, which is held within its range.'), to: id }),
  z.strictObject({ transfer: id.describe('Moves as much from this variable to another as fits.'), to: id }),
  z.strictObject({ open: id.describe('Opens a thing, locked or not.') }),
  z.strictObject({ close: id }),
  z.strictObject({ lock: id.describe('Closes and locks a thing.') }),
  z.strictObject({ unlock: id }),
  z.strictObject({ switchOn: id }),
  z.strictObject({ switchOff: id }),
  z.strictObject({ start: id.describe('Starts a fuse, or starts it afresh.'), turns: z.int().min(1).max(1_000_000) }),
  z.strictObject({ stop: id.describe('Stops a fuse, so that it does not run out.') }),
]);

const spot = z
  .strictObject({
    when: conditions,
    x: z.number().min(-25).max(125).describe('From 0 at the west end of the far wall, or of what it is on, to 100.'),
    y: z.number().min(0).max(100).describe('Its foot: 0 is the top of the picture, 66 the back of the floor.'),
    size: z.number().min(0.2).max(3).describe('1 unless given.'),
    facing: z.enum(['east', 'west']),
    on: z.union([sentence, z.int()]).describe('The fixed thing or detail that it is drawn on.'),
    pose: z.enum(POSES),
    tilt: z.number().min(-180).max(180).describe('In degrees clockwise, about its foot.'),
    motion: z.enum(MOTIONS).describe('Made for a few seconds, when it comes into sight so.'),
    lettering: sentence.max(24).describe('Words on a sign.'),
  })
  .partial();

const beatSpot = spot.omit({ when: true }).extend({
  hidden: z.boolean().optional(),
  art: z
    .enum([...ICONS, ...PROPS, ...FIGURES])
    .optional()
    .describe('For something that is only drawn, and is no part of the world.'),
});

const beat = z.strictObject({
  say: sentence,
  paragraph: z.boolean().optional().describe('Its words begin a new paragraph.'),
  after: z
    .boolean()
    .optional()
    .describe("From this beat on, the picture shows the rule's effects. The last, unless given."),
  staging: z
    .record(z.string(), beatSpot)
    .optional()
    .describe('Changes to the picture, for this beat. `player` draws the player.'),
  closeUp: z
    .union([sentence, z.int()])
    .optional()
    .describe('The thing, character or detail that the picture closes in on.'),
  light: z.enum(LIGHTS).optional(),
  shake: z.boolean().optional(),
  flash: z.boolean().optional(),
  sound: z.enum(BEAT_SOUNDS).optional().describe('Unless given, a shake booms and a flash chimes.'),
});

const beats = z
  .array(beat)
  .min(1)
  .max(30)
  .describe('In place of `say`: its words a sentence or two at a time, each with a picture.');

const consequence = {
  do: z.array(effect).optional(),
  say: spokenText.optional(),
  beats: beats.optional(),
  end: ending.optional(),
};

const rule = z.strictObject({
  on: z
    .union([sentence, z.array(sentence)])
    .describe(
      'A command ("give fish to cat"), "after" and a command, "any command", "player enters ROOM", "CHARACTER enters ROOM", "every turn" or "FUSE runs out".',
    ),
  except: z
    .union([sentence, z.array(sentence)])
    .optional()
    .describe('For "any command": the directions, verbs and commands that it lets by.'),
  needs: conditions.optional(),
  ...consequence,
  otherwise: z.strictObject(consequence).optional().describe('What happens when `needs` does not hold.'),
});

const replies = z.record(z.string(), spokenText).describe('For each verb, what is said when no rule applies.');

const exit = z.union([
  id,
  z.strictObject({
    to: id.describe('A room, or outside to leave the world and end the game.'),
    kind: z.enum(EXIT_KINDS).optional(),
    needs: conditions.optional(),
    door: id.optional().describe('A thing with `door: true`, which stands in this exit.'),
    secret: z.boolean().optional().describe('While closed it is neither drawn nor mapped.'),
    label: sentence.optional().describe('What the window calls it.'),
    text: text.optional().describe('Its sentence in the room, in place of "There is a door to your east."'),
    closed: text.optional().describe('Its sentence in the room while it is closed.'),
    blocked: text.optional().describe('The reply to trying it while it is closed.'),
    say: text.optional().describe('Said on going through.'),
  }),
]);

const details = z
  .record(
    z.string(),
    z.union([
      text,
      z.strictObject({
        text,
        art: z.enum(PROPS).optional(),
        icon: icon.optional(),
        picture: picture.optional(),
        replies: replies.optional(),
        when: conditions.optional().describe('It is there only while these hold.'),
      }),
    ]),
  )
  .describe('Scenery that no rule needs. Each key lists its names with commas between them.');

const staging = z
  .record(z.string(), z.union([spot, z.array(spot)]))
  .describe(
    "Where each is drawn, by a thing's or character's id, a detail's first name, an exit's direction or a prop.",
  );

const room = z.strictObject({
  id,
  name: sentence,
  words: words.optional(),
  dark: z.union([z.boolean(), conditions]).optional().describe('Nothing can be seen here without a light.'),
  floor: z.int().optional(),
  cell: z
    .tuple([z.int(), z.int()])
    .optional()
    .describe('Its column and row on the map, where the exits do not settle it.'),
  points: points.optional().describe('Awarded on the first visit.'),
  art: z
    .strictObject({ setting: z.enum(SETTINGS), light: z.enum(LIGHTS), props: z.array(z.enum(PROPS)), staging })
    .partial()
    .optional(),
  picture: picture.optional(),
  hotspots: hotspots.optional(),
  ambience: z.enum(AMBIENCES).optional().describe('What is heard here. It suits the setting, unless given.'),
  exits: z.partialRecord(z.enum(DIRECTIONS), exit).optional(),
  notes: z.array(text).optional().describe('Sentences after the line from Rooms.txt.'),
  details: details.optional(),
  replies: replies.optional(),
});

const start = id.describe('Where it starts: a room, bag, nowhere, a character, a container or a surface.');

const offer = {
  ask: sentence.optional().describe('What the player says. TALK TO lists the topics that have one.'),
  after: z
    .union([sentence, z.array(sentence)])
    .optional()
    .describe('It is not listed until one of these topics has been heard, or one of these things seen.'),
};

const topic = z.union([
  sentence,
  z.array(z.strictObject({ ...spokenVariant, ...offer })),
  z.strictObject({
    ...offer,
    needs: conditions.optional(),
    ...consequence,
    again: again.optional(),
    once: z.boolean().optional().describe('It can be asked only once.'),
  }),
]);

const noun = {
  id,
  name: sentence,
  words: words.optional(),
  text: text.describe('What EXAMINE says.'),
  here: text.optional().describe('Its sentence in the room.'),
  proper: z.boolean().optional().describe('Its name takes no "the".'),
  plural: z.boolean().optional(),
  icon: icon.optional(),
  picture: picture.optional(),
  replies: replies.optional(),
  topics: z
    .record(z.string(), topic)
    .optional()
    .describe('Answers to ASK. Each key lists its topics with commas between them.'),
};

const thing = z.strictObject({
  ...noun,
  in: start.optional(),
  short: sentence.optional().describe('The name used in stock sentences: "dagger" for "silver dagger".'),
  fixed: z.boolean().optional().describe('It cannot be carried.'),
  read: text.optional().describe('What READ says.'),
  worth: points.optional().describe('Counts towards the score while it is in the bag.'),
  points: points.optional().describe('Awarded when it is first carried.'),
  art: z
    .enum([...ICONS, ...PROPS])
    .optional()
    .describe('An icon if it can be carried, a prop if it is fixed.'),
  changed: conditions.optional().describe('When its prop is drawn open, lit or changed.'),
  kinds: ids.optional().describe('What sort of thing it is. A rule can name a kind in place of a thing.'),
  container: z.boolean().optional().describe('Things can be put in it.'),
  surface: z.boolean().optional().describe('Things can be put on it.'),
  holds: z.int().min(1).optional().describe('How many items fit in it or on it.'),
  clear: z.boolean().optional().describe('What it holds can be seen while it is closed.'),
  open: z.boolean().optional().describe('It opens and closes, and starts so.'),
  locked: z.boolean().optional().describe('It starts closed and locked.'),
  key: id.optional().describe('The thing that locks and unlocks it. With none, only a rule does.'),
  door: z.boolean().optional().describe('It has no `in`, but stands in each exit that names it. It starts closed.'),
  wearable: z.boolean().optional(),
  worn: z.boolean().optional().describe('With `in: bag`, it starts on the player.'),
  over: ids.optional().describe('The clothes that cannot be put on or taken off while this is worn.'),
  switch: z.literal(['on', 'off', true, false]).optional().describe('It turns on and off, and starts so.'),
  light: z
    .union([z.boolean(), conditions])
    .optional()
    .describe('It lights the room that it can be seen in; if it has a switch, only while on.'),
  edible: z.boolean().optional().describe('EAT uses it up.'),
  vehicle: z
    .union([z.boolean(), z.array(id)])
    .optional()
    .describe('The player can get in it or on it, and it goes along: anywhere, or to the rooms listed.'),
});

const person = {
  ...noun,
  in: start,
  pronoun: z.enum(['he', 'she', 'it', 'they']).optional(),
  art: z.enum(FIGURES).optional(),
  appearance: appearance.optional(),
  beaten: id.optional().describe('The flag that says it is beaten.'),
};

const character = z.discriminatedUnion('kind', [
  z.strictObject({ ...person, kind: z.literal('bystander') }),
  z.strictObject({ ...person, kind: z.literal('monster') }),
  z.strictObject({
    ...person,
    kind: z.literal('companion'),
    follows: conditions.optional().describe('Once met, it follows the player while these hold.'),
  }),
  z.strictObject({
    ...person,
    kind: z.literal('roamer'),
    route: z
      .array(id)
      .min(2)
      .describe('One room a turn, round and round until it is beaten. A repeated room is a pause.'),
    steals: z.array(id).optional().describe('What it takes from the bag or the floor, one thing at a time.'),
    lair: id.optional().describe('The room on its route where it leaves what it took.'),
    lingers: z
      .union([z.boolean(), conditions])
      .optional()
      .describe('It stays a turn longer when the player walks in on it.'),
    lines: z
      .strictObject({ heard: text, arrives: text, lingers: text, leaves: text, steals: text, stashes: text })
      .partial()
      .optional()
      .describe('May hold {direction} and {thing}.'),
  }),
]);

const hint = z.strictObject({
  for: id.describe('The flag, variable or fuse that the puzzle sets, a thing to be fetched or opened, or won.'),
  nudge: sentence,
  goal: sentence,
  clue: id.optional().describe('A thing that holds the clue. Until it is examined or read, the nudge points to it.'),
});

const journalEntry = z.strictObject({
  goal: text.describe('What is wanted, and never how.'),
  met: ids.optional().describe('It is listed once the player has seen any of these rooms, things and characters.'),
  when: conditions.optional().describe('It is listed only while this holds.'),
  done: conditions.optional().describe('What solves it. Unless given, winning does.'),
});

const verb = z.strictObject({
  id: id.describe('A new verb, or a stock one to be given more words.'),
  words: words.optional(),
  shapes: z.array(sentence).optional().describe('Such as "X", "X with Y" or "up X".'),
  reply: sentence.optional().describe('Said when no rule applies. May hold {thing}.'),
});

const variable = z.union([
  z.array(value).min(1).describe('It is one of these, and starts as the first.'),
  z.strictObject({
    from: z.int32().optional().describe('0 unless given.'),
    to: z.int32(),
    start: z.int32().optional().describe('The same as `from`, unless given.'),
  }),
]);

const namedEnding = z.strictObject({
  result: z.enum(['won', 'lost', 'dead']),
  title: sentence.optional(),
  text: sentence,
});

export const worldSchema = z.strictObject({
  format: z.literal([1, WORLD_FORMAT]),
  id,
  title: sentence,
  blurb: sentence.optional().describe('One line for the title screen.'),
  goal: sentence.optional().describe('Who the player is and what they want.'),
  start: id.optional().describe('The first room, unless given.'),
  bagHolds: z.int().min(1).optional().describe('10 unless given.'),
  roomHolds: z.int().min(1).optional().describe('5 unless given.'),
  score: z
    .strictObject({
      unit: z.enum(['points', 'dollars']),
      maximum: points.describe('The best score, where that is less than all the points added up.'),
      ranks: z.array(z.strictObject({ from: points, title: sentence })),
      reasons: z
        .record(z.string(), sentence)
        .describe('For each `for` of a rule\'s points, what follows "5 points for".'),
    })
    .partial()
    .optional(),
  floors: z.array(z.strictObject({ level: z.int(), name: sentence })).optional(),
  rooms: z.array(room).min(1).describe('In the order of Rooms.txt.'),
  details: details.optional(),
  variables: z.record(z.string(), variable).optional().describe('A text shows one as {name}.'),
  things: z.array(thing).optional(),
  characters: z.array(character).optional(),
  rules: z.array(rule).optional().describe('The first that matches wins, and none triggers another.'),
  endings: z.record(z.string(), namedEnding).optional().describe('Further endings, for `end`.'),
  endingNotes: z
    .record(z.string(), z.array(text))
    .optional()
    .describe('For each ending, paragraphs after its text, which may depend on what the player did.'),
  endingArt: z.record(z.string(), z.enum(ENDING_SCENES)).optional().describe('The picture for each ending.'),
  music: z.enum(THEMES).optional().describe('Played when the game opens. It suits the first room, unless given.'),
  endingMusic: z.record(z.string(), z.enum(THEMES)).optional().describe('The theme for each ending.'),
  amusing: z.array(sentence).optional().describe('Things to try, which AMUSING lists after a win.'),
  hints: z.array(hint).optional(),
  journal: z.array(journalEntry).optional().describe('The puzzles that GOALS lists. Unless given, it finds its own.'),
  verbs: z.array(verb).optional(),
  replies: z.record(z.string(), sentence).optional().describe('Stock replies, reworded.'),
});

export type WorldData = z.infer<typeof worldSchema>;
export type RoomData = z.infer<typeof room>;
export type ThingData = z.infer<typeof thing>;
export type CharacterData = z.infer<typeof character>;
export type RuleData = z.infer<typeof rule>;
export type EffectData = z.infer<typeof effect>;
export type IdListKey = keyof typeof idConditions;
export type ConsequenceData = NonNullable<RuleData['otherwise']>;
export type BeatData = z.infer<typeof beat>;
export type VariableData = z.infer<typeof variable>;
export type ValueData = z.infer<typeof value>;
export type TextData = z.infer<typeof spokenText>;
export type TopicData = z.infer<typeof topic>;
export type DetailsData = z.infer<typeof details>;
export type IdData = z.infer<typeof id>;
