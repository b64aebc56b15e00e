import type { Prop } from '../../../src-main/engine/adventure/model/artNames';
import { ARMS } from './arms';
import { FURNITURE } from './furniture';
import { GROUNDS } from './grounds';
import { HANGINGS } from './hangings';
import { HOME } from './home';
import { LIVING_THINGS } from './livingThings';
import { MACHINES } from './machines';
import { OUTDOORS } from './outdoors';
import { PLUMBING } from './plumbing';
import type { PropArt } from './propArt';
import { RUINS } from './ruins';
import { SCHOOL } from './school';
import { SPACE_MACHINES } from './spaceMachines';
import { SPACESHIP } from './spaceship';
import { STONEWORK } from './stonework';
import { STORAGE } from './storage';
import { TOWER_FITTINGS } from './towerFittings';
import { TOWER_WORKS } from './towerWorks';
import { WALL_PIECES } from './wallPieces';
import { WIZARDRY } from './wizardry';

export const PROP_ART: Record<Prop, PropArt> = {
  ...LIVING_THINGS,
  ...ARMS,
  ...FURNITURE,
  ...GROUNDS,
  ...HANGINGS,
  ...MACHINES,
  ...WIZARDRY,
  ...PLUMBING,
  ...RUINS,
  ...STONEWORK,
  ...STORAGE,
  ...TOWER_FITTINGS,
  ...TOWER_WORKS,
  ...WALL_PIECES,
  ...HOME,
  ...OUTDOORS,
  ...SCHOOL,
  ...SPACE_MACHINES,
  ...SPACESHIP,
};
