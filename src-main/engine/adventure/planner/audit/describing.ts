import type { Condition, ValueIn } from '../../model/condition';
import { BAG, HERE, NOWHERE } from '../../model/state';
import type { VariableKind } from '../../model/variable';

const PROPERTY_WORDS: Readonly<Partial<Record<VariableKind, readonly [unset: string, set: string]>>> = {
  flag: ['unset', 'set'],
  fuse: ['stopped', 'running'],
  asked: ['unasked', 'asked'],
  open: ['closed', 'open'],
  locked: ['unlocked', 'locked'],
  on: ['off', 'on'],
  worn: ['not worn', 'worn'],
  aboard: ['not ridden', 'ridden'],
};

/** A condition as a clause, for an author. */
export function describeCondition(condition: Condition, isMet = true): string {
  const not = isMet ? '' : 'not ';
  switch (condition.kind) {
    case 'not':
      return describeCondition(condition.condition, !isMet);
    case 'allOf':
    case 'anyOf': {
      const parts = condition.conditions.map((part) => describeCondition(part, isMet));
      return parts.join((condition.kind === 'allOf') === isMet ? ' and ' : ' or ');
    }
    case 'inRoom':
      return `the player is ${not}in "${condition.rooms.join('" or "')}"`;
    case 'carried':
      return `"${condition.id}" is ${not}carried`;
    case 'canNest':
      return `"${condition.id}" can ${not}go in "${condition.place}"`;
    case 'atPlace': {
      const place =
        { [BAG]: 'in the bag', [HERE]: 'here', [NOWHERE]: 'nowhere' }[condition.place] ?? `at "${condition.place}"`;
      return `"${condition.id}" is ${not}${place}`;
    }
    case 'valueIn':
      return `"${condition.variable.id}" is ${describeValue(condition, isMet)}`;
    case 'inDarkness':
      return `it is ${not}dark`;
    case 'canAccess':
      return `"${condition.id}" is ${not}within ${condition.access}`;
    case 'hasSpace':
      return `"${condition.place}" is ${isMet ? 'not ' : ''}full`;
  }
}

function describeValue({ variable, least, most }: ValueIn, isMet: boolean): string {
  const words = PROPERTY_WORDS[variable.kind];
  if (words) return words[Number(least > 0 === isMet)];
  const [from, to] = [variable.nameOf(least), variable.nameOf(most)];
  const range = least === most ? from : most === variable.domain.most ? `at least ${from}` : `at most ${to}`;
  return `${isMet ? '' : 'not '}${range}`;
}
