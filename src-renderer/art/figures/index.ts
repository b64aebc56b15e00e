import type { Figure } from '../../../src-main/engine/adventure/artNames';
import { oval, solid } from '../pen';
import type { FigureArt } from './figureArt';

export function drawFigure(figure: Figure, beaten: boolean): FigureArt {
  const colour = beaten ? 'stone' : figure === 'princess' ? 'rose' : 'violet';
  return {
    drawing: [solid(colour, 'M-40 0L0-150L40 0Z', oval(0, -150, 24))],
    width: 90,
    height: 180,
    face: [0, -150, 44],
  };
}
