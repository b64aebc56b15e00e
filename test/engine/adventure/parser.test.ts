import { describe, expect, test } from 'vitest';
import { Random } from '../../../src-main/engine/core/random';
import { sessionOf, type } from '../../support/session';
import { shippedWorld } from '../../support/games';
import { play, thing } from '../../support/worlds';

const castle = shippedWorld('castle');
const AT_MEDUSA = 'e. pick egg. e. pick shield. w. s';
const AT_PRINCESS = `${AT_MEDUSA}. attack. s. w. pick dagger. e. n. e. attack. s. n`;

async function castleAfter(line) {
  const session = sessionOf(castle);
  if (line) await type(session, line);
  return session;
}

const keys = () =>
  play({
    things: [
      thing('k1', 'hall', { name: 'brass key' }),
      thing('k2', 'hall', { name: 'iron key' }),
      thing('brulee', 'hall', { name: 'crème brûlée' }),
      thing('mortar', 'hall', { name: 'pestle and mortar' }),
      thing('ring', 'hall'),
      thing('stove', 'hall', { fixed: true }),
    ],
  });

describe('naming things', () => {
  test.each([
    ['PICK UP THE BRASS KEY', ['k1']],
    ['  please, pick the iron key up!! ', ['k2']],
    ['could you get brass', ['k1']],
    ['take crème brûlée'.normalize('NFC'), ['brulee']],
    ['take CRÈME BRÛLÉE'.normalize('NFD'), ['brulee']],
    ['take creme', ['brulee']],
    ['take pestle and mortar', ['mortar']],
    ['take brass key, iron key and ring', ['k1', 'k2', 'ring']],
    ['take keys', ['k1', 'k2']],
    ['take all', ['k1', 'k2', 'brulee', 'mortar', 'ring']],
    ['take all except the keys and the ring', ['brulee', 'mortar']],
    ['examine ring. take it', ['ring']],
    ['take ring and brass key then drop them then take iron key', ['k2']],
    ['take ring and take the iron key', ['k2', 'ring']],
  ])('%s', async (line, bag) => {
    const session = keys();
    expect(await type(session, line)).toMatchObject({ outcome: 'done' });
    expect(session.report.bag).toEqual(bag);
  });

  test.each([
    'take ring blorp',
    'take blorp ring',
    'take ring and blorp',
    'take all but blorp',
    'east blorp',
    'look blorp',
    'leave blorp',
    'take ring with blorp',
  ])('no word of "%s" is silently dropped', async (line) => {
    const session = keys();
    expect(await type(session, line)).toMatchObject({
      outcome: 'unknown-noun',
      text: expect.stringContaining('blorp'),
    });
    expect(session.canUndo).toBe(false);
  });

  test.each([['iron'], ['the iron one'], ['iron key'], ['second']])(
    '"Which key?" takes the answer "%s"',
    async (answer) => {
      const session = keys();
      expect(await type(session, 'take key')).toMatchObject({
        outcome: 'question',
        text: 'Which do you mean, the brass key or the iron key?',
      });
      await type(session, answer);
      expect(session.report.bag).toEqual(['k2']);
    },
  );

  test.each(['east', 'esat', 'go east'])('a question does not swallow "%s"', async (line) => {
    for (const question of ['take key', 'take', 'put ring']) {
      const session = keys();
      await type(session, question, line);
      expect(session.report).toEqual({ room: 'kitchen', bag: [] });
    }
  });

  test('AGAIN after a short answer repeats the whole command', async () => {
    expect((await type(keys(), 'take', 'ring', 'again')).text).toBe('You already have the ring.');
  });

  test.each([
    ['save a.b', ['save a.b']],
    ['load ../x', ['load ../x']],
    ['n. save my.game then look', ['n', 'save my.game', 'look']],
    ['n.e;s, w and look', ['n', 'e', 's', 'w', 'look']],
    ['princess, follow me and then wait', ['princess, follow me', 'wait']],
    ['pick egg and shield', ['pick egg and shield']],
  ])('"%s" is cut into its clauses', (line, clauses) => {
    expect(castle.parser().split(line)).toEqual(clauses);
  });
});

describe('verbs', () => {
  const { verbs } = castle.world;
  const meaningsOf = (word) =>
    verbs
      .usagesOf(word)
      .map(({ verb }) => verb.id)
      .join();
  const oneWordPerMeaning = [...new Map([...verbs.words].map((word) => [meaningsOf(word), word])).values()];

  test('every verb has a finished reply for every sort of noun', async () => {
    const scenes = [
      [
        await castleAfter(AT_MEDUSA),
        ['', 'egg', 'statues', 'medusa', 'me', 'egg with medusa', 'statues on egg', 'north', 'up', 'door'],
      ],
      [await castleAfter(AT_PRINCESS), ['dracula', 'princess', 'egg to princess', 'egg at dracula', 'wait a bit']],
    ];
    for (const [{ state }, objects] of scenes) {
      for (const word of oneWordPerMeaning) {
        for (const object of objects) {
          const reading = castle.parser().parse(`${word} ${object}`, state);
          if (reading.kind === 'common') continue;
          const { passages, outcome } = reading.kind === 'command' ? castle.apply(state, reading.command) : reading;
          const text = passages.map((passage) => passage.text).join(' ');
          if (outcome === 'unknown-verb' || !/^[^{}]+$/.test(text) || text.includes('undefined'))
            expect.fail(`${word} ${object}: ${text}`);
        }
      }
    }
  });

  test('a reply fits its object', async () => {
    const [gallery, crypt] = [await castleAfter(AT_MEDUSA), await castleAfter(AT_PRINCESS)];
    const replies = [];
    for (const line of ['hug egg', 'hug medusa', 'hug myself']) replies.push((await type(gallery, line)).text);
    for (const line of ['hug dracula', 'hug princess']) replies.push((await type(crypt, line)).text);
    expect(new Set(replies).size).toBe(5);
    expect((await type(await castleAfter(AT_MEDUSA), 'hug me')).text).toBe(replies[1]);
  });

  test.each(['frobnicate', 'blorp egg', 'qwerty', 'zzxq north'])('"%s" stays unknown, and is named', async (line) => {
    expect(await type(await castleAfter(), line)).toMatchObject({
      outcome: 'unknown-verb',
      text: expect.stringContaining(`"${line.split(' ')[0]}"`),
    });
  });

  test.each(['banner', 'with the banner', 'it', 'undo everything', 'princess, follow me', 'hint banner'])(
    '"%s" starts with a known word',
    async (line) => {
      expect((await type(await castleAfter(), line)).outcome).not.toBe('unknown-verb');
    },
  );

  test.each([
    'attack',
    'kill her',
    'attack medusa with shield',
    'fight the gorgon using the magic shield',
    'attack with shield',
    'use shield on medusa',
    'show her the shield',
    'reflect her gaze',
  ])('"%s" beats Medusa', async (line) => {
    expect((await type(await castleAfter(AT_MEDUSA), line)).events).toContainEqual({
      kind: 'beaten',
      character: 'medusa',
    });
  });

  test.each(['kill medusa with the shield', 'attack with magic shield'])(
    '"%s" is a plain ATTACK, and fatal, while the shield is in another room',
    async (line) => {
      const session = await castleAfter('e. s');
      await type(session, line);
      expect(session.standing.status).toBe('dead');
    },
  );

  test.each([
    'use egg on medusa',
    'throw egg at medusa',
    'kick medusa',
    'use medusa',
    'attack statues',
    'attack dracula',
    'reflect medusa',
    'atack medusa',
    'attack medsua',
  ])('"%s" is not fatal to a player without the shield', async (line) => {
    const session = await castleAfter('e. pick egg. s');
    await type(session, line);
    expect(session.standing).toMatchObject({ status: 'playing', turn: 3 });
  });
});

describe('typos', () => {
  test('mended words are reported as they were typed', async () => {
    expect(await type(await castleAfter('e. e'), 'Tkae SHEILD')).toMatchObject({
      outcome: 'done',
      corrected: ['Tkae', 'SHEILD'],
    });
  });

  test.each(['tale egg', 'lack', 'mouth', 'take leg', 'yeast'])('a real word is never mended: %s', async (line) => {
    const reply = await type(await castleAfter('e'), line);
    expect([reply.corrected, reply.outcome.startsWith('unknown')]).toEqual([undefined, true]);
  });

  test.each(['qiut', 'restrat', 'laod', 'svae', 'wset'])('"%s" is only suggested', async (line) => {
    const reply = await type(await castleAfter(), line);
    expect([reply.corrected, reply.leave, reply.text]).toEqual([
      undefined,
      undefined,
      expect.stringContaining('If you meant'),
    ]);
  });
});

describe('secrets', () => {
  test('what has not been seen is answered as what does not exist', async () => {
    const session = await castleAfter();
    for (const verb of ['take', 'where is', 'go to']) {
      const [real, unreal, slip] = [
        await type(session, `${verb} dagger`),
        await type(session, `${verb} blorp`),
        await type(session, `${verb} daggre`),
      ];
      expect([real.text.replace('dagger', 'blorp'), slip.text.replace('daggre', 'blorp')]).toEqual([
        unreal.text,
        unreal.text,
      ]);
    }
  });

  test('completion offers only what the player knows', async () => {
    const session = await castleAfter('e');
    expect(session.complete('pick g')).toEqual(['pick golden egg']);
    expect(session.complete('pick golden e')).toEqual(['pick golden egg']);
    expect(session.complete('n. exam')).toEqual(['n. examine']);
    expect(session.complete('go to ga')).toEqual(['go to gatehouse']);
    expect(['x sh', 'attack Med', 'go to cr', 'where is d'].flatMap((line) => session.complete(line))).toEqual([]);
  });
});

test('no line makes the parser throw, and one that is not understood changes nothing', async () => {
  const random = new Random(7);
  const verbs = [...castle.world.verbs.words];
  const small =
    'take drop go put ask use all except but and , . then it them her the with on to up in of egg shield medusa door north me oops golden constructor __proto__ \' " ? ́ 😀 ß İ 0 tkae please'.split(
      ' ',
    );
  for (let round = 0; round < 40; round++) {
    const session = await castleAfter(AT_MEDUSA);
    for (let count = 0; count < 60 && session.standing.status === 'playing'; count++) {
      const words = Array.from({ length: count === 0 ? 150 : random.below(7) }, () =>
        random.pick(random.below(5) ? small : verbs),
      );
      const line = words.join(' ');
      session.complete(line);
      const before = session.state;
      const { outcome, text } = await type(session, line);
      expect(text, line).toMatch(/^[^{}]+$/);
      if (outcome !== 'done' && castle.parser().split(line).length === 1) expect(session.state, line).toBe(before);
    }
  }
});
