import type { Prop } from '../../../src-main/engine/adventure/artNames';
import { box, solid } from '../pen';
import type { PropArt } from './propArt';

const crate: PropArt = { perch: 'back', width: 70, height: 70, draw: () => [solid('wood', box(-35, -70, 70, 70))] };
export const PROP_ART = new Proxy({}, { get: () => crate }) as Record<Prop, PropArt>;
