import type { AdventureView, ExitView } from '../../../src-main/engine/adventure/view/view';
import type { Sprite } from './sprite';

const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function exitLabel(exit: ExitView): string {
  const { direction, label, leadsOutside, open, door } = exit;
  const way = capitalise(direction);
  const beyond = leadsOutside ? signOf(exit) : label;
  const text = beyond ? `${way}: ${beyond}` : way;
  if (door && !door.open) return `${text} (${door.name}, ${door.locked ? 'locked' : 'closed'})`;
  if (!open) return `${text} (closed)`;
  return leadsOutside && !/leav/i.test(text) ? `${text} (ends the game)` : text;
}

/** What a way out says of itself before it is pointed at. */
export const signOf = (exit: ExitView): string => exit.label ?? 'Leave';

export const labelOf = ({ exit, noun }: Sprite): string => (exit ? exitLabel(exit) : capitalise(noun?.name ?? ''));

export function describePicture({ room, characters, items }: AdventureView): string {
  if (room.dark) return 'Picture of this room: it is too dark to see.';
  const names = [...characters, ...items].map((noun) => noun.name);
  return `Picture of this room: ${room.name}${names.length > 0 ? `. In it: ${names.join(', ')}` : ''}.`;
}
