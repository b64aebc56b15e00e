import { readCardinal } from '../language/numbers';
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
  const spoken = words.map((word) => (['zero', 'nought'].includes(word) ? 0 : readCardinal(word)));
  const figures = words.filter((word) => /^\d+$/.test(word));
  const said = spoken.flatMap((digit) => (digit === undefined ? [] : String(digit)));
  const digits = figures.length > 0 || said.length < 3 ? figures : said;
  const isCode = GIVING_A_CODE.test(words[0]);
  const dialling = rulebook.forVerb('dial');
  if (
    digits.length > 0 &&
    dialling.length > 0 &&
    (isCode ||
      (digits.join('').length > 2 &&
        (digits.length === words.length || words.includes('code') || words.includes('combination'))))
  ) {
    const noun = scene.nouns[0].find((entity) => dialling.some(({ trigger }) => trigger.noun === entity));
    return { verb: verbs.verb('dial'), noun, words: [digits.join('')] };
  }
  const isPassword = rulebook
    .forVerb('say')
    .some(
      ({ trigger: { noun, words: password = [] } }) =>
        !noun && password.length > 0 && containsPhrase(words, password) && (isCode || password.length === words.length),
    );
  return isPassword ? { verb: verbs.verb('say'), words } : undefined;
}
