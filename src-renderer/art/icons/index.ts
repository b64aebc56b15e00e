import type { Icon } from '../../../src-main/engine/adventure/artNames';
import { oval, solid, type Drawing } from '../pen';

export const ICON_SIZE = 64;
export const ICON_ART = new Proxy({}, { get: () => [solid('gold', oval(32, 36, 22))] }) as Record<Icon, Drawing>;
