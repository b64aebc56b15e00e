import { readCommonCommand } from '../core/commonCommands';

/**
 * Puts back together the name of a save that a parser cut at AND: SAVE SWORD AND SHIELD is one command, and
 * SAVE ONE AND QUIT two. LOAD takes the longer name only if there is such a save.
 */
export function withWholeSlotNames(
  line: string,
  clauses: readonly string[],
  isCommand: (clause: string) => boolean,
  slotNames: () => string[],
): string[] {
  const result = [...clauses];
  for (let at = 0; at < result.length - 1; at++) {
    const command = readCommonCommand(result[at]);
    if (!command || !('slot' in command) || command.slot === undefined) continue;
    const typed = line.toLowerCase().replace(/\s+/g, ' ');
    const joinedUpTo = (end: number): string => result.slice(at, end + 1).join(' and ');
    const isSaved = (end: number): boolean => {
      const name = [command.slot, ...result.slice(at + 1, end + 1)].join(' and ').toLowerCase();
      return slotNames().some((slot) => [name, name.replace(/^previous /, '')].includes(slot.toLowerCase()));
    };
    let last = at;
    for (let end = at + 1; end < result.length; end++) {
      if (!typed.includes(joinedUpTo(end).toLowerCase().replace(/\s+/g, ' '))) break;
      if (isSaved(end) || (command.verb === 'save' && last === end - 1 && !isCommand(result[end].split(/\sand\s/i)[0])))
        last = end;
    }
    result.splice(at, last - at + 1, joinedUpTo(last));
  }
  return result;
}
