import type { Entity } from '../../model/noun';
import type { Scope } from './scope';

const OWNED_PART =
  /\b(your|his|her) (?:left |right |poor |bad |own )?(hands?|fists?|fingers?|arms?|legs?|foot|feet|knees?|ankle|head|face|eyes?|nose|mouth|neck|shoulders?|chest|heart|wrists?|paws?|wings?|joints?|pockets?|clothes)\b/i;
const PRONOUN_OF: Readonly<Record<string, string>> = { his: 'he', her: 'she' };

/**
 * Puts a person for a part of them that is no noun of its own: "hold the shield up to her face". YOUR is the listener's
 * only where the player is ME: "let me oil your hand".
 */
export function withOwnersForParts(clause: string, scope: Scope, listeners: () => readonly Entity[]): string {
  const [, owner, part] = OWNED_PART.exec(clause)?.map((word) => word.toLowerCase()) ?? [];
  if (!owner) return clause;
  const isNoun = scope.nouns.slice(0, 2).some((group) => scope.findAmong(group, [part]).length > 0);
  const isSpoken = /\b(?:let me|i'll|i will|can i|shall i|may i)\b/i.test(clause);
  const [person, ...rivals] =
    owner === 'your'
      ? isSpoken
        ? listeners()
        : []
      : scope.scene.characters.filter(({ pronoun }) => pronoun === PRONOUN_OF[owner]);
  if (!person || rivals.length > 0 || isNoun) return clause;
  return part.startsWith('pocket') && /^(?:check|go through|look|feel)/i.test(clause)
    ? `search ${person.name}`
    : clause.replace(OWNED_PART, person.name);
}
