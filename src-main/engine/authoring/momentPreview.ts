import { Adventure } from '../adventure/adventure';
import { Findings } from '../adventure/loader/findings';
import type { BeatData } from '../adventure/loader/schema';
import { YamlFile } from '../adventure/loader/yamlFile';
import type { Consequence } from '../adventure/rules/consequence';
import { Turn } from '../adventure/rules/turn';
import { type BeatView, momentEvent } from '../adventure/view/momentView';
import { valueAt } from './world/dataPath';
import type { DataPath } from './world/worldEdit';

/**
 * The beats at a path of the world, as they would be played in a room of a new game, whatever their rule needs.
 * @param room its index
 */
export function previewOfMoment(loaded: Adventure, path: DataPath, room: number): readonly BeatView[] | undefined {
  if (!loaded.world.rooms[room]) return undefined;
  const game = withLightIn(loaded, room);
  const consequence = consequenceWith(game, path);
  if (!consequence) return undefined;
  const before = { ...game.world.startingState(), room: game.world.rooms[room].id };
  const turn = new Turn(game.rulebook, before);
  for (const effect of consequence.effects) effect.apply(turn);
  return momentEvent({ beats: consequence.beats, before, after: turn.state }, game.rulebook).beats;
}

function withLightIn(game: Adventure, room: number): Adventure {
  const { source } = game;
  const { data } = source.yaml;
  if (!data.rooms[room].dark) return game;
  const rooms = data.rooms.with(room, { ...data.rooms[room], dark: undefined });
  return Adventure.load({ ...source, yaml: { ...source.yaml, data: { ...data, rooms } } });
}

/** A rule and its `otherwise` may share a line, so the words must agree too. */
function consequenceWith({ source, rulebook }: Adventure, path: DataPath): Consequence | undefined {
  const given = valueAt(source.yaml.data, path);
  if (path.at(-1) !== 'beats' || !Array.isArray(given)) return undefined;
  const line = new YamlFile('World.yaml', source.yaml.lines, new Findings()).lineOf(path);
  const wordsOf = (beats: readonly Pick<BeatData, 'say'>[]): string => beats.map(({ say }) => say.trim()).join('\n');
  return rulebook.rules
    .flatMap(({ consequence, otherwise }) => (otherwise ? [consequence, otherwise] : consequence))
    .find(({ text, beats }) => text.variants.at(-1)?.line === line && wordsOf(beats) === wordsOf(given));
}
