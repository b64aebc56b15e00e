import type { Prop } from '../../../src-main/engine/adventure/model/artNames';
import { PROP_ART } from '.';
import { PAN_RIM } from './towerWorks';

/** Where a holder's contents are drawn, in the measure of its own drawing. */
export interface Ledge {
  readonly y: number;
  readonly width: number;
  /** Whether they stand on the line, show above it from within, or hang from it. */
  readonly hold: 'stand' | 'peep' | 'hang';
}

const stand = (y: number, width: number): Ledge => ({ y, width, hold: 'stand' });
const peep = (y: number, width: number): Ledge => ({ y, width, hold: 'peep' });

const LEDGES: Partial<Record<Prop, Ledge>> = {
  armchair: stand(-42, 50),
  banquet: stand(-56, 170),
  barrels: stand(-120, 50),
  bed: stand(-58, 110),
  bench: stand(-37, 120),
  bin: peep(-54, 40),
  birdcage: stand(-72, 56),
  'black-bed': stand(-58, 110),
  boat: peep(-44, 140),
  bookcase: stand(-84, 90),
  brew: peep(-66, 62),
  bunk: stand(-28, 110),
  car: stand(-98, 80),
  'cargo-pods': stand(-103, 56),
  cart: peep(-73, 130),
  cauldron: peep(-66, 62),
  chest: peep(-38, 80),
  'coat-hook': { y: -74, width: 60, hold: 'hang' },
  coffin: stand(-50, 50),
  computer: stand(-59, 110),
  console: stand(-50, 130),
  cooker: stand(-83, 64),
  counter: stand(-69, 110),
  cupboard: stand(-42, 72),
  desk: stand(-61, 124),
  'escape-pod': stand(-64, 44),
  fireplace: stand(-10, 70),
  'food-dispenser': stand(-43, 44),
  fountain: peep(-27, 110),
  fridge: stand(-44, 54),
  'fuse-box': stand(-18, 42),
  'flower-box': stand(-22, 70),
  gatepost: stand(-128, 50),
  'giant-flower': stand(-118, 30),
  henhouse: stand(-117, 40),
  'hook-tree': { y: -100, width: 110, hold: 'hang' },
  hydroponics: stand(-52, 120),
  'lab-bench': stand(-63, 140),
  'issue-desk': stand(-61, 124),
  lectern: stand(-72, 66),
  lockers: stand(-62, 38),
  log: stand(-39, 90),
  'long-table': stand(-58, 400),
  'dish-cover': stand(-3, 40),
  'egg-nest': peep(-26, 62),
  nest: peep(-23, 62),
  pedestal: stand(-84, 56),
  piano: stand(-123, 120),
  reactor: stand(-50, 54),
  safe: stand(-18, 68),
  retorts: stand(-60, 130),
  'school-desk': stand(-56, 84),
  shelves: stand(-57, 100),
  'single-bed': stand(-50, 110),
  sink: peep(-78, 56),
  'sleep-pod': stand(-46, 46),
  sofa: stand(-42, 140),
  'space-locker': stand(-62, 52),
  table: stand(-57, 130),
  teleporter: stand(-18, 70),
  throne: stand(-52, 56),
  'ticketed-shelves': stand(-52, 110),
  tree: stand(-120, 100),
  'vending-machine': stand(-14, 46),
  vent: stand(-11, 52),
  well: peep(-42, 76),
  'window-box': stand(-22, 70),
  workbench: stand(-63, 130),
};

/** A prop that was not drawn to hold anything has its contents on top if it is low, and otherwise at its foot. */
export function ledgeOf(prop: Prop, changed = false): Ledge {
  const { mounting, width, height } = PROP_ART[prop];
  if (prop === 'hanging-pan') return stand(changed ? PAN_RIM.sunk : PAN_RIM.raised, 110);
  return LEDGES[prop] ?? stand(mounting === 'flat' ? -height / 3 : height <= 100 ? 6 - height : 0, width * 0.8);
}
