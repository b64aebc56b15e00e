import { aside, type Passage } from '../core/text/passage';
import type { Reply } from './reply';

export const isHalted = ({ events }: Reply): boolean => events.some(({ kind }) => kind === 'halted');

/** A reply that changed nothing need not say again what the one before it did: "go east and have a look". */
export function withoutRepetition(reply: Reply, earlier: Reply | undefined): Reply {
  const isNew = ({ text }: Passage): boolean => !earlier?.passages.some((one) => one.text === text);
  // The answer to a remark is left out of the line's reply, so it has said nothing yet.
  if (reply.outcome !== 'done' || earlier?.isRemark || reply.passages.some(isNew)) return reply;
  return { ...reply, passages: reply.passages.filter(({ style }) => style === 'topics') };
}

/** Makes one reply of those to a line's clauses. `skipped` are the clauses that were never tried. */
export function joinReplies(answers: readonly Reply[], skipped: readonly string[]): Reply {
  const wanted = answers.filter(({ isRemark }) => !isRemark);
  const replies =
    wanted.length > 0
      ? wanted
      : [answers.findLast(({ passages }) => passages.length > 0) ?? answers[answers.length - 1]];
  if (replies.length === 1 && skipped.length === 0) return replies[0];
  // A list of things to say is out of date once something more has been said or done.
  const latest = replies.findLast(({ passages }) => passages.length > 0);
  const all = replies.flatMap((reply) => reply.passages.filter(({ style }) => style !== 'topics' || reply === latest));
  const lastBoard = all.findLastIndex((passage) => passage.style === 'board');
  const passages = all.filter((passage, index) => passage.style !== 'board' || index === lastBoard);
  if (skipped.length > 0) passages.push(aside(`(Not done: ${skipped.join(', ')}.)`));

  const { outcome } = replies[replies.length - 1];
  const corrected = replies.flatMap((reply) => reply.corrected ?? []);
  return {
    ...(Object.assign({}, ...replies) as Reply),
    // The two unknown outcomes promise that nothing changed, which no longer holds once a clause was carried out.
    outcome: replies.length > 1 && outcome.startsWith('unknown') ? 'refused' : outcome,
    passages,
    events: replies.flatMap((reply) => reply.events),
    corrected: corrected.length > 0 ? corrected : undefined,
  };
}
