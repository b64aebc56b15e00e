import { keywordsOf, retrieve } from '../language/retrieval';
import { describeRoom } from '../model/description';
import { isEverywhere } from '../model/everywhere';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import { NOTHING_NOTICED } from '../model/text';
import { Thing } from '../model/thing';
import { Dialogue } from './dialogue';
import type { Rulebook } from './rulebook';

/** A text, with the noun that it is the text of or was said by. One of the room's own sentences has none. */
export interface Source {
  readonly text: string;
  readonly noun?: Noun;
  readonly kind: 'inSight' | 'read' | 'heard';
}

/** The texts that a question may be answered from: those in sight, and those that the player has read or heard. */
export class Knowledge {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly scene: Scene,
    private readonly noticed = NOTHING_NOTICED,
  ) {}

  sourceFor(question: readonly string[]): Source | undefined {
    return retrieve(keywordsOf(question), [...this.inSight, ...this.heard, ...this.read], ({ text }) => text);
  }

  private get inSight(): Source[] {
    const { scene } = this;
    if (scene.isDark) return [];
    const nouns = scene.nouns.flat().filter((noun) => !isEverywhere(noun));
    const sentences = describeRoom(scene)
      .slice(1)
      .flatMap(({ text }) => text.split(/(?<=[.!?]) (?=\p{Lu})/u));
    return [
      ...nouns.map((noun): Source => ({
        kind: 'inSight',
        noun,
        text: `${noun.text.in(scene) ?? ''} ${this.writingOn(noun)}`,
      })),
      ...sentences.map((text): Source => ({ kind: 'inSight', text })),
    ];
  }

  /** A text with variants may have changed since, and the player could not know how. */
  private get read(): Source[] {
    return this.scene.world.things
      .filter(({ id, writing }) => this.noticed.has(id) && writing.variants.length === 1)
      .map((noun) => ({ kind: 'read', noun, text: this.writingOn(noun) }));
  }

  private get heard(): Source[] {
    const { rulebook, scene, noticed } = this;
    return [...rulebook.topics.keys()].flatMap((noun) => {
      const dialogue = new Dialogue(rulebook, noun, scene, noticed);
      const topics = dialogue.all.filter((topic) => !topic.hasEffects && dialogue.isHeard(topic));
      return topics.map(({ answer }): Source => ({ kind: 'heard', noun, text: answer.in(scene) ?? '' }));
    });
  }

  private writingOn(noun: Noun): string {
    return (noun instanceof Thing && noun.writing.in(this.scene)) || '';
  }
}
