import { CPeriaError } from '../../engine/core/errors';
import { refused, type Reply } from '../../engine/session/reply';
import { aside, type Passage } from '../../engine/core/text/passage';
import type { TerminalScreen } from './screen';

type Chosen = TerminalScreen | readonly Passage[] | 'exit';

export interface MenuChoice {
  readonly label: string;
  /** What to type for it. Choices without one are numbered. */
  readonly key?: string;
  /** Further words that choose it. */
  readonly words?: readonly string[];
  /** A screen to turn to, something to read before the menu shows again, or `exit`. May throw a CPeriaError. */
  choose(): Chosen | Promise<Chosen>;
}

const EXIT_WORDS = ['exit', 'quit', 'q!'];

/** A list of choices, taken by number or by name. */
export class MenuScreen implements TerminalScreen {
  private readonly keys: readonly string[];

  constructor(
    private readonly title: string,
    private readonly choices: readonly MenuChoice[],
  ) {
    let number = 0;
    this.keys = choices.map(({ key }) => key ?? String(++number));
  }

  opening(): Reply {
    const width = Math.max(...this.keys.map((key) => key.length));
    const rows = this.choices.map(({ label }, index) => `${this.keys[index].padStart(width)} ${label}`);
    const passages: Passage[] = [
      { style: 'title', text: this.title },
      { style: 'fixed', text: rows.join('\n') },
      aside('Type a number to choose.'),
    ];
    return { outcome: 'done', passages, events: [] };
  }

  async answer(line: string): ReturnType<TerminalScreen['answer']> {
    const typed = line.trim().toLowerCase().replace(/[.)]$/, '');
    const choice = this.choices.find(({ label, words = [] }, index) =>
      [this.keys[index], label.toLowerCase(), ...words].includes(typed),
    );
    if (!choice && !EXIT_WORDS.includes(typed)) {
      const shown = typed.length > 40 ? `${typed.slice(0, 40)}…` : typed;
      const complaint = refused(typed === '' ? 'Choose one of these.' : `"${shown}" is not one of the choices.`);
      return { reply: { ...complaint, passages: [...complaint.passages, ...this.opening().passages] } };
    }
    try {
      const result = choice ? await choice.choose() : 'exit';
      if (result === 'exit')
        return { reply: { outcome: 'done', passages: [aside('Farewell.')], events: [] }, next: result };
      if ('opening' in result) return { reply: { outcome: 'done', passages: [], events: [] }, next: result };
      return { reply: { outcome: 'done', passages: result, events: [] }, next: this };
    } catch (error) {
      if (!(error instanceof CPeriaError)) throw error;
      return { reply: refused(error.message), next: this };
    }
  }

  complete(line: string): string[] {
    return this.choices.flatMap(({ words = [] }) => words).filter((word) => word.startsWith(line.toLowerCase()));
  }
}
