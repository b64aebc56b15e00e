import type { Budget } from '../../core/budget';
import { capitalise } from '../../core/text/english';
import type { Entity } from '../model/noun';
import { NOWHERE, type AdventureState } from '../model/state';
import type { Chart } from './chart';
import type { Fact } from './facts';
import { Outlook } from './outlook';

const MOST_SUSPECTS = 12;

/** Says why a game is lost, naming only what the player has seen. */
export class Loss {
  static readonly NO_WAY = 'I have tried every way of going on from here, and none of them wins.';
  static readonly NO_ORDER =
    'In whatever order you go on, something that you need is used up, shut off or left behind before the end.';

  constructor(
    private readonly chart: Chart,
    private readonly state: AdventureState,
    private readonly outlook: Outlook,
  ) {}

  /** The best reason is the one thing that, put right, would bring the win back within reach. */
  reason(budget: Budget): string {
    const suspects = this.lacks().flatMap((fact) => {
      const sentence = this.sentenceOn(fact);
      return sentence ? { fact, sentence } : [];
    });
    const decisive = suspects
      .slice(0, MOST_SUSPECTS)
      .find(({ fact }) => Outlook.from(this.chart, this.state, budget, fact).canWin);
    return (decisive ?? suspects[0])?.sentence ?? 'Something that you need is out of your reach for good.';
  }

  /** What the win lacks, then what that lacks, and so on. */
  private lacks(): Fact[] {
    const lacks = new Set([this.chart.facts.won]);
    for (const { givenBy } of lacks) {
      for (const need of givenBy.flatMap(({ needs }) => needs)) if (!this.outlook.reaches(need)) lacks.add(need);
    }
    return [...lacks];
  }

  private sentenceOn({ meaning }: Fact): string | undefined {
    const { world } = this.chart;
    if (meaning.kind === 'in' && this.state.visited.has(meaning.room)) {
      return `There is no way back to ${world.room(meaning.room).the}.`;
    }
    if (meaning.kind === 'unset') return 'Something that you have done has closed the way to winning for good.';
    const isMissed = meaning.kind === 'at' || meaning.kind === 'near';
    return isMissed && this.state.lastSeen.has(meaning.entity.id) ? this.whereabouts(meaning.entity) : undefined;
  }

  private whereabouts(entity: Entity): string | undefined {
    const { world, facts } = this.chart;
    if (this.outlook.reaches(facts.near(entity))) return undefined;
    const place = entity.placeIn(this.state);
    const holder = world.character(place);
    const is = entity.pronoun === 'they' ? 'are' : 'is';
    if (place === NOWHERE) return `${capitalise(entity.the)} ${is} gone for good, and you needed ${objectOf(entity)}.`;
    if (holder && this.state.lastSeen.has(holder.id)) return `You cannot get ${entity.the} from ${holder.the}.`;
    if (!this.state.visited.has(place)) return `${capitalise(entity.the)} ${is} out of your reach for good.`;
    return `You need ${entity.the}, and there is no way back to ${world.room(place).the} to fetch ${objectOf(entity)}.`;
  }
}

function objectOf({ pronoun }: Entity): string {
  return { he: 'him', she: 'her', it: 'it', they: 'them', you: 'you' }[pronoun];
}
