// The common puzzles. Each makes ordinary things, rules and a hint, which the author then changes like any others.

import type { CharacterData, EffectData, ThingData } from '../../adventure/loader/schema';
import { NOWHERE } from '../../adventure/model/state';
import { CPeriaError } from '../../core/errors';
import { capitalise } from '../../core/text/english';
import { doorIn, hide, lock } from './barriers';
import { Answers, type RecipeQuestion, type RecipeOutline, the } from './recipeAnswers';
import type { WorkingCopy } from './workingCopy';
import type { DataPath } from './worldEdit';

interface Recipe extends RecipeOutline {
  /** @returns what the author should look at next */
  make(answers: Answers, copy: WorkingCopy): DataPath;
}

const ask = (asks: RecipeQuestion['asks'], key: string, label: string, example?: string): RecipeQuestion => ({
  key,
  label,
  asks,
  example,
});
const The = (entity: ThingData | CharacterData): string => capitalise(the(entity));

/** For each puzzle. */
const POINTS = 10;
/** The score shows its name, with spaces for dashes. */
const award = (reason: string): EffectData => ({
  points: POINTS,
  for: reason.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? '',
});

const RECIPES: readonly Recipe[] = [
  {
    id: 'locked-door',
    title: 'A locked door',
    blurb: 'The key is somewhere else. For someone to hand it over, add a swap next.',
    questions: [
      ask('exit', 'exit', 'Which passage is locked?'),
      ask('item', 'key', 'What unlocks it?', 'silver key'),
      ask('place', 'keyRoom', 'Where is that?'),
    ],
    make(answers, copy) {
      const door = doorIn(copy, answers.exit());
      const key = answers.key();
      lock(door, key);
      key.points ??= POINTS;
      answers.hint(door.id, 'A lock has a key.', `Find ${the(key)}, and unlock ${the(door)}.`);
      return answers.pathOf(door);
    },
  },
  {
    id: 'chest',
    title: 'A locked chest',
    blurb: 'It holds something worth having.',
    questions: [
      ask('fixture', 'chest', 'What is locked?', 'treasure chest'),
      ask('room', 'room', 'Where does it stand?'),
      ask('item', 'prize', 'What is inside?', 'gold crown'),
      ask('item', 'key', 'What unlocks it?', 'small key'),
      ask('place', 'keyRoom', 'Where is that?'),
    ],
    make(answers) {
      const chest = answers.fixture('chest', { text: 'It has a strong lock.' });
      const [prize, key] = [answers.item('prize', chest.id), answers.key()];
      if (prize === chest || key === chest || key === prize)
        throw new CPeriaError('These must be three different things.');
      lock(Object.assign(chest, { container: true, surface: undefined }), key);
      prize.in = chest.id;
      prize.points ??= POINTS;
      answers.hint(prize.id, `What might be in ${the(chest)}?`, `Unlock ${the(chest)} with ${the(key)}.`);
      return answers.pathOf(chest);
    },
  },
  {
    id: 'dark-room',
    title: 'A dark room',
    blurb: 'Nothing in it can be seen without a light.',
    questions: [
      ask('room', 'room', 'Which room is dark?'),
      ask('item', 'lamp', 'What gives light?', 'lantern'),
      ask('place', 'lampRoom', 'Where is that?'),
    ],
    make(answers, copy) {
      copy.room(copy.indexOf('rooms', answers.room())).dark = true;
      const lamp = answers.item('lamp', answers.place('lampRoom'), { switch: 'off', text: 'It can be turned on.' });
      lamp.light ??= true;
      lamp.points ??= POINTS;
      answers.hint(lamp.id, 'You will need a light.', `Fetch ${the(lamp)}, and turn it on.`);
      return answers.pathOf(lamp);
    },
  },
  {
    id: 'trade',
    title: 'A swap',
    blurb: 'Someone gives you one thing for another.',
    questions: [
      ask('character', 'who', 'Who will swap?', 'old sailor'),
      ask('room', 'room', 'Where are they?'),
      ask('item', 'wanted', 'What do they want?', 'fish'),
      ask('place', 'wantedRoom', 'Where is that?'),
      ask('item', 'gift', 'What do they give for it?', 'map'),
    ],
    make(answers, copy) {
      const [who, gift] = [answers.character(answers.room()), answers.item('gift', NOWHERE)];
      const flag = copy.freeId(`${who.name} pleased`);
      const wanted = answers.wanted(who, flag);
      gift.in = NOWHERE;
      gift.points ??= POINTS;
      answers.hint(gift.id, `Find out what ${the(who)} wants.`, `Give ${the(wanted)} to ${the(who)}.`);
      return copy.addRule({
        on: `give ${wanted.id} to ${who.id}`,
        do: [{ move: wanted.id, to: NOWHERE }, { move: gift.id, to: 'bag' }, { set: flag }],
        say: `${The(who)} thanks you, and gives you ${the(gift)}.`,
      });
    },
  },
  {
    id: 'guard',
    title: 'A guard',
    blurb: 'Someone will not let you by until they get what they want.',
    questions: [
      ask('exit', 'exit', 'Which passage is guarded?'),
      ask('character', 'who', 'Who guards it?', 'troll'),
      ask('item', 'wanted', 'What do they want?', 'cake'),
      ask('place', 'wantedRoom', 'Where is that?'),
    ],
    make(answers, copy) {
      const who = answers.character(copy.room(answers.exit().room).id);
      const flag = copy.freeId(`${who.name} pleased`);
      const wanted = answers.wanted(who, flag);
      answers.bar(flag, `${The(who)} will not let you by.`);
      answers.hint(flag, `Find out what ${the(who)} wants.`, `Give ${the(wanted)} to ${the(who)}.`);
      return copy.addRule({
        on: `give ${wanted.id} to ${who.id}`,
        do: [{ move: wanted.id, to: NOWHERE }, { set: flag }, award(`getting past ${the(who)}`)],
        say: `${The(who)} takes ${the(wanted)}, and steps aside.`,
      });
    },
  },
  {
    id: 'monster',
    title: 'A monster',
    blurb: 'It blocks the way, and only one weapon beats it.',
    questions: [
      ask('exit', 'exit', 'Which passage does it block?'),
      ask('character', 'who', 'What is the monster?', 'dragon'),
      ask('item', 'weapon', 'What beats it?', 'sword'),
      ask('place', 'weaponRoom', 'Where is that?'),
    ],
    make(answers, copy) {
      const who = answers.character(copy.room(answers.exit().room).id, { kind: 'monster', text: 'It looks fierce.' });
      const [weapon, flag] = [answers.item('weapon', answers.place('weaponRoom')), copy.freeId(`${who.name} beaten`)];
      who.beaten = flag;
      answers.bar(flag, `${The(who)} is in the way.`);
      answers.hint(flag, 'You will need a weapon.', `Attack ${the(who)} with ${the(weapon)}.`);
      return copy.addRule({
        on: `attack ${who.id}`,
        needs: { carrying: weapon.id },
        do: [{ set: flag }, award(`beating ${the(who)}`)],
        say: `You beat ${the(who)} with ${the(weapon)}.`,
        otherwise: { say: `You would not stand a chance with your bare hands.` },
      });
    },
  },
  {
    id: 'secret-passage',
    title: 'A secret passage',
    blurb: 'It opens when something is pulled.',
    questions: [ask('exit', 'exit', 'Which passage is secret?'), ask('name', 'lever', 'What must be pulled?', 'lever')],
    make(answers, copy) {
      const [exit, name] = [answers.exit(), answers.name('lever')];
      const flag = hide(copy, exit, name);
      copy.data.rules?.at(-1)?.do?.push(award(`pulling the ${name}`));
      answers.hint(flag, 'There is another way out of one of these rooms.', `Pull the ${name}.`);
      return ['rooms', exit.room, 'exits', exit.direction];
    },
  },
  {
    id: 'code',
    title: 'A secret number',
    blurb: 'A door opens to a number, which is written down elsewhere.',
    questions: [
      ask('exit', 'exit', 'Which passage is locked?'),
      ask('number', 'code', 'What is the number?', '1066'),
      ask('item', 'note', 'What is it written on?', 'note'),
      ask('place', 'noteRoom', 'Where is that?'),
    ],
    make(answers, copy) {
      const [door, code] = [doorIn(copy, answers.exit()), answers.number('code')];
      const note = answers.item('note', answers.place('noteRoom'), { text: 'Something is written on it.' });
      lock(door, undefined);
      door.text = 'It has no keyhole, but a dial with numbers.';
      note.read = `It says ${code}.`;
      copy.append('hints', { for: door.id, nudge: 'It wants a number.', goal: `Dial ${code}.`, clue: note.id });
      return copy.addRule({
        on: `dial ${code}`,
        needs: { in: copy.room(answers.exit().room).id, locked: door.id },
        do: [{ open: door.id }, award(`opening ${the(door)}`)],
        say: `Something clicks, and ${the(door)} opens.`,
      });
    },
  },
  {
    id: 'hiding-place',
    title: 'A hiding place',
    blurb: 'Something is found only by searching.',
    questions: [
      ask('item', 'prize', 'What is hidden?', 'coin'),
      ask('fixture', 'cover', 'What hides it?', 'rug'),
      ask('room', 'room', 'In which room?'),
    ],
    make(answers, copy) {
      const [cover, prize] = [
        answers.fixture('cover', { text: 'It might be worth searching.' }),
        answers.item('prize', NOWHERE),
      ];
      const flag = copy.freeId(`${prize.name} found`);
      prize.in = NOWHERE;
      prize.points ??= POINTS;
      answers.hint(flag, 'Things are not always in plain sight.', `Search ${the(cover)}.`);
      return copy.addRule({
        on: [`search ${cover.id}`, `examine ${cover.id}`, `move ${cover.id}`],
        needs: { unset: flag },
        do: [{ set: flag }, { move: prize.id, to: 'here' }],
        say: `You search ${the(cover)}, and find ${the(prize)}.`,
      });
    },
  },
  {
    id: 'countdown',
    title: 'A race against time',
    blurb: 'Walking into a room starts a clock. When it runs out, the game is lost.',
    questions: [
      ask('room', 'room', 'Which room starts it?'),
      ask('number', 'turns', 'How many turns are there?', '20'),
    ],
    make(answers, copy) {
      const [fuse, flag] = [copy.freeId('countdown'), copy.freeId('countdown begun')];
      copy.addRule({
        on: `player enters ${answers.room()}`,
        needs: { unset: flag },
        do: [{ set: flag }, { start: fuse, turns: answers.number('turns') }],
        say: 'Somewhere, a clock starts to tick.',
      });
      return copy.addRule({ on: `${fuse} runs out`, say: 'The ticking stops. You are too late.', end: 'lost' });
    },
  },
  {
    id: 'win-by-arriving',
    title: 'Win by getting there',
    blurb: 'The game is won on reaching a room.',
    questions: [ask('room', 'room', 'Which room?')],
    make: (answers, copy) => copy.addRule({ on: `player enters ${answers.room()}`, end: 'won' }),
  },
  {
    id: 'win-by-finding',
    title: 'Win by finding it',
    blurb: 'The game is won on getting hold of one thing.',
    questions: [ask('item', 'prize', 'What must be found?', 'gold crown'), ask('place', 'prizeRoom', 'Where is that?')],
    make(answers, copy) {
      const prize = answers.item('prize', answers.place('prizeRoom'));
      return copy.addRule({ on: 'every turn', needs: { carrying: prize.id }, end: 'won' });
    },
  },
];

export const RECIPE_OUTLINES: readonly RecipeOutline[] = RECIPES.map(({ id, title, blurb, questions }) => ({
  id,
  title,
  blurb,
  questions,
}));

export function followRecipe(copy: WorkingCopy, id: string, answers: Readonly<Record<string, string>>): DataPath {
  const recipe = RECIPES.find((candidate) => candidate.id === id);
  if (!recipe) throw new CPeriaError('There is no such recipe.');
  return recipe.make(new Answers(copy, recipe, answers), copy);
}
