// A rule's words as one text and as beats. The versions that have conditions stay as they are.

import type { ConsequenceData, TextData } from '../../../src-main/engine/adventure/loader/schema';

type Saying = Pick<ConsequenceData, 'say' | 'beats'>;

export const MOST_BEATS = 30;
/** After a full stop and any quotation mark, but not within `"Stop!" says he.` */
const BETWEEN_SENTENCES = /(?<=[.!?…]["'”’]?)\s+(?!\p{Ll})/u;

export function versionsOf(say: TextData | undefined): Exclude<TextData, string> {
  return typeof say === 'string' ? [{ say }] : (say ?? []);
}

/** A beat for each sentence. */
export function asBeats({ say }: Saying): Saying {
  const versions = versionsOf(say);
  const conditional = versions.filter(({ when }) => when);
  const paragraphs = versions.find(({ when }) => !when)?.say.split(/\n\s*\n/) ?? [];
  const beats = paragraphs.flatMap((paragraph, index) =>
    paragraph
      .trim()
      .split(BETWEEN_SENTENCES)
      .map((words, at) => ({ say: words, paragraph: (index > 0 && at === 0) || undefined })),
  );
  const rest = beats.splice(MOST_BEATS - 1);
  if (rest.length > 0) beats.push({ ...rest[0], say: joined(rest) });
  return { say: conditional.length > 0 ? conditional : undefined, beats };
}

export function asText({ say, beats = [] }: Saying): Saying {
  const words = joined(beats);
  return { say: say === undefined ? words : [...versionsOf(say), { say: words }], beats: undefined };
}

function joined(beats: NonNullable<Saying['beats']>): string {
  return beats.map(({ say, paragraph }, at) => (at === 0 ? '' : paragraph ? '\n\n' : ' ') + say).join('');
}
