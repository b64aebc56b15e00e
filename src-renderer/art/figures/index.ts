import type { Figure } from '../../../src-main/engine/adventure/artNames';
import { dracula, knight, medusa, princess, stranger, wizard } from './castleFolk';
import type { FigureArt, Poses } from './figureArt';
import { butler, cat, cockerel, dragon, gargoyle, ghost, raven } from './towerFolk';

// prettier-ignore
const POSES: Record<Figure, Poses> = {
  medusa, dracula, princess, wizard, butler, raven, cat, dragon, ghost, knight, gargoyle, cockerel, stranger,
};

export const drawFigure = (figure: Figure, beaten: boolean): FigureArt => POSES[figure](beaten);
