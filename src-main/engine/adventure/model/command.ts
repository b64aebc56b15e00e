import type { Direction } from '../language/directions';
import type { Verb } from '../language/verbs/verb';
import type { Noun } from './noun';
import type { Room } from './room';

/** What the player asked for, with every word resolved. */
export interface Command {
  readonly verb: Verb;
  /** The synonym that was typed, for a reply to echo. */
  readonly word?: string;
  /** All that was typed for it, for the same purpose. A click has none. */
  readonly clause?: string;
  readonly noun?: Noun;
  /** Which of its names was typed, for each piece of scenery that has several. */
  readonly called?: ReadonlyMap<Noun, string>;
  /** The rest of a list, each to be treated as `noun` is. */
  readonly others?: readonly Noun[];
  /** The tool, target or recipient. */
  readonly second?: Noun;
  /** The first small word that is no part of a noun: "under" in "put the key under the mat". */
  readonly preposition?: string;
  readonly direction?: Direction;
  readonly room?: Room;
  /** A topic, or something said. */
  readonly words?: readonly string[];
  /** Which of a character's topics the words have been found to choose. */
  readonly topic?: number;
  /** The words tell of a topic and do not ask about it, so an answer that has been heard is not wanted again. */
  readonly isStatement?: boolean;
  /** The topic was chosen from the list or has been heard before, so the player will want to see what is left. */
  readonly wantsList?: boolean;
}
