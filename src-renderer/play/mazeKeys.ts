const LETTER_BY_ARROW: Readonly<Record<string, string | undefined>> = {
  ArrowUp: 'u',
  ArrowDown: 'd',
  ArrowLeft: 'l',
  ArrowRight: 'r',
};

/** What a key stands for in a maze: an arrow moves, Shift with an arrow lays a bomb, and Space waits. */
export function mazeCommandFor({ key, shiftKey }: KeyboardEvent): string | undefined {
  if (key === ' ') return 'w';
  const letter = LETTER_BY_ARROW[key];
  return letter && shiftKey ? `b${letter}` : letter;
}
