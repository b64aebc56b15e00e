import { parse } from 'yaml';
import { Scene } from '../../src-main/engine/adventure/model/scene';
import { Dialogue, speakersIn } from '../../src-main/engine/adventure/rules/dialogue';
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

/** What comes of typing, to each speaker here, each topic and courtesy whose answer is not among the `spoken`. */
function* smallTalkIn(game, state, spoken) {
  const scene = new Scene(game.world, state);
  for (const speaker of state.status === 'playing' ? speakersIn(scene, game.rulebook) : []) {
    const dialogue = new Dialogue(game.rulebook, speaker, scene);
    const { phrase, replies } = speaker;
    const lines = [
      ...dialogue.open.map((topic) => [topic.answer, `ask ${phrase} ${dialogue.wordsFor(topic)}`]),
      [replies.get('talk'), `talk to ${phrase}`],
      [replies.get('ask'), `ask ${phrase} about trigonometry`],
      [replies.get('say'), `tell ${phrase} that it is Tuesday`],
      [replies.get('order'), `tell ${phrase} to dance`],
      [replies.get('thank'), `thank ${phrase}`],
      [replies.get('goodbye'), `goodbye ${phrase}`],
    ];
    for (const [text, line] of lines) {
      const variant = text?.variantIn(scene);
      if (!variant || spoken.has(variant)) continue;
      spoken.add(variant);
      const { command } = game.parser().parse(line, state);
      if (command) yield game.apply(state, command);
    }
  }
}

/**
 * Plays each list of commands from the start, with a word for everyone on the way, and lists as `file:line: text` what
 * none of that made the game say.
 */
export async function unreachedLines(game, games) {
  const [said, spoken] = [new Set(), new Set()];
  for (const commands of games) {
    const session = sessionOf(game);
    const hear = ({ passages }) => said.add(squeezed(plainText(passages)));
    hear(session.transcript[0]);
    for (const command of commands) {
      hear(await session.submit(command));
      for (const line of smallTalkIn(game, session.state, spoken)) hear(line);
    }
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
