import type * as z from 'zod';
import { didYouMean } from '../../core/text/spelling';
import { adviceOnEffect } from './keyAdvice';
import { worldSchema, type WorldData } from './schema';
import type { Path } from './yamlFile';

export type Issue = z.core.$ZodIssue;

/** One way in which the data does not fit the schema. */
export interface SchemaFault {
  readonly path: Path;
  readonly issue: Issue;
  /** The types that would have done, when the value is of none of them. */
  readonly wanted: readonly string[];
}

export const isEffectAt = (path: Path): boolean => path.at(-2) === 'do' && typeof path.at(-1) === 'number';

export function checkAgainstSchema(data: unknown): { valid?: WorldData; faults: SchemaFault[] } {
  const result = worldSchema.safeParse(data, { reportInput: true, error: keysAllowed });
  return { valid: result.data, faults: faultsOf(result.error?.issues ?? [], []) };
}

/** A finished issue forgets its schema, so the keys that would have been right travel as its message. */
function keysAllowed(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  const schema = issue.inst as Partial<z.ZodObject> & { keyType?: z.ZodEnum };
  return (schema.keyType?.options ?? Object.keys(schema.shape ?? {})).join(' ');
}

function faultsOf(issues: readonly Issue[], base: Path): SchemaFault[] {
  return issues.flatMap((issue) => {
    const path = [...base, ...issue.path];
    const isNoEffect = isEffectAt(path) && adviceOnEffect(issue.input) !== undefined;
    const nearest = issue.code === 'invalid_union' && !isNoEffect ? nearestBranch(issue.errors) : undefined;
    return nearest ? faultsOf(nearest, path) : { path, issue, wanted: typesWanted([{ ...issue, path: [] }]) };
  });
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

function typesWanted(issues: readonly Issue[]): string[] {
  const [issue] = issues;
  if (issues.length !== 1 || issue.path.length > 0) return [];
  if (issue.code === 'invalid_type') return [issue.expected];
  const wanted = issue.code === 'invalid_union' ? issue.errors.map(typesWanted) : [];
  return wanted.some((types) => types.length === 0) ? [] : wanted.flat();
}
