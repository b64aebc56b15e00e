import type { Figure, FigureName, Person, Pose } from '../../../src-main/engine/adventure/model/artNames';
import { butler } from './butler';
import { dracula, medusa, princess } from './castle';
import { alien, dog, drone, robot } from './creatures';
import { dragon } from './dragon';
import type { FigureArt, Poses } from './figureArt';
import { cat, knight, stranger } from './generic';
import { drawPerson, isPerson, PERSON_NAMES } from './people';
import { songbird } from './songbird';
import { cockerel, gargoyle, ghost, raven } from './tower';
import { wizard } from './wizard';

// prettier-ignore
const FIGURE_ART: Record<Exclude<FigureName, Person>, Poses> = {
  medusa, dracula, princess, wizard, butler, raven, cat, dragon, ghost, knight, gargoyle, cockerel, stranger,
  robot, drone, alien, dog, songbird,
};

export const FIGURE_NAMES = [...PERSON_NAMES, ...Object.keys(FIGURE_ART)] as FigureName[];

export function drawFigure(figure: Figure, beaten: boolean, pose?: Pose): FigureArt {
  if (typeof figure === 'object') return drawPerson(figure.person, beaten, figure.appearance);
  return isPerson(figure) ? drawPerson(figure, beaten) : FIGURE_ART[figure](beaten, pose);
}
