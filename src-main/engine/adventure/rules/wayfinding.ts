import type { Direction } from '../language/directions';
import { Fit } from '../language/name';
import { keywordsOf } from '../language/retrieval';
import { stemOf } from '../language/words';
import type { Entity } from '../model/noun';
import { Roamer } from '../model/roamer';
import type { Scene } from '../model/scene';

const ASKING_THE_WAY =
  /\b(?:where|which way|what way|way to|how (?:\S+ ){1,3}(?:get|go|find)(?: back)?(?: to| into)?) (?!did|was|were)(.+)/;

/** The first step towards the room, person or fixture that someone is asked the way to. Nobody gives away a secret passage. */
export function directionAskedBy(words: readonly string[], speaker: Entity, scene: Scene): Direction | undefined {
  const { world, state } = scene;
  const named = (ASKING_THE_WAY.exec(words.join(' '))?.[1].split(' ') ?? []).filter(
    (word) => keywordsOf([word]).length > 0,
  );
  const [phrase, stems] = [named.join(' '), named.map(stemOf)];
  const people = world.characters.filter((one) => one !== speaker && !(one instanceof Roamer));
  const fixtures = world.things.filter(({ fixed }) => fixed);
  const places = [
    ...world.rooms.filter(({ names }) => names.fit(phrase, stems) >= Fit.head).map(({ id }) => id),
    ...[...people, ...fixtures]
      .filter(({ names }) => names.fit(phrase, stems) >= Fit.head)
      .map((one) => one.placeIn(state)),
  ];
  if (places.length !== 1 || !world.hasRoom(places[0])) return undefined;
  return world.route(state.room, places[0], (exit) => exit.isApparent(scene))?.at(0)?.direction;
}
