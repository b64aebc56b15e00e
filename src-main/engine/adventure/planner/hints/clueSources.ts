import { AllOf, CanAccess, InDarkness, InRoom, Not, type Condition } from '../../model/condition';
import type { Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { Text, type Replies } from '../../model/text';
import { Thing } from '../../model/thing';
import type { World } from '../../model/world';
import { Dialogue } from '../../rules/dialogue';
import type { Rulebook } from '../../rules/rulebook';

/** A command that tells the player something and changes nothing, with where and when it does so. */
export interface ClueSource {
  readonly condition: Condition;
  line(scene: Scene): string;
}

const LIT = new Not(new InDarkness());

export function clueSources(world: World, id: string): ClueSource[] {
  return [{ condition: new CanAccess(id, 'sight'), line: () => `examine ${world.entity(id)?.phrase}` }];
}

/** Wherever the world's prose has a password, but for what its rules say. */
export function passwordSources(rulebook: Rulebook, prints: (text: string) => boolean): ClueSource[] {
  const { world, topics } = rulebook;
  const within = (text: Text, at: Condition, line: ClueSource['line']): ClueSource[] =>
    text.variants.flatMap(({ say, when }, index) => {
      const earlier = text.variants.slice(0, index).map((variant) => new Not(variant.when));
      return prints(say) ? { condition: new AllOf([at, when, ...earlier]), line } : [];
    });
  const inReplies = (replies: Replies, at: Condition, noun = ''): ClueSource[] =>
    [...replies].flatMap(([verb, text]) => within(text, at, () => `${verb.replace('-', ' ')} ${noun}`.trim()));
  const inNoun = (noun: Noun, at: Condition): ClueSource[] => [
    ...(noun instanceof Thing ? within(noun.writing, at, () => `read ${noun.phrase}`) : []),
    ...within(noun.text, at, () => `examine ${noun.phrase}`),
    ...inReplies(noun.replies, at, noun.phrase),
  ];

  return [
    ...world.entities.flatMap((entity) => {
      const inSight = new CanAccess(entity.id, 'sight');
      return [...inNoun(entity, inSight), ...within(entity.here, inSight, () => 'look')];
    }),
    ...world.rooms.flatMap(({ id, description, notes, details, replies }) => {
      const there = new AllOf([new InRoom([id]), LIT]);
      return [
        ...[Text.of(description), ...notes].flatMap((text) => within(text, there, () => 'look')),
        ...details.flatMap((detail) => inNoun(detail, there)),
        ...inReplies(replies, there),
      ];
    }),
    ...[...topics].flatMap(([character, all]) =>
      all
        // The topics of one list have the same answer and the same names.
        .filter(({ rule, answer }, at) => !rule && answer !== all[at - 1]?.answer)
        .flatMap((topic) =>
          within(
            topic.answer,
            new CanAccess(character.id, 'reach'),
            (scene) => `ask ${character.phrase} ${new Dialogue(rulebook, character, scene).wordsFor(topic)}`,
          ),
        ),
    ),
  ];
}
