import type { Finding } from '../../../src-main/engine/core/errors';

/** A finding's message, less what the editor has a button for. */
export function headlineOf({ message, commands, code }: Finding): string {
  if (code === 'no-win') return 'Nothing wins the game yet.';
  return commands ? message.slice(0, message.lastIndexOf(' To see it, type: ')) : message;
}
