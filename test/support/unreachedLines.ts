import { parse } from 'yaml';
import { plainText } from '../../src-main/engine/core/text/passage';
import { sessionOf } from './session';

const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

/** Every line that the author wrote for play: the prose of World.yaml, its verbs' replies and the five text files. */
function authoredLines(game) {
  const { 'World.yaml': yaml, ...plainFiles } = game.source.files;
  const verbReplies = (parse(yaml.text).verbs ?? []).flatMap(({ reply }) => reply ?? []);
  return [
    ...game.world.prose.map(({ say, line }) => ({ place: `World.yaml:${line}`, text: say })),
    ...verbReplies.map((text) => ({ place: 'World.yaml, verbs', text })),
    ...Object.entries(plainFiles).flatMap(([name, file]) =>
      file.text.split('\n').map((text, index) => ({ place: `${name}:${index + 1}`, text })),
    ),
  ];
}

/** Plays each list of commands from the start, and lists as `file:line: text` what none of them made the game say. */
export async function unreachedLines(game, games) {
  const said = new Set();
  for (const commands of games) {
    const session = sessionOf(game);
    const hear = ({ passages }) => said.add(squeezed(plainText(passages)));
    hear(session.transcript[0]);
    for (const command of commands) hear(await session.submit(command));
  }
  const replies = [...said];
  const isReached = ({ text }) => {
    const betweenBlanks = squeezed(text).split(/\{\w+\}/);
    return replies.some((reply) => betweenBlanks.every((part) => reply.includes(part)));
  };
  return authoredLines(game)
    .filter((line) => !isReached(line))
    .map(({ place, text }) => `${place}: ${text}`);
}
