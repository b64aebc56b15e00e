import { figuresIn } from '../language/numbers';
import { containsPhrase } from '../language/words';
import type { Command } from '../model/command';
import type { Scope } from './scope';

const GIVING_A_CODE =
  /^(?:type|write|enter|input|key|punch|tap|press|dial|set|turn|put|try|use|open|unlock|password|code|combination)$/;

/**
 * The DIAL or SAY that a sentence amounts to if it gives a number or a password in some other way: "punch in 4 7 1 2",
 * "type swordfish on the keypad", or just the code by itself.
 */
export function codeIn(words: readonly string[], { rulebook, scene }: Scope): Command | undefined {
  const { verbs } = scene.world;
  const figures = words.filter((word) => /^\d+$/.test(word));
  const spoken = words.filter((word) => figuresIn([word]) !== '' || word === 'oh');
  // "Put one coin in the slot" has a number in it, but gives no code.
  const isSpoken =
    spoken.length > 2 ||
    (spoken.length > 0 &&
      (words[0] === 'dial' || /\b(?:to|type|enter|in)$/.test(words.slice(0, words.indexOf(spoken[0])).join(' '))));
  const digits = figures.length === 0 && isSpoken ? spoken : figures;
  const code = figures.length > 0 ? figures.join('') : figuresIn(digits);
  const isCode = GIVING_A_CODE.test(words[0]);
  const dialling = rulebook.forVerb('dial');
  if (
    digits.length > 0 &&
    dialling.length > 0 &&
    (isCode ||
      (code.length > 2 && (digits.length === words.length || words.includes('code') || words.includes('combination'))))
  ) {
    const noun = scene.nouns[0].find((entity) => dialling.some(({ trigger }) => trigger.noun === entity));
    return { verb: verbs.verb('dial'), noun, words: [code] };
  }
  const isPassword = rulebook
    .forVerb('say')
    .some(
      ({ trigger: { noun, words: password = [] } }) =>
        !noun && password.length > 0 && containsPhrase(words, password) && (isCode || password.length === words.length),
    );
  return isPassword ? { verb: verbs.verb('say'), words } : undefined;
}
