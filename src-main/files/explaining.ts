import { ContentError, CPeriaError } from '../engine/core/errors';
import { printable } from '../engine/core/text/passage';
import { diskFault } from './diskFault';

/** Turns whatever `action` throws into a sentence for the player: "`failure`, because the disk is full." */
export function explaining<Value>(failure: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    const message =
      error instanceof ContentError ? `${failure}.\n${error.message}` : `${failure}, because ${diskFault(error)}.`;
    throw new CPeriaError(printable(message));
  }
}
