// Words that people put for one another. A word may be in several groups.

import { rootOf } from './words';

/** Names for much the same object, creature or place. */
const THINGS = `
  umbrella brolly parasol, handkerchief hanky hankie, potato spud, rabbit bunny, television telly, sausage banger,
  trousers pants, jumper sweater pullover, lorry wagon, pram stroller, wellingtons wellies boots, newspaper paper headlines,
  aunt auntie aunty, hive beehive skep, lamp lantern, torch flashlight, sofa couch settee, rug carpet, cup mug beaker, hat cap helmet, coat jacket parka anorak,
  chest trunk coffer, box crate case carton, spade shovel, bucket pail, cupboard cabinet closet locker, stone rock boulder,
  rope cord line, string twine thread, painting picture portrait, cloak cape, biscuit cookie, spanner wrench, tap faucet,
  bike bicycle, phone telephone mobile, photo photograph snapshot, glasses spectacles specs, fridge refrigerator,
  oven stove cooker, boat dinghy punt canoe skiff, car automobile, truck lorry van, lift elevator, bin dustbin wastebasket,
  sack bag pouch, knife blade dagger, axe hatchet, hammer mallet, stick pole rod staff, plank board, wood log firewood timber,
  coin money cash banknote penny shilling dollar sixpence pound token, note letter message memo, form paperwork document, diary journal logbook notebook, book volume tome,
  sign notice placard, map chart, card pass badge, button switch, lever handle, telescope spyglass, bottle flask,
  pot cauldron pan, jug pitcher, gem jewel gemstone, coffin sarcophagus, skeleton bones, statue figure sculpture,
  bed bunk berth cot, chair seat stool, table desk, shelf shelves bookcase, curtain drape, cloth rag, wire cable,
  fuel petrol diesel gasoline, vacuum hoover, television tv telly, computer pc laptop terminal, radio wireless transmitter,
  engine motor, hole gap opening, hatch trapdoor, grate grating grille, sweet candy, crisps chips, bread loaf,
  dog puppy hound, cat kitten, horse pony mare, bird parrot raven crow gull owl heron hen, ghost spirit phantom,
  grandmother grandma granny gran nan, grandfather grandpa grandad granddad, mother mum mom, father dad, child kid,
  guard watchman sentry, doctor dr medic, path trail track lane road, stairs stair staircase steps stairway stairwell,
  corridor hallway passage passageway, cellar basement, inn pub tavern bar, lobby foyer reception, garden yard, attic loft, hut shed cabin shack, toilet lavatory bathroom restroom washroom gents loo,
  river stream creek brook, forest woods, beach shore shoreline strand seashore, crossroads crossways junction, runway airfield airstrip, field meadow pasture, cave cavern grotto, shop store`;

/** Words that point to the same topic of conversation. */
const TOPICS = `
  happy fun enjoy glad content pleased cheerful, afraid scared fear frightened frighten terrified scare nervous,
  ill sick unwell poorly hurt injured pain wound, ok okay alright fine, eat food hungry starving meal snack dinner supper lunch,
  drink thirsty, steal stole stolen take took taken kidnap capture caught nick pinch thief theft rob robbed,
  die died dead death killed, kill defeat beat slay destroy, lost lose missing misplaced vanished disappeared gone,
  angry cross upset annoyed mad, sad unhappy miserable crying cry weeping sobbing, buy cost price sell sale pay trade swap,
  fix mend repair broken, borrow lend loan spare, favourite favorite best, job work occupation earn wage, boss master employer,
  live home, leave exit escape depart, see saw seen spot notice witness, password code combination passcode pin number,
  lie lying liar fib, truth truthful honest true believe, marry married wedding wed, power electricity generator,
  dangerous danger trap safe careful risk, open unlock locked shut, move shift budge, start begin, old age,
  light dark lamp match, fire flame burn, help rescue save, find search hide hidden, sleep asleep wake awake,
  noise sound hear heard, treasure gold loot, story history tale legend, weather storm rain wind, water flood,
  night tonight, strange odd suspicious unusual, riddle puzzle, ship sail boat, music song tune, friend companion,
  mail post letter parcel, cross across, chore job task errand,
  owe debt tab slate bill unpaid pay paid`;

/** Adjectives that pick out the same one of two things. */
const QUALITIES = `
  small little tiny smaller smallest wee mini, big large larger largest bigger biggest huge great giant, grey gray,
  gold golden, thin narrow slim skinny, fat wide broad thick, tall high long, short low, old ancient, new fresh`;

/** The groups that each root is in. */
class Thesaurus {
  private groups: ReadonlyMap<string, readonly string[]> | undefined;

  constructor(private readonly lists: string) {}

  /** The roots that share a group with this one, itself among them if it has any. */
  of(root: string): readonly string[] {
    return (this.groups ??= this.index()).get(root) ?? [];
  }

  private index(): Map<string, string[]> {
    const groups = new Map<string, string[]>();
    for (const list of this.lists.split(',')) {
      const roots = list.trim().split(' ').map(rootOf);
      for (const root of roots) groups.set(root, [...(groups.get(root) ?? []), ...roots]);
    }
    return groups;
  }
}

export const SAME_THINGS = new Thesaurus(THINGS);
export const SAME_QUALITIES = new Thesaurus(QUALITIES);
export const SAME_TOPICS = new Thesaurus(`${THINGS},${TOPICS}`);
