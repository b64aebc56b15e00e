import { once } from 'node:events';
import { LIMITS } from '../../engine/core/limits';
import type { Reply } from '../../engine/session/reply';
import { aside, plainText, printable } from '../../engine/core/text/passage';
import type { ScreenNavigator } from './screen';
import { format } from './formatting';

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

function asJson({ passages, outcome, corrected, verdict, command }: Reply, { screen }: ScreenNavigator): string {
  const { position } = screen;
  const { status, turn, score } = position?.standing ?? { status: 'playing', turn: 0, score: 0 };
  const text = printable(plainText(passages));
  return `${JSON.stringify({ text, outcome, status, turn, score, ...position?.report, corrected, verdict, command })}\n`;
}

function asText({ passages }: Reply, line: string): string {
  return `\n> ${printable(line.slice(0, LIMITS.lineLength))}\n${format(passages)}\n`;
}

/** Plays from a pipe or a file: one reply for each line, as text or as JSON. */
export async function playScript(navigator: ScreenNavigator, json: boolean): Promise<void> {
  const write = (text: string): Promise<unknown> | undefined =>
    process.stdout.write(text) ? undefined : once(process.stdout, 'drain');
  const opening = navigator.screen.opening();
  await write(json ? asJson(opening, navigator) : `${format(opening.passages)}\n`);
  let reply = opening;
  for await (const lines of batchesOfLines(process.stdin)) {
    // Lines that arrived together are answered in one write, unless that would keep a reader waiting.
    let unsent = '';
    let due = performance.now() + LONGEST_HOLD_MS;
    for (const line of lines) {
      reply = await navigator.answer(line);
      unsent += json ? asJson(reply, navigator) : asText(reply, line);
      if (navigator.finished) break;
      if (performance.now() < due) continue;
      await write(unsent);
      [unsent, due] = ['', performance.now() + LONGEST_HOLD_MS];
    }
    await write(unsent);
    if (navigator.finished) return;
  }
  const lastWords = navigator.screen.leave?.();
  const isJustSaid = reply.passages.some(({ text }) => text === lastWords);
  if (lastWords && !isJustSaid && !json) await write(`\n${format([aside(lastWords)])}\n`);
}
