import { InlineSolver } from '../../src-main/app/search/inlineSolver';
import { SaveError } from '../../src-main/engine/core/errors';
import { Session } from '../../src-main/engine/session/session';
import { plainText } from '../../src-main/engine/core/text/passage';

/** Saves that never reach the disk. */
export class MemorySaves {
  files = new Map();
  backups = new Map();

  read(slot, from = this.files) {
    if (!from.has(slot)) throw new SaveError('missing', 'there is no such save');
    return from.get(slot);
  }

  readBackup(slot) {
    return this.read(slot, this.backups);
  }

  write(slot, text) {
    if (this.files.has(slot)) this.backups.set(slot, this.files.get(slot));
    this.files.set(slot, text);
  }

  remove(slot) {
    this.files.delete(slot);
  }

  list() {
    return [...this.files.keys()].map((name) => ({ name, savedAt: 0 }));
  }
}

export function sessionOf(game, options = {}) {
  return new Session(game, { saves: new MemorySaves(), solver: new InlineSolver(), ...options });
}

/** Submits each line in turn, and returns the last reply with its `text`. */
export async function type(session, ...lines) {
  let reply;
  for (const line of lines) reply = await session.submit(line);
  return { ...reply, text: plainText(reply.passages) };
}

/** Asks for hints and types each command that they give, until the game ends or they plainly lead nowhere. */
export async function followHints(session) {
  for (let asked = 0; asked < 1000 && session.standing.status === 'playing'; asked++) {
    const { command } = await type(session, 'hint');
    if (command) await type(session, command);
  }
}
