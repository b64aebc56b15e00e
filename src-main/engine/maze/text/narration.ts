import { countOf } from '../../core/text/english';
import { prose, type Passage } from '../../core/text/passage';
import { BlastPreview } from '../rules/blastPreview';
import type { MazeEvent } from '../rules/events';
import { BOMB_LIMIT, FUSE_STEPS, gridOf, hostagesLeft, type Ending, type MazeState } from '../rules/state';

/** What is special about a win that took no more steps than par. */
export type WinRating = 'perfect' | 'par' | 'under-par';

/** The grid, with the counts that are always in sight. */
export function boardPassage(state: MazeState): Passage {
  const counts = [
    `Steps ${state.steps} of ${state.limit}`,
    `Hostages ${state.freed} freed, ${hostagesLeft(state)} left`,
    `Bombs ${state.bombs} of ${BOMB_LIMIT}`,
  ];
  const blasts = new BlastPreview(state);
  const fuses = state.ending ? [] : state.fuses.map((fuse) => blasts.stepsUntil(fuse));
  if (fuses.length > 0) counts.push(`${fuses.length === 1 ? 'Fuse' : 'Fuses'} ${fuses.join(', ')}`);
  return { style: 'board', text: [...gridOf(state), counts.join(' | ')].join('\n') };
}

export function endingText(ending: Ending, { steps, limit, freed }: MazeState): string {
  switch (ending) {
    case 'escaped': {
      const company = freed === 0 ? 'You step out into the open air' : 'You lead everyone out into the open air';
      const margin = steps === limit ? 'on your very last step' : `with ${countOf(limit - steps, 'step')} to spare`;
      return `${company}, ${margin}. You have won!`;
    }
    case 'blown-up':
      return 'The blast catches you. You are dead.';
    case 'hostage-hit':
      return 'The blast catches a hostage. You have lost.';
    case 'out-of-steps':
      return 'That was your last step, and the guards are back. You have lost.';
    case 'gave-up':
      return 'You give up, and the maze keeps its secret for now.';
  }
}

/** What is worth saying about a command's events. Plain steps speak for themselves on the board. */
export function narrate(events: readonly MazeEvent[], after: MazeState): Passage[] {
  const count = (kind: MazeEvent['kind']): number => events.filter((event) => event.kind === kind).length;
  const wasted = events.filter((event) => event.kind === 'gathered' && !event.kept).length;
  const some = (number: number, noun: string): string => (number === 1 ? `a ${noun}` : countOf(number, noun));
  const [kept, freed, exploded] = [count('gathered') - wasted, count('freed'), count('exploded')];
  const left = hostagesLeft(after);

  const sentences = [
    count('waited') > 0 && 'You wait.',
    count('pushed') > 0 && 'You push the box.',
    count('warped') > 0 && 'The warp sets you down on its twin.',
    kept > 0 && `You pick up ${some(kept, 'bomb')}.`,
    wasted > 0 && `You can hold only ${BOMB_LIMIT} bombs, so you throw ${wasted === 1 ? 'one' : wasted} away.`,
    freed > 0 && `You free ${some(freed, 'hostage')}.`,
    freed > 0 && !after.ending && (left === 0 ? 'That is everyone: now for the exit.' : `${left} to go.`),
    count('lit') > 0 && `You light a bomb. Its fuse lasts ${FUSE_STEPS} steps.`,
    exploded > 0 && (exploded === 1 ? 'The bomb explodes.' : `${countOf(exploded, 'bomb')} explode.`),
  ].filter((sentence) => sentence !== false);
  return sentences.length > 0 ? [prose(sentences.join(' '))] : [];
}

export const RATING_TEXTS: Readonly<Record<WinRating, string>> = {
  perfect: 'A perfect game! Nobody can do it in fewer steps.',
  par: 'You have matched par!',
  'under-par': 'You have beaten par!',
};
