import type { Hint, JournalEntry } from '../model/guidance';
import type { PartsReader } from './partsReader';
import { oneOrMany } from './references';
import type { WorldData } from './schema';

export function readHints(data: WorldData, { ids, yaml }: PartsReader): Hint[] {
  return (data.hints ?? []).map((hint, at) => ({
    for: ids.check(
      hint.for,
      ['hints', at, 'for'],
      ['flag', 'thing'],
      ['won', ...ids.declared.variable.keys(), ...ids.declared.fuse.keys()],
    ),
    nudge: hint.nudge,
    goal: hint.goal,
    clue: hint.clue === undefined ? undefined : ids.entity(hint.clue, ['hints', at, 'clue']),
    line: yaml.lineOf(['hints', at]),
  }));
}

export function readJournal(data: WorldData, parts: PartsReader): JournalEntry[] | undefined {
  return data.journal?.map((entry, at) => ({
    goal: parts.text(entry.goal, ['journal', at, 'goal']),
    met: oneOrMany(entry.met, ['journal', at, 'met']).map(([id, path]) =>
      parts.ids.check(id, path, ['room', 'thing', 'character']),
    ),
    when: parts.needs(entry.when, ['journal', at, 'when']),
    done: entry.done && parts.needs(entry.done, ['journal', at, 'done']),
  }));
}

export function readScoreReasons(
  data: WorldData,
  { yaml }: PartsReader,
  awards: ReadonlyMap<string, number>,
): Map<string, string> {
  const reasons = new Map(Object.entries(data.score?.reasons ?? {}));
  for (const name of reasons.keys()) {
    if (!awards.has(`rule:${name}`)) yaml.warn(['score', 'reasons', name], `No rule gives points for "${name}".`);
  }
  return reasons;
}
