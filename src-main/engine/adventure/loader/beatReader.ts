import { didYouMean } from '../../core/text/spelling';
import { AllOf } from '../model/condition';
import type { Beat } from '../model/moment';
import { PLAYER } from '../model/state';
import { Text } from '../model/text';
import type { PartsReader } from './partsReader';
import type { BeatData, ConsequenceData } from './schema';
import type { Path } from './yamlFile';

/** More than this does not fit under the picture in the smallest window. */
const LONGEST_BEAT = 240;

/** What a rule says. The words of its beats are the last variant of its text, so a `say` with a `when` comes first. */
export function readSaying(
  parts: PartsReader,
  data: ConsequenceData,
  path: Path,
  again?: readonly string[],
): { text: Text; beats: Beat[] } {
  const text = parts.text(data.say, [...path, 'say'], again);
  const { beats: given } = data;
  if (!given) return { text, beats: [] };
  const at = [...path, 'beats'];
  if (text.variants.some(({ when }) => when === AllOf.EMPTY)) {
    parts.yaml.error(
      at,
      'These beats would never play, because "say" is said in their place. Move its words into them.',
    );
  }

  const say = given.map((beat, index) => (index === 0 ? '' : beat.paragraph ? '\n\n' : ' ') + beat.say.trim()).join('');
  const whole = { when: AllOf.EMPTY, say, line: parts.yaml.lineOf(at), again };
  parts.prose.push(whole);
  const firstAfter = given.findIndex((beat, index) => beat.after ?? index === given.length - 1);
  return {
    text: new Text([...text.variants, whole]),
    beats: given.map((beat, index) => readBeat(parts, beat, firstAfter >= 0 && index >= firstAfter, [...at, index])),
  };
}

function readBeat({ ids, yaml, detailNames }: PartsReader, data: BeatData, after: boolean, path: Path): Beat {
  if (data.say.length > LONGEST_BEAT) {
    yaml.warn([...path, 'say'], `This beat has ${data.say.length} characters, and ${LONGEST_BEAT} fit. Make it two.`);
  }
  const entries = Object.entries(data.staging ?? {});
  const extras = entries.flatMap(([name, { art }]) => (art ? name : []));
  const checked = (given: string | number, at: Path): string => {
    const name = String(given);
    const { thing, character } = ids.declared;
    if (thing.has(name) || character.has(name) || detailNames.has(name)) return name;
    if (name === PLAYER || extras.includes(name)) return name;
    const guess = didYouMean(name, [...thing.keys(), ...character.keys(), ...detailNames, PLAYER, ...extras]);
    yaml.error(
      at,
      `There is no thing, character or detail "${name}".${guess || ' To draw something new, give it "art".'}`,
    );
    return name;
  };
  const staging = entries.map(([name, { on, ...spot }]) => {
    const at = [...path, 'staging', name];
    return [checked(name, at), on === undefined ? spot : { ...spot, on: checked(on, [...at, 'on']) }] as const;
  });
  return {
    say: data.say.trim(),
    after,
    staging: new Map(staging),
    light: data.light,
    closeUp: data.closeUp === undefined ? undefined : checked(data.closeUp, [...path, 'closeUp']),
    shake: data.shake ?? false,
    flash: data.flash ?? false,
    sound: data.sound,
  };
}
