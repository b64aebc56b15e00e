import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// axe-core cannot judge text on a gradient, so the colours at the ends of each are checked here.
const css = readFileSync('src-renderer/theme/tokens.css', 'utf8');

function coloursIn(selector) {
  const rules = [...css.replace(/\/\*.*?\*\//gs, '').matchAll(/([^{}]+)\{([^}]*)\}/g)];
  const block = rules.find((rule) => rule[1].trim() === selector)?.[2] ?? '';
  const colours = Object.fromEntries([...block.matchAll(/--([\w-]+): #(\w+);/g)].map(([, name, hex]) => [name, hex]));
  expect(Object.keys(colours), `the colours of ${selector}`).toEqual(expect.arrayContaining([...GROUNDS, 'text']));
  return colours;
}

function luminance(hex) {
  const channels = (hex.length === 3 ? hex.replace(/./g, '$&$&') : hex).match(/../g).map((c) => parseInt(c, 16) / 255);
  const [red, green, blue] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const GROUNDS = ['ground', 'ground-glow', 'surface', 'raised', 'page', 'page-shade'];
const PAIRINGS = [
  { inks: ['text', 'text-soft', 'accent', 'danger', 'good'], grounds: GROUNDS, least: 4.5 },
  { inks: ['on-accent'], grounds: ['accent'], least: 4.5 },
  { inks: ['map-ink'], grounds: ['map-paper', 'map-stain', 'map-room'], least: 4.5 },
  { inks: ['map-red'], grounds: ['map-paper', 'map-room'], least: 3 },
  { inks: ['focus', 'edge-strong'], grounds: GROUNDS, least: 3 },
];

test.each([':root', ":root[data-theme='light']", ":root[data-theme='contrast']"])('%s meets WCAG AA', (selector) => {
  const colours = { ...coloursIn(':root'), ...coloursIn(selector) };
  for (const { inks, grounds, least } of PAIRINGS) {
    for (const [ink, ground] of inks.flatMap((ink) => grounds.map((ground) => [ink, ground]))) {
      const [dark, light] = [ink, ground].map((name) => luminance(colours[name])).sort((a, b) => a - b);
      expect((light + 0.05) / (dark + 0.05), `${ink} on ${ground}`).toBeGreaterThanOrEqual(least);
    }
  }
});
