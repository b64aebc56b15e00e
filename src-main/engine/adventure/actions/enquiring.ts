import type { Command } from '../model/command';
import { Knowledge } from '../rules/knowledge';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { DefaultReply } from './defaultReply';

/** A question that is no command and that nobody is asked. It is answered from what the player can see or has been told. */
export class Enquire implements Action {
  perform(turn: Turn, { words = [], verb, clause = '' }: Command): ActionResult {
    const source = new Knowledge(turn.rulebook, turn.scene, turn.allNoticed).sourceFor(words);
    const [, sought] =
      source || verb.id !== 'question'
        ? []
        : (/^(?:is|are) there (?:an?|any) ((?:\S+ ){0,2}?\S+?)(?: here| anywhere| around)?$/i.exec(clause) ?? []);
    if (sought) return turn.tell(turn.scene.isDark ? 'too-dark' : 'not-in-view', { words: sought });
    // That there is a pool is no answer to how it is drained.
    if (!source || (verb.id === 'how-to' && !source.noun)) return new DefaultReply();
    const { kind, noun, text } = source;
    if (noun && kind === 'inSight') {
      turn.aside('guessed', { name: noun.theFull });
      return { verb: turn.world.verbs.verb('examine'), noun };
    }
    if (noun) turn.aside(kind === 'read' ? 'recalling-read' : 'recalling-heard', { thing: noun });
    turn.say(text);
    return 'done';
  }
}
