import { describe, expect, test } from 'vitest';
import { Scene } from '../../src-main/engine/adventure/model/scene';
import { Dialogue, speakersIn } from '../../src-main/engine/adventure/rules/dialogue';
import { shippedWorld } from '../support/games';
import { sessionOf, type } from '../support/session';
import { transcriptsOf } from '../support/transcripts';

describe.each([
  ['castle', 'rule-12-won.txt'],
  ['tower', 'good-news.txt'],
])('in the %s', async (id, transcript) => {
  const game = shippedWorld(id);
  const session = sessionOf(game);
  const states = [session.state];
  for (const line of transcriptsOf(id).find(({ name }) => name === transcript).commands) {
    await session.submit(line);
    if (session.standing.status === 'playing') states.push(session.state);
  }
  /** Each speaker, once for each list of topics that they come to offer. */
  const meetings = new Map();
  for (const state of states) {
    const scene = new Scene(game.world, state);
    for (const speaker of speakersIn(scene, game.rulebook)) {
      const dialogue = new Dialogue(game.rulebook, speaker, scene);
      const labels = dialogue.offered.map((topic) => dialogue.labelOf(topic));
      meetings.set(`${speaker.id}: ${labels.join(' ')}`, { state, speaker, labels });
    }
  }

  test('every character always has three topics or more on offer', () => {
    const met = new Set([...meetings.values()].map(({ speaker }) => speaker));
    expect(game.world.characters.filter((one) => !met.has(one))).toEqual([]);
    expect([...meetings].filter(([, { labels }]) => labels.length < 3).map(([key]) => key)).toEqual([]);
  });

  test('no answer that leaves the game as it is comes twice in the same words', () => {
    const repeated = [...game.rulebook.topics.values()]
      .flat()
      .filter(({ hasEffects }) => !hasEffects)
      .flatMap(({ answer }) => answer.variants.filter(({ again }) => again.length === 0));
    expect(repeated.map(({ say }) => say)).toEqual([]);
  });

  test('a topic gets the same answer by its number as by its own words', async () => {
    for (const { state, speaker, labels } of meetings.values()) {
      for (const [at, label] of labels.entries()) {
        const answers = [];
        for (const line of [`ask ${speaker.phrase} ${at + 1}`, `${speaker.phrase}, ${label}`]) {
          const asking = sessionOf(game);
          asking.jumpTo(state, 'meeting');
          answers.push((await type(asking, line)).passages[0].text);
        }
        expect(answers[1], label).toBe(answers[0]);
      }
    }
  });
});
