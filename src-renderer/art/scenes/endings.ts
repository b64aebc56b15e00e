import type { EndingScene, Figure } from '../../../src-main/engine/adventure/model/artNames';
import type { Drawing } from '../drawing/shapes';
import { coldSupper, grave, longRoad, newDay, rainyRoad, sunrise } from './castleEndings';
import { adrift, liftOff } from './spaceEndings';
import { boots, endlessNight, jar, towerAtDawn } from './towerEndings';

export function drawEnding(scene: EndingScene, companion?: Figure): Drawing {
  if (scene === 'sunrise') return sunrise(companion);
  if (scene === 'new-day') return newDay(companion);
  return {
    'rainy-road': rainyRoad,
    'long-road': longRoad,
    grave,
    'cold-supper': coldSupper,
    'tower-at-dawn': towerAtDawn,
    'endless-night': endlessNight,
    jar,
    boots,
    'lift-off': liftOff,
    adrift,
  }[scene];
}
