import type { Icon } from '../../../src-main/engine/adventure/model/artNames';
import type { Drawing } from '../drawing/shapes';
import { HOUSEHOLD } from './household';
import { TOOLS } from './tools';
import { TREASURES } from './treasures';

/** Each icon fills a square of this size, from the origin rightwards and down. */
export const ICON_SIZE = 64;

export const ICON_ART: Record<Icon, Drawing> = { ...HOUSEHOLD, ...TOOLS, ...TREASURES };
