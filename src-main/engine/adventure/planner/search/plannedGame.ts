import type { Game, Step } from '../../../core/game';
import type { WorldSource } from '../../../core/source';
import type { Command } from '../../model/command';
import type { AdventureState } from '../../model/state';
import type { World } from '../../model/world';
import type { Rulebook } from '../../rules/rulebook';

/** What the planner needs of an adventure. */
export interface PlannedGame extends Game<AdventureState, Command> {
  readonly source: WorldSource;
  readonly world: World;
  readonly rulebook: Rulebook;
  start(): Step<AdventureState>;
}
