import type { Exit } from '../model/exit';
import type { Thing } from '../model/noun';
import type { Deed } from './deed';
import type { Fact } from './facts';

type Doing =
  | { readonly kind: 'walk'; readonly exit: Exit }
  | { readonly kind: 'pick' | 'drop'; readonly thing: Thing }
  | { readonly kind: 'wait' }
  | { readonly kind: 'deed'; readonly deed: Deed };

/** Once all that it needs is true, all that it gives can be. */
export class Way {
  /** In turns. */
  readonly cost: number;
  readonly deed: Deed | undefined;
  /** Whether it does no more than take the player to another room. */
  readonly isStride: boolean;

  constructor(
    readonly index: number,
    readonly needs: readonly Fact[],
    readonly gives: readonly Fact[],
    /** What the player does. Left out where one fact simply follows from others. */
    readonly doing?: Doing,
  ) {
    this.cost = doing ? 1 : 0;
    this.deed = doing?.kind === 'deed' ? doing.deed : undefined;
    this.isStride = doing?.kind === 'walk' || (this.deed?.isShortcut ?? false);
  }
}
