import * as z from 'zod';
import { DIRECTIONS } from '../language/directions';
import { EXIT_KINDS, FIGURES, ICONS, LIGHTS, PROPS, SETTINGS } from '../model/artNames';

export const WORLD_FORMAT = 1;

const id = z.union([
  z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u, 'must be an id: one word of letters, digits, - and _'),
  z.int().min(0),
]);
const ids = z.union([id, z.array(id)]);
const sentence = z.string().min(1);
const words = z.array(sentence).describe('Other names that a player may type.');
const picture = sentence.describe('A PNG or JPEG file in this folder, shown in place of the drawing.');
const points = z.int().min(0);

const conditions = z
  .strictObject({
    in: ids.describe('The player is in this room, or in one of these.'),
    carrying: ids.describe('All of these are in the bag.'),
    without: ids.describe('None of these is in the bag.'),
    at: z
      .record(z.string(), id)
      .describe('Each thing or character is at its place: a room, here, bag, nowhere or a character.'),
    notAt: z.record(z.string(), id).describe('No thing or character is at the place given for it.'),
    set: ids.describe('All of these flags are set.'),
    unset: ids.describe('None of these flags is set.'),
  })
  .partial()
  .describe('Conditions, all of which must hold.');

const text = z
  .union([sentence, z.array(z.strictObject({ when: conditions.optional(), say: sentence }))])
  .describe('A text, or a list of texts of which the first whose `when` holds is used.');

const ending = z.enum(['won', 'lost', 'dead']);

const effect = z.union([
  z.strictObject({ set: id.describe('Sets a flag, for good.') }),
  z.strictObject({ move: id, to: id.describe('A room, here, bag, nowhere or a character.') }),
  z.strictObject({ go: id.describe('Moves the player to this room.') }),
  z.strictObject({ points, for: id.describe('Points are awarded once for each name.') }),
  z.strictObject({ end: ending }),
]);

const consequence = { do: z.array(effect).optional(), say: text.optional(), end: ending.optional() };

const rule = z.strictObject({
  on: z
    .union([sentence, z.array(sentence)])
    .describe('A verb with up to two ids ("give fish to cat"), or "player enters ROOM", or "CHARACTER enters ROOM".'),
  needs: conditions.optional(),
  ...consequence,
  otherwise: z.strictObject(consequence).optional().describe('What happens when `needs` does not hold.'),
});

const replies = z.record(z.string(), text).describe('For each verb, what is said when no rule applies.');

const exit = z.union([
  id,
  z.strictObject({
    to: id.describe('A room, or outside to leave the world and end the game.'),
    kind: z.enum(EXIT_KINDS).optional(),
    needs: conditions.optional(),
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
    z.union([text, z.strictObject({ text, art: z.enum(PROPS).optional(), replies: replies.optional() })]),
  )
  .describe('Scenery that no rule needs. Each key lists its names with commas between them.');

const room = z.strictObject({
  id,
  name: sentence,
  words: words.optional(),
  floor: z.int().optional(),
  cell: z
    .tuple([z.int(), z.int()])
    .optional()
    .describe('Its column and row on the map, where the exits do not settle it.'),
  points: points.optional().describe('Awarded on the first visit.'),
  art: z
    .strictObject({ setting: z.enum(SETTINGS), light: z.enum(LIGHTS), props: z.array(z.enum(PROPS)) })
    .partial()
    .optional(),
  picture: picture.optional(),
  exits: z.partialRecord(z.enum(DIRECTIONS), exit).optional(),
  notes: z.array(text).optional().describe('Sentences after the line from Rooms.txt.'),
  details: details.optional(),
  replies: replies.optional(),
});

const noun = {
  id,
  name: sentence,
  words: words.optional(),
  in: id.describe('Where it starts: a room, bag, nowhere or a character.'),
  text: text.describe('What EXAMINE says.'),
  here: text.optional().describe('Its sentence in the room.'),
  proper: z.boolean().optional().describe('Its name takes no "the".'),
  plural: z.boolean().optional(),
  picture: picture.optional(),
  replies: replies.optional(),
};

const thing = z.strictObject({
  ...noun,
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
});

const person = {
  ...noun,
  pronoun: z.enum(['he', 'she', 'it', 'they']).optional(),
  art: z.enum(FIGURES).optional(),
  beaten: id.optional().describe('The flag that says it is beaten.'),
  topics: z
    .record(z.string(), text)
    .optional()
    .describe('Answers to ASK. Each key lists its topics with commas between them.'),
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
    lines: z
      .strictObject({ heard: text, arrives: text, leaves: text, steals: text, stashes: text })
      .partial()
      .optional()
      .describe('May hold {direction} and {thing}.'),
  }),
]);

const hint = z.strictObject({
  for: id.describe('The flag that the puzzle sets, a thing to be fetched, or won.'),
  nudge: sentence,
  goal: sentence,
  clue: id.optional().describe('A thing that holds the clue. Until it is examined or read, the nudge points to it.'),
});

const verb = z.strictObject({
  id: id.describe('A new verb, or a stock one to be given more words.'),
  words: words.optional(),
  shapes: z.array(sentence).optional().describe('Such as "X", "X with Y" or "up X".'),
  reply: sentence.optional().describe('Said when no rule applies. May hold {thing}.'),
});

export const worldSchema = z.strictObject({
  format: z.literal(WORLD_FORMAT),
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
    })
    .partial()
    .optional(),
  floors: z.array(z.strictObject({ level: z.int(), name: sentence })).optional(),
  rooms: z.array(room).min(1).describe('In the order of Rooms.txt.'),
  details: details.optional(),
  things: z.array(thing).optional(),
  characters: z.array(character).optional(),
  rules: z.array(rule).optional().describe('The first that matches wins, and none triggers another.'),
  hints: z.array(hint).optional(),
  verbs: z.array(verb).optional(),
  replies: z.record(z.string(), sentence).optional().describe('Stock replies, reworded.'),
});

export type WorldData = z.infer<typeof worldSchema>;
export type RoomData = z.infer<typeof room>;
export type ThingData = z.infer<typeof thing>;
export type CharacterData = z.infer<typeof character>;
export type RuleData = z.infer<typeof rule>;
export type EffectData = z.infer<typeof effect>;
export type ConditionsData = z.infer<typeof conditions>;
export type TextData = z.infer<typeof text>;
export type DetailsData = z.infer<typeof details>;
export type IdData = z.infer<typeof id>;
