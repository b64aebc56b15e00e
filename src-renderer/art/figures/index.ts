import type { Figure } from '../../../src-main/engine/adventure/model/artNames';
import { dracula, medusa, princess } from './castle';
import type { FigureArt, Poses } from './figureArt';
import { cat, knight, stranger } from './generic';
import { butler, cockerel, dragon, gargoyle, ghost, raven, wizard } from './tower';

// prettier-ignore
const POSES: Record<Figure, Poses> = {
  medusa, dracula, princess, wizard, butler, raven, cat, dragon, ghost, knight, gargoyle, cockerel, stranger,
};

export const drawFigure = (figure: Figure, beaten: boolean): FigureArt => POSES[figure](beaten);
