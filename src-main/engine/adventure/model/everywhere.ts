import type { Pronoun } from '../language/wording';
import { Detail, type Noun } from './noun';
import { Text } from './text';

function detail(names: string, text: string, pronoun: Pronoun = 'it'): Detail {
  const [name, ...words] = names.split(', ');
  const proper = name.startsWith('your');
  return new Detail({
    id: `/${name}`,
    name,
    words,
    text: Text.of(text),
    replies: new Map(),
    pronoun,
    plural: pronoun === 'they',
    proper,
    line: 1,
  });
}

export const BAG_DETAIL = detail('your bag, inventory, pack, backpack, pocket', 'It holds all that you carry.');

/** What can be named in any room of any world, unless the author has something by the same name. */
export const EVERYWHERE: readonly Detail[] = [
  detail('yourself, me, myself, self, i, player', 'You look like someone with a job to do.', 'you'),
  detail('your hands, bare hands, fists, fingers, feet', 'They are steadier than you expected.', 'they'),
  detail('your head, face, nose, hair', 'It is still on, which is the main thing.'),
  detail('your eyes, ears', 'They have served you well so far.', 'they'),
  detail('your clothes', 'They have seen some travel.', 'they'),
  BAG_DETAIL,
  detail('floor, ground', 'It bears your weight, and hides nothing.'),
  detail('walls', 'They are solid, and hide nothing.', 'they'),
  detail('ceiling, roof', 'There is nothing overhead that you need.'),
  detail('air', 'There is enough of it.'),
];

export const isEverywhere = (noun: Noun): boolean => EVERYWHERE.includes(noun as Detail);
