import { once } from 'node:events';
import { LIMITS } from '../engine/core/limits';
import type { Reply } from '../engine/session/reply';
import { aside, plainText, printable } from '../engine/core/text/passage';
import type { Book } from './page';
import { typeset } from './typesetter';

const LONGEST_HOLD_MS = 5;

/** Lines as they arrive, a batch at a time. What lies past the limit on a line is dropped, not stored. */
async function* batchesOfLines(input: NodeJS.ReadableStream): AsyncGenerator<string[]> {
  let rest = '';
  let afterReturn = false;
  input.setEncoding('utf8');
  for await (const chunk of input as AsyncIterable<string>) {
    const lines = (rest + (afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk)).split(/\r\n|\r|\n/);
    afterReturn = chunk.endsWith('\r');
    rest = (lines.pop() as string).slice(0, LIMITS.lineLength + 1);
    yield lines;
  }
  if (rest !== '') yield [rest];
}

function asJson({ passages, outcome, corrected, verdict, command }: Reply, { page }: Book): string {
  const { position } = page;
  const { status, turn, score } = position?.standing ?? { status: 'playing', turn: 0, score: 0 };
  const text = printable(plainText(passages));
  return `${JSON.stringify({ text, outcome, status, turn, score, ...position?.report, corrected, verdict, command })}\n`;
}

function asText({ passages }: Reply, line: string): string {
  return `\n> ${printable(line.slice(0, LIMITS.lineLength))}\n${typeset(passages)}\n`;
}

/** Plays from a pipe or a file: one reply for each line, as text or as JSON. */
export async function playScript(book: Book, json: boolean): Promise<void> {
  const write = (text: string): Promise<unknown> | undefined =>
    process.stdout.write(text) ? undefined : once(process.stdout, 'drain');
  const opening = book.page.opening();
  await write(json ? asJson(opening, book) : `${typeset(opening.passages)}\n`);
  for await (const lines of batchesOfLines(process.stdin)) {
    // Lines that arrived together are answered in one write, unless that would keep a reader waiting.
    let unsent = '';
    let due = performance.now() + LONGEST_HOLD_MS;
    for (const line of lines) {
      const reply = await book.answer(line);
      unsent += json ? asJson(reply, book) : asText(reply, line);
      if (book.finished) break;
      if (performance.now() < due) continue;
      await write(unsent);
      [unsent, due] = ['', performance.now() + LONGEST_HOLD_MS];
    }
    await write(unsent);
    if (book.finished) return;
  }
  const lastWords = book.page.leave?.();
  if (lastWords && !json) await write(`\n${typeset([aside(lastWords)])}\n`);
}
