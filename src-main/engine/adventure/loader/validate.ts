import { LIMITS } from '../../core/limits';
import { listOf, withCommas } from '../../core/text/english';
import { didYouMean } from '../../core/text/spelling';
import { coerce } from './coercion';
import { adviceOnConditions, adviceOnEffect, adviceOnEntry, adviceOnKey, entryNameAt } from './keyAdvice';
import { WORLD_FORMAT, worldSchema, type WorldData } from './schema';
import { checkAgainstSchema, isEffectAt, type SchemaFault } from './schemaFaults';
import { isMap, keysAt } from './schemaKeys';
import { CRAMPED, CURLY_QUOTES } from './syntaxSlips';
import type { Path, YamlFile } from './yamlFile';

const TYPES: Readonly<Record<string, string>> = {
  string: 'a text',
  number: 'a whole number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'keys and their values',
  record: 'keys and their values',
};

const EXAMPLES: Readonly<Record<string, string>> = {
  exits: 'exits: { north: hall }',
  art: 'art: { setting: hall, light: candle }',
  details: 'details: { rug: It is threadbare. }',
  replies: 'replies: { eat: Ugh. }',
  topics: 'topics: { weather: It will rain. }',
  otherwise: 'otherwise: { say: Nothing happens. }',
  variables: 'variables: { gold: { to: 20 } }',
};

/** One coercion can uncover another, as a number within a list that was a single word. */
const MOST_PASSES = 3;
/** Advice reads the schema and the world, and no more findings than this are shown. */
const MOST_EXPLAINED = 1000;

/** Checks World.yaml's form. @returns its data, or nothing after reporting each fault */
export function validate(data: unknown, yaml: YamlFile): WorldData | undefined {
  const { format, rooms } = (data ?? {}) as { format?: unknown; rooms?: unknown };
  if (typeof format === 'number' && format > WORLD_FORMAT) {
    yaml.error(
      ['format'],
      `This world is in format ${format}, and needs a newer CPeria: this one reads format ${WORLD_FORMAT}.`,
    );
    return undefined;
  }
  if (Array.isArray(rooms) && rooms.length > LIMITS.rooms) {
    yaml.error(
      ['rooms'],
      `The world has ${withCommas(rooms.length)} rooms, and the limit is ${withCommas(LIMITS.rooms)}.`,
    );
    return undefined;
  }
  for (let pass = 1; ; pass++) {
    const { valid, faults } = checkAgainstSchema(data);
    if (pass < MOST_PASSES && faults.filter((fault) => coerce(data, fault)).length > 0) continue;
    report(data, yaml, faults.slice(0, MOST_EXPLAINED));
    return valid;
  }
}

function report(data: unknown, yaml: YamlFile, faults: readonly SchemaFault[]): void {
  /** The values that a message has dealt with, along with all that is inside them. */
  const explained = new Set<string>();
  const isExplained = (path: Path): boolean => path.some((_, at) => explained.has(path.slice(0, at + 1).join('\n')));
  const tell = (path: Path, message: string): void => {
    if (!isExplained(path)) yaml.error(path, message);
    explained.add(path.join('\n'));
  };

  for (const { path } of faults) {
    const entry = path.slice(0, 2);
    const advice = typeof path[1] === 'number' && adviceOnEntry(data, entry, (list) => yaml.lineOf(list));
    if (advice) tell(entry, advice);
  }
  for (const { path, issue } of faults) {
    if (issue.code !== 'unrecognized_keys') continue;
    for (const key of issue.keys.slice(0, MOST_EXPLAINED)) {
      const { message, covers = [] } = adviceOnKey(data, path, key, issue.message.split(' '));
      tell([...path, key], message);
      for (const other of covers) explained.add([...path, other].join('\n'));
      // A key that is indented too far is also missing from where it belongs.
      for (const fault of faults) {
        const isAbove = fault.path.slice(0, -1).every((part, at) => part === path[at]);
        if (isAbove && fault.path.at(-1) === key) explained.add(fault.path.join('\n'));
      }
    }
  }
  for (const fault of faults) if (fault.issue.code !== 'unrecognized_keys') tell(fault.path, messageFor(data, fault));
}

function messageFor(data: unknown, fault: SchemaFault): string {
  const { path, issue, wanted } = fault;
  const { input } = issue;
  if (isEffectAt(path)) return adviceOnEffect(input) ?? `This effect ${complaintOf(fault)}`;
  if (typeof input === 'string' && /^[“„‘].*[”“’]$/.test(input)) return `${CURLY_QUOTES} Here you can leave them out.`;
  const wantsMap = wanted.includes('object') || wanted.includes('record') || issue.code === 'invalid_format';
  const cramped = wantsMap && typeof input === 'string' && CRAMPED.exec(input)?.[0];
  if (cramped) return `A colon needs a space after it. Put one after "${cramped}".`;
  if (wantsMap && input !== null && input !== undefined && keysAt(path).includes('carrying'))
    return adviceOnConditions(data, String(path.findLast((part) => typeof part === 'string')), input);
  return `${subjectOf(path)} ${complaintOf(fault)}`;
}

function subjectOf(path: Path): string {
  const key = path.findLast((part) => typeof part === 'string');
  if (key === undefined) return 'World.yaml';
  return typeof path.at(-1) === 'number' ? `This entry of "${key}"` : `"${key}"`;
}

function complaintOf({ path, issue, wanted }: SchemaFault): string {
  const key = path.at(-1);
  if (issue.input === undefined) {
    const line = `"${String(key)}: ${key === 'format' ? WORLD_FORMAT : '…'}"`;
    const entry = entryNameAt(path.slice(0, -1));
    return `is missing. Add ${line}${entry ? ` to this ${entry}` : ''}.`;
  }
  if (issue.input === null) return typeof key === 'string' ? 'is empty. Write something after its colon.' : 'is empty.';
  const oneOf = (given: unknown, values: readonly unknown[]): string => {
    const choices = values.map(String);
    const advice = didYouMean(String(given), choices) || ` It must be ${listOf(choices, 'or')}.`;
    return given === undefined ? `is missing.${advice}` : `cannot be ${JSON.stringify(given)}.${advice}`;
  };
  if (issue.code === 'invalid_value') return oneOf(issue.input, issue.values);
  if (issue.code === 'invalid_union' && issue.discriminator) {
    const kinds = worldSchema.shape.characters.unwrap().element.options.map((option) => option.shape.kind.value);
    return oneOf((issue.input as Record<string, unknown>)[issue.discriminator], kinds);
  }
  if (wanted.length > 0) {
    const types = [...new Set(wanted.map((type) => TYPES[type] ?? type))];
    return `must be ${listOf(types, 'or')}.${cureForType(path, issue.input, types)}`;
  }
  if (issue.code === 'too_small' && issue.origin === 'string') return 'is empty.';
  if (issue.code === 'too_small' && issue.origin === 'array') return `needs at least ${issue.minimum} in its list.`;
  if (issue.code === 'too_small') return `must be at least ${issue.minimum}.`;
  if (issue.code === 'too_big')
    return issue.origin === 'array' ? `takes at most ${issue.maximum} in its list.` : 'is too large.';
  if (issue.code !== 'invalid_format') return `is not right: ${issue.message}.`;
  const joined = /^[\p{L}\p{N} ]{1,40}$/u.test(String(issue.input)) && String(issue.input).replace(/ +/g, '-');
  return `${issue.message}.${joined ? ` Try "${joined.toLowerCase()}".` : ''}`;
}

function cureForType(path: Path, given: unknown, types: readonly string[]): string {
  const key = path.at(-1);
  if (types.includes(TYPES.string)) return ' If it is a text, put it in "double quotes".';
  if (types.includes(TYPES.int)) return ' Write it in plain digits, such as 2000.';
  if (types.includes(TYPES.array)) {
    const first = isMap(given) && keysAt([...path, 0])[0];
    return ` Start each entry on a new line, with a dash and a space${first && key !== 'do' ? `: "- ${first}: …"` : ''}.`;
  }
  if (!types.includes(TYPES.object)) return '';
  if (typeof key === 'string' && Object.hasOwn(EXAMPLES, key)) return ` For example, "${EXAMPLES[key]}".`;
  const [first] = keysAt(path);
  return Array.isArray(given) ? ' Take out the dashes.' : first ? ` Start it with "${first}: …".` : '';
}
