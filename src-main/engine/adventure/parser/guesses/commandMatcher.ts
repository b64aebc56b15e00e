import { isControl } from '../../language/relatedVerbs';
import type { Verb } from '../../language/verbs/verb';
import { PREPOSITIONS, rootsOf, stemOf, wordSet } from '../../language/words';
import type { Command } from '../../model/command';
import type { Noun } from '../../model/noun';
import { isHolder, isItem, type Thing } from '../../model/thing';
import { operatorFor } from '../../rules/senses';
import { FITTING_WORDS } from '../grammar/omissions';
import { isCatchAll } from '../grammar/parseAttempt';
import { nounsIn, verbPlacesIn } from '../scope/gist';
import type { Scope } from '../scope/scope';
import { bestBy } from '../scope/suitability';

/** How strongly a sentence points to a command, by what the command has to show for itself. */
export const Evidence = { look: 1, reply: 2, operator: 3, rule: 4, pairRule: 5 } as const;

export interface CommandMatch {
  readonly command: Command;
  readonly evidence: number;
  /** As a player would type it. */
  readonly text: string;
}

const LOOKING = wordSet('look examine search locate touch');
const WITHIN = wordSet('in into inside under underneath beneath behind among through down for');
const REDIRECTING = wordSet('switch set send divert route reroute redirect turn change flip transfer restore cut');

/**
 * Weighs every command that makes sense here against the words of a sentence, in whatever order they come. Each noun
 * of a command must be named, and so must its verb.
 */
export class CommandMatcher {
  private readonly nouns: readonly Noun[];

  constructor(
    private readonly words: readonly string[],
    private readonly scope: Scope,
    /** What the sentence's pronouns stand for. */
    antecedents: readonly Noun[],
  ) {
    this.nouns = [...new Set([...nounsIn(words, scope), ...antecedents])];
  }

  /** The clear winner, if there is one. */
  get best(): CommandMatch | undefined {
    const matches = this.verbs.flatMap(({ verb, word }) =>
      this.nouns.flatMap((noun) => this.matchesOf(verb, word, noun)),
    );
    const [first, ...rivals] = bestBy(matches, ({ evidence }) => evidence);
    return rivals.every(({ command }) => command.noun === first.command.noun) ? first : undefined;
  }

  /** "Send the power back to the pump": the one control here whose own text tells of what is to be sent. */
  get control(): CommandMatch | undefined {
    const { words, scope } = this;
    const { scene, rulebook } = scope;
    if (!REDIRECTING.has(words[0]) || words.length < 2) return undefined;
    const [what] = words.slice(1).filter((word) => !PREPOSITIONS.has(word));
    if (!what || scope.inSight.some((noun) => isItem(noun) && noun.names.hasHead(stemOf(what)))) return undefined;
    const isMeant = (thing: Thing): boolean =>
      isControl(thing.names) &&
      (thing.names.has(stemOf(what)) || scope.describes(thing, what)) &&
      rulebook.commandEntries.some(({ rule, trigger }) => rule.hasEffects && trigger.noun === thing && !trigger.second);
    const [noun, ...rivals] = scene.fixtures.filter(isMeant);
    if (!noun || rivals.length > 0) return undefined;
    return {
      command: { verb: scene.world.verbs.verb('use'), noun },
      evidence: Evidence.rule,
      text: `use ${noun.short}`,
    };
  }

  /** The verbs that the words could be, in any form, but for those that only name a noun here. */
  private get verbs(): { verb: Verb; word: string }[] {
    const { words } = this;
    const { verbs } = this.scope.scene.world;
    const rootOf = (word: string): string | undefined => [word, ...rootsOf(word)].find((root) => verbs.has(root));
    const isVerb = (word: string, at: number): boolean =>
      word.length > 2 && !!rootOf(word) && (at === 0 || !this.nouns.some(({ names }) => names.has(stemOf(word))));
    return verbPlacesIn(words, isVerb).flatMap((at) => {
      const word = rootOf(words[at]) ?? '';
      const verb = verbs.meaningOf(word);
      if (!verb || isCatchAll(verb.id)) return [];
      const isSearch = LOOKING.has(verb.id) && words.slice(at).some((later) => WITHIN.has(later));
      return [...(isSearch ? [verbs.verb('search')] : []), verb].map((sense) => ({ verb: sense, word }));
    });
  }

  private matchesOf(verb: Verb, word: string, noun: Noun): CommandMatch[] {
    const { scene, rulebook } = this.scope;
    const ofRules = verb.family
      .flatMap((id) => rulebook.forVerb(id))
      .flatMap(({ trigger }): CommandMatch[] => {
        const command = trigger.command();
        const { second } = command;
        const isImplied = second && FITTING_WORDS.has(word) && scene.canReach(second);
        if (trigger.noun !== noun || trigger.words || trigger.hasWildcard) return [];
        if (second && !this.nouns.includes(second) && !isImplied) return [];
        return [{ command, evidence: second ? Evidence.pairRule : Evidence.rule, text: trigger.printedText }];
      });
    const holder = verb.id === 'put' ? this.nouns.find((other) => other !== noun && isHolder(other)) : undefined;
    const command = { verb, noun, second: holder };
    const operator = operatorFor(scene, command);
    const isDue = operator?.preconditions.every(({ isIdleCheck, condition }) => !isIdleCheck || condition.holds(scene));
    const evidence =
      (isDue && Evidence.operator) ||
      ((noun.replies.has(verb.id) || (verb.id === 'search' && isHolder(noun))) && Evidence.reply) ||
      (['search', 'examine', 'read'].includes(verb.id) && Evidence.look);
    const place = isHolder(holder) ? ` ${holder.preposition} ${holder.short}` : '';
    const text = `${verb.id === 'pick' ? 'take' : verb.id.replace('-', ' ')} ${noun.short}${place}`;
    return evidence ? [...ofRules, { command, evidence, text }] : ofRules;
  }
}
