import type * as z from 'zod';
import { LIMITS } from '../../core/limits';
import { listOf, withCommas } from '../../core/text/english';
import { didYouMean } from '../../core/text/spelling';
import { WORLD_FORMAT, worldSchema, type WorldData } from './schema';
import type { Path, YamlFile } from './yamlFile';

type Issue = z.core.$ZodIssue;

const TYPES: Readonly<Record<string, string>> = {
  string: 'a text',
  number: 'a whole number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of keys and values',
  record: 'a set of keys and values',
};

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
  const result = worldSchema.safeParse(data, { reportInput: true, error: keysAllowed });
  if (!result.success) report(yaml, result.error.issues, []);
  return result.data;
}

/** A finished issue forgets its schema, so the keys that would have been right travel as its message. */
function keysAllowed(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  const schema = issue.inst as Partial<z.ZodObject> & { keyType?: z.ZodEnum };
  return (schema.keyType?.options ?? Object.keys(schema.shape ?? {})).join(' ');
}

function report(yaml: YamlFile, issues: readonly Issue[], base: Path): void {
  const guessed = new Set<string>();
  const at = (issue: Issue, ...more: string[]): Path => [...base, ...issue.path, ...more];
  for (const issue of issues) {
    if (issue.code !== 'unrecognized_keys') continue;
    const allowed = issue.message.split(' ');
    for (const key of issue.keys) {
      const guess = didYouMean(key, allowed);
      if (guess) guessed.add(at(issue, guess.split('"')[1]).join('.'));
      yaml.error(at(issue, key), `"${key}" is not a key here.${guess || ` The keys are ${listOf(allowed)}.`}`);
    }
  }
  for (const issue of issues) {
    if (issue.code === 'unrecognized_keys' || guessed.has(at(issue).join('.'))) continue;
    const nearest = issue.code === 'invalid_union' ? nearestBranch(issue.errors) : undefined;
    if (nearest) report(yaml, nearest, at(issue));
    else yaml.error(at(issue), `${subjectOf(at(issue))} ${complaintOf(issue)}`);
  }
}

/** Of the forms that a value may take, the one that its author most likely meant. */
function nearestBranch(branches: readonly Issue[][]): Issue[] | undefined {
  const distance = (issues: readonly Issue[]): number =>
    issues.reduce((sum, issue) => {
      if (issue.code !== 'unrecognized_keys') return sum + 1;
      return sum + issue.keys.reduce((more, key) => more + (didYouMean(key, issue.message.split(' ')) ? 1 : 3), 0);
    }, 0);
  return branches.filter((issues) => typesWanted(issues).length === 0).sort((a, b) => distance(a) - distance(b))[0];
}

/** The types that would have done, when the value is of none of them. */
function typesWanted(issues: readonly Issue[]): string[] {
  const [issue] = issues;
  if (issues.length !== 1 || issue.path.length > 0) return [];
  if (issue.code === 'invalid_type') return [TYPES[issue.expected] ?? issue.expected];
  const wanted = issue.code === 'invalid_union' ? issue.errors.map(typesWanted) : [];
  return wanted.some((types) => types.length === 0) ? [] : wanted.flat();
}

function subjectOf(path: Path): string {
  const key = path.findLast((part) => typeof part === 'string');
  if (key === undefined) return 'World.yaml';
  return typeof path.at(-1) === 'number' ? `This entry of "${key}"` : `"${key}"`;
}

function complaintOf(issue: Issue): string {
  if (issue.input === undefined) return 'is missing.';
  if (issue.input === null) return 'is empty.';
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
  if (issue.code === 'invalid_type' || issue.code === 'invalid_union') {
    const wanted = [...new Set(typesWanted([{ ...issue, path: [] }]))];
    const advice = wanted.includes(TYPES.string) ? ' If it is a text, put it in "double quotes".' : '';
    return `must be ${listOf(wanted, 'or')}.${advice}`;
  }
  if (issue.code === 'too_small' && issue.origin === 'string') return 'is empty.';
  if (issue.code === 'too_small' && issue.origin === 'array') return `needs at least ${issue.minimum} in its list.`;
  if (issue.code === 'too_small') return `must be at least ${issue.minimum}.`;
  if (issue.code === 'too_big')
    return issue.origin === 'array' ? `takes at most ${issue.maximum} in its list.` : 'is too large.';
  return issue.code === 'invalid_format' ? `${issue.message}.` : `is not right: ${issue.message}.`;
}
