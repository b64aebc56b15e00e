import type { NounView } from '../../src-main/engine/adventure/view/view';

/** What the player has clicked but not yet made a command of: a noun whose verbs are on show, or a thing in hand. */
export class NounSelection {
  menu: { readonly noun: NounView; readonly anchor: DOMRect } | undefined = $state.raw();
  /** A carried thing that is waiting for its target. */
  held: NounView | undefined = $state.raw();

  constructor(private readonly send: (line: string) => void) {}

  point(noun: NounView, anchor: DOMRect): void {
    const { held, menu } = this;
    this.clear();
    if (held) {
      if (held.id !== noun.id) this.send(`use ${held.phrase} on ${noun.phrase}`);
    } else if (menu?.noun.id !== noun.id) {
      this.menu = { noun, anchor };
    }
  }

  hold(noun: NounView): void {
    this.clear();
    this.held = noun;
  }

  choose(command: string): void {
    this.clear();
    this.send(command);
  }

  clear(): void {
    this.menu = undefined;
    this.held = undefined;
  }

  /** The attributes that make a button stand for a noun. */
  buttonFor(noun: NounView): Record<string, unknown> {
    return {
      'data-noun': noun.id,
      'data-command': this.held && this.held.id !== noun.id ? `use ${this.held.phrase} on ${noun.phrase}` : undefined,
      'aria-haspopup': this.held ? undefined : 'menu',
      onclick: (event: MouseEvent) => this.point(noun, (event.currentTarget as Element).getBoundingClientRect()),
    };
  }
}
