import type { Prop } from '../../../src-main/engine/adventure/artNames';
import { CURIOS } from './curios';
import { FURNITURE } from './furniture';
import { GROUNDS } from './grounds';
import { HANGINGS } from './hangings';
import { MACHINES } from './machines';
import { ODDMENTS } from './oddments';
import { PLUMBING } from './plumbing';
import type { PropArt } from './propArt';
import { RELICS } from './relics';
import { STONEWORK } from './stonework';

export const PROP_ART: Record<Prop, PropArt> = {
  ...CURIOS,
  ...FURNITURE,
  ...GROUNDS,
  ...HANGINGS,
  ...MACHINES,
  ...ODDMENTS,
  ...PLUMBING,
  ...RELICS,
  ...STONEWORK,
};
