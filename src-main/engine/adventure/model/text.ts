import { AllOf } from './condition';
import type { Scene } from './scene';

export interface Variant {
  readonly when: AllOf;
  readonly say: string;
  readonly line: number;
  /** What is said in its place on each later occasion, of which the last stays. Without it, none is remembered. */
  readonly again?: readonly string[];
}

/** The ids of what the player has examined or been told. */
export type Noticed = Pick<ReadonlySet<string>, 'has'>;

export const NOTHING_NOTICED: Noticed = new Set();

const ID_LENGTH = 32;

/** What is noticed when a text is said for the first time (0) or a later one. An edited text counts as a new one. */
export function tellingId({ say }: Variant, telling: number): string {
  return `said ${telling}/${say.length} ${say.slice(0, ID_LENGTH)}`;
}

/** Authored prose that may depend on the state: the first variant that holds is used. */
export class Text {
  static readonly NONE = new Text([]);

  constructor(readonly variants: readonly Variant[]) {}

  static of(say: string): Text {
    return new Text([{ when: AllOf.EMPTY, say, line: 1 }]);
  }

  in(scene: Scene): string | undefined {
    const variant = this.variantIn(scene);
    return variant && scene.fill(variant.say);
  }

  variantIn(scene: Scene): Variant | undefined {
    return this.variants.find((variant) => variant.when.holds(scene));
  }
}

/** What to say for each verb, by the verb's id. */
export type Replies = ReadonlyMap<string, Text>;
