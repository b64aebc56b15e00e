import { clearLine, createInterface, cursorTo, emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { aside, type Passage, refusal } from '../../engine/core/text/passage';
import { WorkerSearchRunner } from '../../app/search/workerSearchRunner';
import { workerThread } from '../../files/workerThread';
import type { ScreenNavigator } from './screen';
import { format, wantsColour } from './formatting';

const ARROWS: Readonly<Record<string, string>> = { up: 'u', down: 'd', left: 'l', right: 'r' };

/** The maze key that an arrow, Shift and an arrow, or Space stands for. */
function mazeKey({ name = '', shift, ctrl, meta }: Key): string | undefined {
  if (ctrl || meta) return undefined;
  if (name === 'space') return 'w';
  return Object.hasOwn(ARROWS, name) ? `${shift ? 'b' : ''}${ARROWS[name]}` : undefined;
}

/** Play at a real terminal: line editing, history, completion, wrapping and colour. */
export class InteractiveTerminal {
  readonly searches = new WorkerSearchRunner(workerThread(), (spent) => this.showProgress(spent));
  private editor: Interface | undefined;
  private progressShown = false;

  /** Trouble that comes up between turns is printed above the line being typed. */
  warn(problem: string): void {
    this.wipeLine();
    this.show([refusal(problem)]);
    this.editor?.prompt(true);
  }

  async play(navigator: ScreenNavigator): Promise<void> {
    // The editor gets its keys from us rather than from the terminal, so that arrows can be moves in a maze.
    const editor = createInterface({
      input: new PassThrough(),
      output: process.stdout,
      terminal: true,
      historySize: 500,
      completer: (line: string) => [navigator.screen.complete(line), line],
    });
    // Keys that come while a line is being answered wait their turn, so that each reply stands under its own line.
    const typedAhead: [text: string | undefined, key: Key][] = [];
    let answering = false;
    const takeKeys = (): void => {
      while (!answering && this.editor && typedAhead.length > 0) {
        const [[text, key]] = typedAhead.splice(0, 1);
        const move = navigator.screen.takesArrows && editor.line === '' ? mazeKey(key) : undefined;
        if (move) editor.write(`${move}\n`);
        else editor.write(text ?? '', key);
      }
    };
    const onKey = (text: string | undefined, key: Key): void => {
      if (key.ctrl && key.name === 'c' && this.searches.busy) return this.searches.cancel();
      typedAhead.push([text, key]);
      takeKeys();
    };
    const stop = (): void => {
      this.searches.cancel();
      editor.close();
    };
    editor.on('line', () => (answering = true));
    editor.on('SIGINT', () => editor.close());
    editor.on('SIGTSTP', () => {
      process.stdin.setRawMode(false);
      process.once('SIGCONT', () => {
        process.stdin.setRawMode(true);
        editor.prompt(true);
      });
      process.kill(process.pid, 'SIGTSTP');
    });
    editor.on('close', () => {
      this.editor = undefined;
      process.stdin.off('keypress', onKey);
    });
    process.once('SIGTERM', stop).once('SIGHUP', stop);
    // A terminal that was closed can no longer be read or written, but the autosave must still be flushed.
    process.stdin.on('end', stop).on('error', stop);
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on('keypress', onKey);
    this.editor = editor;

    try {
      this.show(navigator.screen.opening().passages);
      editor.prompt();
      for await (const line of editor) {
        if (line.trim() !== '') this.show((await navigator.answer(line)).passages);
        if (navigator.finished) return;
        this.editor?.prompt(true);
        answering = false;
        takeKeys();
      }
    } finally {
      const lastWords = navigator.finished ? undefined : navigator.screen.leave?.();
      editor.close();
      if (!navigator.finished) this.show([aside(`\n${lastWords ? `${lastWords} ` : ''}Farewell.`)]);
      process.stdin.setRawMode(false).pause();
    }
  }

  private show(passages: readonly Passage[]): void {
    const { stdout, env } = process;
    stdout.write(`${format(passages, { columns: stdout.columns || 80, colour: wantsColour(stdout, env) })}\n\n`);
  }

  private showProgress(spent: number | undefined): void {
    if (spent !== undefined || this.progressShown) this.wipeLine();
    if (spent !== undefined) process.stdout.write(`Searching… ${Math.round(spent * 100)}% (Ctrl+C stops it)`);
    this.progressShown = spent !== undefined;
  }

  private wipeLine(): void {
    clearLine(process.stdout, 0);
    cursorTo(process.stdout, 0);
  }
}
