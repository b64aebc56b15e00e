import type { Figure, Pose } from '../../../src-main/engine/adventure/model/artNames';
import { dracula, medusa, princess } from './castle';
import type { FigureArt, Poses } from './figureArt';
import { cat, knight, stranger } from './generic';
import { butler, cockerel, dragon, gargoyle, ghost, raven, wizard } from './tower';

// prettier-ignore
const FIGURE_ART: Record<Figure, Poses> = {
  medusa, dracula, princess, wizard, butler, raven, cat, dragon, ghost, knight, gargoyle, cockerel, stranger,
};

export const drawFigure = (figure: Figure, beaten: boolean, pose?: Pose): FigureArt => FIGURE_ART[figure](beaten, pose);
