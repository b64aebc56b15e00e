import type { Verdict } from '../../engine/core/planner';
import { verdictSentence } from '../../engine/session/guide';
import { SearchCancelled } from '../../engine/session/solver';
import type { Reply } from '../../engine/session/reply';
import { aside } from '../../engine/core/text/passage';
import type { PersistentSession } from '../../app/play/persistentSession';
import type { TerminalScreen } from './screen';

export class GameScreen implements TerminalScreen {
  private lastVerdict: Verdict['kind'] = 'winnable';

  constructor(
    private readonly game: PersistentSession,
    private readonly menu: () => Promise<TerminalScreen>,
  ) {}

  get position(): TerminalScreen['position'] {
    const { standing, report } = this.game.session;
    return { standing, report };
  }

  get takesArrows(): boolean {
    return this.game.session.game.source.kind === 'maze';
  }

  opening(): Reply {
    const { transcript } = this.game.session;
    return { outcome: 'done', passages: transcript[transcript.length - 1].passages, events: [] };
  }

  async answer(line: string): ReturnType<TerminalScreen['answer']> {
    const before = this.game.session.state;
    const reply = await this.game.submit(line);
    if (!reply.leave) return { reply: this.game.session.state === before ? reply : await this.withVerdict(reply) };
    this.game.flush();
    return { reply, next: reply.leave === 'exit' ? 'exit' : await this.menu() };
  }

  complete(line: string): string[] {
    return this.game.session.complete(line);
  }

  leave(): string {
    this.game.flush();
    return this.game.session.standing.scoreSentence;
  }

  /** A guide that watches every turn speaks up when its verdict changes. */
  private async withVerdict(reply: Reply): Promise<Reply> {
    const verdict = await this.game.session.automaticVerdict().catch((error: unknown) => {
      if (!(error instanceof SearchCancelled)) throw error;
    });
    if (!verdict || verdict.kind === this.lastVerdict) return reply;
    this.lastVerdict = verdict.kind;
    return { ...reply, passages: [...reply.passages, aside(`Can you still win? ${verdictSentence(verdict)}`)] };
  }
}
