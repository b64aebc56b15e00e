import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainText } from '../../src-main/engine/core/text/passage';
import { shippedWorld } from './games';
import { sessionOf, type } from './session';

// A transcript is "> command" lines, each with its reply under it. A line that starts with "#" is a comment, and the
// first names the test. Any other text above the first command stands for the game's opening.
// To write one, list the commands and run the tests with UPDATE=1; then read what was filled in.

export function transcriptsOf(world) {
  const folder = `test/transcripts/${world}`;
  return readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => {
      const path = `${folder}/${name}`;
      const text = readFileSync(path, 'utf8');
      const commands = [...text.matchAll(/^> ?(.*)$/gm)].map((match) => match[1]);
      return { name, path, text, commands, title: /^# (.*)/.exec(text)?.[1] ?? name };
    });
}

/** Plays a transcript's commands in a new session, and returns the transcript as it should read. */
export async function replay(session, text) {
  const lines = [];
  let awaitsOpening = true;
  for (const line of text.split('\n')) {
    if (line.startsWith('#')) {
      lines.push(line);
    } else if (line.startsWith('>')) {
      if (awaitsOpening && lines.length > 0) lines.push('');
      lines.push(line, (await type(session, line.slice(1))).text, '');
      awaitsOpening = false;
    } else if (awaitsOpening && line.trim() !== '') {
      lines.push('', plainText(session.transcript[0].passages), '');
      awaitsOpening = false;
    }
  }
  return lines.join('\n');
}

/** Declares one test for each file in test/transcripts/<world>. */
export function testTranscripts(world, game = shippedWorld(world)) {
  for (const { path, text, title } of transcriptsOf(world)) {
    test(title, async () => {
      const played = await replay(sessionOf(game), text);
      if (process.env.UPDATE) writeFileSync(path, played);
      expect(played).toBe(readFileSync(path, 'utf8'));
    });
  }
}
