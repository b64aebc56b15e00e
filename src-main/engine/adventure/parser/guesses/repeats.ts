import { stemOf, wordsOf } from '../../language/words';
import type { Command } from '../../model/command';
import type { Noun } from '../../model/noun';
import type { Scope } from '../scope/scope';
import { DryRun } from './dryRun';

const THE_SAME =
  /^(?:(?:ok|and|now|next|then|finally|last of all|lastly)\b,? )*(?:(?:do )?(?:the )?same (?:thing )?(?:with|for|to|on)|finish with|(try)(?: it)?(?: on| with)?)? ?(.+?)(?: this time| next| now| instead| too| last)?$/i;

/** "Now the red one", "do the same for Otto": the last command over again, with another thing of the same sort. */
export function repeatIn(clause: string, last: Command | undefined, scope: Scope): Command | undefined {
  const [, trying, name] = (last?.noun && THE_SAME.exec(clause)) ?? [];
  if (!last || !name || name === clause) return undefined;
  const [noun, ...rivals] = scope.find(wordsOf(name));
  if (!noun || rivals.length > 0) return undefined;
  const { rulebook } = scope;
  const isAlike = (one: Noun | undefined): boolean => !!one?.names.hasHead(stemOf(wordsOf(noun.name).at(-1) ?? ''));
  const hasRule = (command: Command): boolean =>
    rulebook.matching(command.verb.id, command).some(({ trigger }) => !trigger.hasWildcard);
  const isOther = noun !== last.noun && noun !== last.second;
  const command = [
    { command: { ...last, noun, others: [] }, old: last.noun },
    { command: { ...last, second: noun }, old: last.second },
  ].find(
    ({ command, old }) => old && isOther && ((trying && isAlike(old)) || (hasRule(last) && hasRule(command))),
  )?.command;
  return command && !new DryRun(command, scope).isFatal ? command : undefined;
}
