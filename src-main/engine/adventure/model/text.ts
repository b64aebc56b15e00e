import { AllOf } from './condition';
import type { AdventureState } from './state';

export interface Variant {
  readonly when: AllOf;
  readonly say: string;
  readonly line: number;
}

/** Authored prose that may depend on the state: the first variant that holds is used. */
export class Text {
  static readonly NONE = new Text([]);

  constructor(readonly variants: readonly Variant[]) {}

  static of(say: string): Text {
    return new Text([{ when: AllOf.EMPTY, say, line: 1 }]);
  }

  in(state: AdventureState): string | undefined {
    return this.variantIn(state)?.say;
  }

  variantIn(state: AdventureState): Variant | undefined {
    return this.variants.find((variant) => variant.when.holds(state));
  }
}

/** What to say for each verb, by the verb's id. */
export type Replies = ReadonlyMap<string, Text>;
