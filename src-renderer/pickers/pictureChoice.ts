import type { Appearance, Icon, Prop } from '../../src-main/engine/adventure/model/artNames';
import { FIGURE_NAMES } from '../art/figures';
import { ICON_ART } from '../art/icons';
import { PROP_ART } from '../art/props';

/** The keys of World.yaml that say how a thing or a character looks. */
export interface PictureChoice {
  readonly art?: string;
  readonly appearance?: Partial<Appearance>;
  readonly icon?: string;
  readonly picture?: string;
}

export type PictureKind = 'item' | 'fixture' | 'character';

export const DRAWING_NAMES = {
  item: (Object.keys(ICON_ART) as Icon[]).sort(),
  fixture: (Object.keys(PROP_ART) as Prop[]).sort(),
  character: FIGURE_NAMES,
};
