// The difference between two texts, as the few places where they differ.

export interface TextSplice {
  /** In the text as the splices before this one have left it. */
  readonly at: number;
  readonly removed: string;
  readonly inserted: string;
}

/** A stretch this long that both texts have is taken to be the same stretch. A wrong guess costs only space. */
const ANCHOR_LENGTH = 64;
/** Where in a text to take an anchor from, in turn. */
const ANCHOR_PLACES = [0.5, 0.25, 0.75];

/** @param offset where these parts begin in the whole */
export function splicesBetween(before: string, after: string, offset = 0): TextSplice[] {
  if (before === after) return [];
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  const [removed, inserted] = [before, after].map((text) => text.slice(start, text.length - end));
  const at = offset + start;
  for (const place of ANCHOR_PLACES) {
    const from = Math.floor(removed.length * place);
    const anchor = removed.slice(from, from + ANCHOR_LENGTH);
    const to = anchor.length === ANCHOR_LENGTH ? nearestIndexOf(inserted, anchor, from) : -1;
    if (to < 0) continue;
    return [
      ...splicesBetween(removed.slice(0, from), inserted.slice(0, to), at),
      ...splicesBetween(removed.slice(from), inserted.slice(to), at + to),
    ];
  }
  return [{ at, removed, inserted }];
}

function nearestIndexOf(text: string, part: string, near: number): number {
  const [earlier, later] = [text.lastIndexOf(part, near), text.indexOf(part, near)];
  return earlier < 0 || (later >= 0 && later - near < near - earlier) ? later : earlier;
}
