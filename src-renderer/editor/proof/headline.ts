import type { Finding } from '../../../src-main/engine/core/errors';

/** A finding's message, less the commands of a dead end, for which the editor has a button. */
export function headlineOf({ message, commands }: Finding): string {
  return commands ? message.slice(0, message.lastIndexOf(' To see it, type: ')) : message;
}
