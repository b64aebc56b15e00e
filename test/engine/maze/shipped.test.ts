import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checksumOf } from '../../../src-main/engine/maze/format/mapFile';
import { Rescue } from '../../../src-main/engine/maze/rescue';
import { LowerBounds } from '../../../src-main/engine/maze/planner/lowerBounds';
import { SearchGrid } from '../../../src-main/engine/maze/planner/searchGrid';
import { press, stepsIn } from '../../../src-main/engine/maze/rules/moves';
import { plannerFor } from '../../../src-main/engine/planners';
import { fromText, NOTES, shipped } from '../../support/mazes';
import { sessionOf, type } from '../../support/session';

const NAMES = Object.keys(NOTES);

describe('the shipped mazes', () => {
  it('are at least twenty, each with its notes', () => {
    expect(readdirSync('resources/maps').sort()).toEqual([...NAMES.map((name) => `${name}.txt`), 'notes.json']);
    expect(NAMES.length).toBeGreaterThanOrEqual(20);
  });

  it.each(NAMES)('%s is won by its solution, with a little room, and has nothing out of reach', async (name) => {
    const game = shipped(name);
    const session = sessionOf(game);
    await type(session, NOTES[name].solution);
    const { ending, steps, limit } = session.state;
    expect(ending).toBe('escaped');
    expect(limit - steps).toBeGreaterThanOrEqual(3);
    expect(limit - steps).toBeLessThanOrEqual(Math.max(8, steps * 0.15));
    expect(plannerFor(game).audit()).toEqual([]);
  });

  it.each(NAMES)('%s is at no point of its solution proved lost', (name) => {
    let { state } = shipped(name).start();
    for (const key of NOTES[name].solution.split(' ')) {
      expect(new LowerBounds(new SearchGrid(state)).proofOfLoss()).toBeUndefined();
      state = press(state, key).state;
    }
  });

  it.each(NAMES.filter((name) => NOTES[name].shortest))('%s cannot be won in fewer steps than its par', (name) => {
    expect(NOTES[name].checksum).toBe(checksumOf(shipped(name).start().state));
    const game = fromText(shipped(name).source.file.text);
    const limit = stepsIn(NOTES[name].solution.split(' ')) - 1;
    expect(plannerFor(game).judge({ ...game.start().state, limit }).kind).toBe('lost');
  });

  it('lose their claim to a best possible game when an edit opens a shorter way', () => {
    const { source, par } = shipped('01-first-steps');
    const [header, top, ...rows] = source.file.text.trimEnd().split('\n');
    const opened = [header, top, ...rows.slice(0, -1).map((row) => row.replace(/(?<=.)X(?=.)/g, '.')), rows.at(-1)];
    const edited = Rescue.load({ ...source, file: { ...source.file, text: opened.join('\n') } });
    expect(par).toEqual({ steps: 23, shortest: true });
    expect(edited.par).toEqual({ steps: 23, shortest: false });
  });
});
