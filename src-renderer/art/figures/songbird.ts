import { sparkles } from '../drawing/motifs';
import { at, glow, line, oval, rod, solid, wash, type Drawing } from '../drawing/shapes';
import type { Poses } from './figureArt';

const notes: Drawing = [
  wash('white', oval(44, -62, 4, 3) + oval(62, -80, 4, 3) + oval(74, -82, 4, 3)),
  line('M47-62V-78l6 4M65-80V-96l12-2V-82', 'white'),
];

/** Grey at the tail, then rose, then gold. It faces east. */
export const songbird: Poses = (beaten, pose) => {
  const isFlying = pose === 'flying';
  const isSinging = isFlying || pose === 'singing';
  const wings = [solid('rose', 'M-8-4Q-34-44-58-40Q-46-10-18 8Z'), solid('gold', 'M4-4Q2-48-22-60Q-28-24-10 6Z')];
  const bird = [
    glow(isSinging ? 'white' : 'glow', 0, 0, isSinging ? 150 : 110, 0.95),
    ...(isFlying ? [wings[0]] : [rod('flame', 1.5, 'M-4 14V24h5M6 14V24h5')]),
    solid('stone-light', isFlying ? 'M-22 6L-58 12L-50 26Z' : 'M-16 0L-40-20L-42-4L-18 10Z'),
    solid('glow', 'M-24 6C-12-10 2-6 6-14C14-30 34-22 30-8C30 22-6 26-24 6Z'),
    isFlying ? wings[1] : solid('rose', 'M8-2Q-8-10-22 4Q-4 18 8-2Z'),
    wash('flame', isSinging ? 'M29-18l13-6l-8 9l10 4l-14 1Z' : 'M29-17l11 4l-10 4Z'),
    beaten ? line('M18-16q3 3 6 0') : wash('ink', oval(21, -15, 2.2)),
  ];
  return {
    width: 84,
    height: 52,
    face: [6, -28, 36],
    drawing: [
      at(0, -24, bird),
      ...(pose === 'singing' ? [...notes, sparkles('white', [-30, -62, 7], [6, -72, 5])] : []),
    ],
  };
};
