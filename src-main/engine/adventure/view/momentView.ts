import { FIGURES, ICONS, PROPS } from '../model/artNames';
import { Character } from '../model/characters';
import { newMemories } from '../model/memory';
import type { Beat, BeatSpot, Moment } from '../model/moment';
import { Scene } from '../model/scene';
import type { Spot } from '../model/staging';
import { PLAYER } from '../model/state';
import type { Noticed } from '../model/text';
import type { Rulebook } from '../rules/rulebook';
import { buildView, characterView, fixtureView, itemView } from './buildView';
import type { AdventureView, CharacterView, FixtureView, ItemView, NounView, ThingView } from './view';

/** What a room's picture is drawn from. */
export interface PictureView extends Pick<AdventureView, 'room' | 'exits' | 'items' | 'fixtures' | 'characters'> {
  /** Only a beat shows the player. */
  readonly player?: BeatSpot;
}

export interface BeatView extends Pick<Beat, 'shake' | 'flash' | 'sound'> {
  readonly text: string;
  /** The game before the rule or after it, for all of the window but the picture. */
  readonly view: AdventureView;
  readonly picture: PictureView;
  /** The id of a noun in the picture, or `player`. */
  readonly closeUp?: string;
}

/** The reply has all of its words already, so a front end that has no picture need take no notice of this. */
export interface MomentEvent {
  readonly kind: 'moment';
  readonly beats: readonly BeatView[];
}

export function momentEvent(moment: Moment, rulebook: Rulebook, noticed?: Noticed): MomentEvent {
  const [before, after] = [moment.before, moment.after].map((state) => {
    // The turn is not over yet, so the map has still to learn who has just come in.
    const memories = newMemories(new Scene(rulebook.world, state));
    const scene = new Scene(rulebook.world, { ...state, ...memories });
    return { scene, view: { ...buildView(scene, rulebook, noticed), ending: undefined } };
  });
  const beats = moment.beats.map((beat): BeatView => {
    const { scene, view } = beat.after ? after : before;
    const { say: text, shake, flash, sound, closeUp } = beat;
    const picture = scene.isDark ? view : pictureOf(beat, view, scene, rulebook);
    // The goal that this moment meets stays until it has been played.
    const told = { ...view, objective: before.view.objective };
    return { text, view: told, picture, closeUp: closeUp && idIn(scene, closeUp), shake, flash, sound };
  });
  return { kind: 'moment', beats };
}

const idIn = (scene: Scene, name: string): string => scene.details.find((each) => each.name === name)?.id ?? name;

const oneOf = <Name extends string>(names: readonly Name[], given: string): Name | undefined =>
  names.find((name) => name === given);

/** A beat changes only what it gives, except that `on` and `y` each undo the other way of placing. */
function merged(usual: Spot | undefined, given: BeatSpot): BeatSpot {
  const undone = given.on !== undefined ? { x: undefined, y: undefined } : given.y !== undefined && { on: undefined };
  return { ...usual, ...undone, ...given };
}

function pictureOf(beat: Beat, view: AdventureView, scene: Scene, rulebook: Rulebook): PictureView {
  const spots = new Map<string, BeatSpot>();
  for (const [name, spot] of beat.staging)
    spots.set(idIn(scene, name), spot.on === undefined ? spot : { ...spot, on: idIn(scene, spot.on) });

  const takenOut = <Holder extends ThingView>(holder: Holder): Holder => ({
    ...holder,
    contents: holder.contents.filter(({ id }) => !spots.has(id)).map(takenOut),
  });
  const items: ItemView[] = view.items.map(takenOut);
  const fixtures: FixtureView[] = view.fixtures.map(takenOut);
  const characters: CharacterView[] = [...view.characters];

  const present = new Set([PLAYER, ...[...items, ...fixtures, ...characters].map(({ id }) => id)]);
  for (const [id, { art }] of spots) {
    if (present.has(id)) continue;
    const entity = scene.world.entities.find((each) => each.id === id);
    const thing = entity && scene.world.thing(id);
    if (entity instanceof Character) characters.push(characterView(entity, scene, rulebook));
    else if (thing?.fixed) fixtures.push({ ...fixtureView(thing, scene), mobile: true });
    else if (thing) items.push(itemView(thing, scene));
    else if (art) {
      const noun = { id, name: id, the: id, phrase: id, choices: [], sentence: '' };
      const [icon, prop, figure] = [oneOf(ICONS, art), oneOf(PROPS, art), oneOf(FIGURES, art)];
      if (icon) items.push({ ...noun, names: [], contents: [], icon });
      else if (prop) fixtures.push({ ...noun, names: [], contents: [], prop, changed: false, mobile: true });
      else if (figure)
        characters.push({ ...noun, figure, role: 'bystander', beaten: false, following: false, topics: [] });
    }
  }

  const staged = <Shown extends NounView>(nouns: readonly Shown[]): Shown[] =>
    nouns.flatMap((noun) => {
      const spot = spots.get(noun.id);
      return spot?.hidden ? [] : spot ? { ...noun, spot: merged(noun.spot, spot) } : noun;
    });
  const player = spots.get(PLAYER);
  return {
    room: { ...view.room, light: beat.light ?? view.room.light },
    exits: view.exits,
    items: staged(items),
    fixtures: staged(fixtures),
    characters: staged(characters),
    player: player?.hidden ? undefined : player,
  };
}
