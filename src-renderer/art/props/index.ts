import type { Prop } from '../../../src-main/engine/adventure/artNames';
import { CURIOS } from './curios';
import { FURNITURE } from './furniture';
import { HANGINGS } from './hangings';
import { MACHINES } from './machines';
import type { PropArt } from './propArt';
import { STONEWORK } from './stonework';

export const PROP_ART: Record<Prop, PropArt> = { ...CURIOS, ...FURNITURE, ...HANGINGS, ...MACHINES, ...STONEWORK };
