import { didYouMean } from '../../core/text/spelling';
import { STOCK_REPLIES } from '../language/stockReplies';
import { REPLY_CASES, type VerbEntry } from '../language/verbs/verb';
import { VerbTable } from '../language/verbTable';
import { Wording } from '../language/wording';
import { wordsOf } from '../language/words';
import type { WorldData } from './schema';
import type { YamlFile } from './yamlFile';

const SHAPE =
  /^(?:[a-z/]+ )*(?:X (?:[a-z/]+ )*(?:Y )?|Y (?:[a-z/]+ )*X )?(?:[a-z/]+ )*(?:(?:WORDS|NUMBER) (?:[a-z/]+ )*)?$/;

export function readVerbs(data: WorldData, yaml: YamlFile): VerbTable {
  const entries = (data.verbs ?? []).map(({ id, words = [], shapes = [], reply }, index): VerbEntry => {
    const valid = shapes.filter((shape, at) => {
      const isValid = shape.length < 100 && SHAPE.test(`${shape} `);
      if (!isValid)
        yaml.error(['verbs', index, 'shapes', at], `A shape is small words with X, or X and Y, as in "X with Y".`);
      return isValid;
    });
    const spellings = [String(id), ...words].map(wordsOf).filter((spelling) => spelling.length > 0);
    const phrases = spellings.filter((spelling) => spelling.length > 1).map((spelling) => spelling.join(' '));
    return {
      id: String(id),
      words: spellings
        .filter((spelling) => spelling.length === 1)
        .join(' ')
        .replaceAll(',', ' '),
      shapes: valid,
      phrases: phrases.flatMap((phrase) => ['', 'X', 'X PREP Y', ...valid].map((shape) => `${phrase} ${shape}`)),
      replies: reply === undefined ? undefined : { any: reply, ...(/\{thing\}/i.test(reply) ? {} : { alone: reply }) },
    };
  });
  return new VerbTable(entries);
}

export function readWording(data: WorldData, yaml: YamlFile, verbs: VerbTable): Wording {
  for (const id of Object.keys(data.replies ?? {})) {
    const [verb, name] = id.split('.');
    if (Object.hasOwn(STOCK_REPLIES, id) || (verbs.find(verb) && REPLY_CASES.some((known) => known === name))) continue;
    const ofVerb = verbs.find(verb)
      ? REPLY_CASES.map((known) => `${verb}.${known}`)
      : [...verbs.ids].map((known) => `${known}.${name}`);
    yaml.error(
      ['replies', id],
      `There is no stock reply "${id}".${didYouMean(id, [...Object.keys(STOCK_REPLIES), ...ofVerb])}`,
    );
  }
  // Format 1 said "Done." between a silent rule and its ending, and scripts may expect it.
  const ofFormat = data.format === 1 ? { 'rule-ends': data.replies?.['rule-done'] ?? STOCK_REPLIES['rule-done'] } : {};
  return new Wording(new Map(Object.entries({ ...ofFormat, ...data.replies })));
}
