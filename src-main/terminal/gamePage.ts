import type { Verdict } from '../engine/core/planner';
import { verdictSentence } from '../engine/session/guide';
import { SearchCancelled } from '../engine/session/solver';
import type { Reply } from '../engine/session/reply';
import { aside } from '../engine/core/text/passage';
import type { Sitting } from '../files/sitting';
import type { Page } from './page';

export class GamePage implements Page {
  private lastVerdict: Verdict['kind'] = 'winnable';

  constructor(
    private readonly sitting: Sitting,
    private readonly menu: () => Page,
  ) {}

  get position(): Page['position'] {
    const { standing, report } = this.sitting.session;
    return { standing, report };
  }

  get takesArrows(): boolean {
    return this.sitting.session.game.source.kind === 'maze';
  }

  opening(): Reply {
    const { transcript } = this.sitting.session;
    return { outcome: 'done', passages: transcript[transcript.length - 1].passages, events: [] };
  }

  async answer(line: string): ReturnType<Page['answer']> {
    const before = this.sitting.session.state;
    const reply = await this.sitting.submit(line);
    if (!reply.leave) return { reply: this.sitting.session.state === before ? reply : await this.withVerdict(reply) };
    this.sitting.flush();
    return { reply, next: reply.leave === 'exit' ? 'exit' : this.menu() };
  }

  complete(line: string): string[] {
    return this.sitting.session.complete(line);
  }

  leave(): string {
    this.sitting.flush();
    return this.sitting.session.standing.scoreSentence;
  }

  /** A guide that watches every turn speaks up when its verdict changes. */
  private async withVerdict(reply: Reply): Promise<Reply> {
    const verdict = await this.sitting.session.watch().catch((error: unknown) => {
      if (!(error instanceof SearchCancelled)) throw error;
    });
    if (!verdict || verdict.kind === this.lastVerdict) return reply;
    this.lastVerdict = verdict.kind;
    return { ...reply, passages: [...reply.passages, aside(`Can you still win? ${verdictSentence(verdict)}`)] };
  }
}
