import type { Figure } from '../../../src-main/engine/adventure/artNames';
import { dracula, medusa, princess } from './castleFolk';
import type { FigureArt, Poses } from './figureArt';
import { cat, knight, stranger } from './otherFolk';
import { butler, cockerel, dragon, gargoyle, ghost, raven, wizard } from './towerFolk';

// prettier-ignore
const POSES: Record<Figure, Poses> = {
  medusa, dracula, princess, wizard, butler, raven, cat, dragon, ghost, knight, gargoyle, cockerel, stranger,
};

export const drawFigure = (figure: Figure, beaten: boolean): FigureArt => POSES[figure](beaten);
