// Ordinary people, put together from an age, a face, hair and an outfit.
import type { Appearance, Person } from '../../../src-main/engine/adventure/model/artNames';
import { at, both, box, crease, line, oval, rod, solid, type Colour, type Drawing } from '../drawing/shapes';
import { snore } from './faces';
import type { FigureArt } from './figureArt';
import { drawHead, HAIR, HAIRSTYLES, SKIN } from './heads';
import { OUTFITS, type Outfit } from './outfits';

/** The length of the legs and of the body, half the width of the shoulders, and the size of the head. */
const BUILDS = {
  child: { legs: 40, body: 42, half: 16, head: 0.94 },
  teenager: { legs: 60, body: 50, half: 18, head: 0.96 },
  adult: { legs: 70, body: 58, half: 21, head: 1 },
  old: { legs: 60, body: 56, half: 22, head: 1 },
};

interface Description extends Appearance {
  readonly age: keyof typeof BUILDS;
  readonly outfit: keyof typeof OUTFITS;
}

// prettier-ignore
const DESCRIPTIONS: Record<Person, Description> = {
  girl: { age: 'child', outfit: 'dress', skin: 'brown', hair: 'black', hairstyle: 'bunches', clothes: 'yellow' },
  boy: { age: 'child', outfit: 'stripes', skin: 'light', hair: 'red', hairstyle: 'short', clothes: 'green' },
  'teenage-girl': { age: 'teenager', outfit: 'hoodie', skin: 'tan', hair: 'black', hairstyle: 'ponytail', clothes: 'purple' },
  'teenage-boy': { age: 'teenager', outfit: 'hoodie', skin: 'dark', hair: 'black', hairstyle: 'curly', clothes: 'red' },
  woman: { age: 'adult', outfit: 'dress', skin: 'light', hair: 'brown', hairstyle: 'long', clothes: 'teal' },
  man: { age: 'adult', outfit: 'jumper', skin: 'brown', hair: 'black', hairstyle: 'short', clothes: 'orange', beard: true },
  'old-woman': { age: 'old', outfit: 'cardigan', skin: 'dark', hair: 'white', hairstyle: 'bun', clothes: 'pink', glasses: true },
  'old-man': { age: 'old', outfit: 'jumper', skin: 'light', hair: 'white', hairstyle: 'bald', clothes: 'green', beard: true },
  teacher: { age: 'adult', outfit: 'jacket', skin: 'tan', hair: 'black', hairstyle: 'headscarf', clothes: 'blue', glasses: true },
  scientist: { age: 'adult', outfit: 'labCoat', skin: 'dark', hair: 'grey', hairstyle: 'curly', clothes: 'teal', glasses: true },
  caretaker: { age: 'adult', outfit: 'overalls', skin: 'light', hair: 'grey', hairstyle: 'bald', clothes: 'blue' },
  cook: { age: 'adult', outfit: 'apron', skin: 'tan', hair: 'brown', hairstyle: 'short', clothes: 'red' },
  'police-officer': { age: 'adult', outfit: 'police', skin: 'brown', hair: 'black', hairstyle: 'bob', clothes: 'black' },
  sailor: { age: 'adult', outfit: 'sailor', skin: 'tan', hair: 'red', hairstyle: 'short', clothes: 'blue', beard: true },
  captain: { age: 'adult', outfit: 'uniform', skin: 'dark', hair: 'grey', hairstyle: 'bob', clothes: 'red' },
  engineer: { age: 'adult', outfit: 'boilerSuit', skin: 'light', hair: 'blond', hairstyle: 'ponytail', clothes: 'orange' },
  astronaut: { age: 'adult', outfit: 'spacesuit', skin: 'brown', hair: 'black', hairstyle: 'short', clothes: 'white' },
};

// prettier-ignore
const CLOTH: Record<Appearance['clothes'], Colour> = {
  red: 'red', orange: 'flame', yellow: 'gold', green: 'green', teal: 'teal', blue: 'blue', purple: 'violet', pink: 'rose',
  brown: 'wood', black: 'coal', white: 'white',
};

export const PERSON_NAMES = Object.keys(DESCRIPTIONS) as Person[];

export const APPEARANCE_OPTIONS = {
  skin: Object.keys(SKIN),
  hair: Object.keys(HAIR),
  hairstyle: Object.keys(HAIRSTYLES),
  clothes: Object.keys(CLOTH),
};

export const isPerson = (figure: string): figure is Person => Object.hasOwn(DESCRIPTIONS, figure);

export const usualAppearance = (person: Person): Appearance => DESCRIPTIONS[person];

/** One who is beaten sits on the floor, asleep. */
export function drawPerson(person: Person, beaten: boolean, changes: Partial<Appearance> = {}): FigureArt {
  const look = { ...DESCRIPTIONS[person], ...changes };
  const { legs, body, half, head } = BUILDS[look.age];
  const [cloth, skin] = [CLOTH[look.clothes], SKIN[look.skin]];
  const outfit: Outfit = OUTFITS[look.outfit]({ cloth, body, half });
  const { sleeves = cloth, trousers = 'iron', shoes = 'wood-dark', hands = skin } = outfit;
  const hip = beaten ? 14 : legs;
  const thickness = half * (outfit.skirt ? 0.42 : 0.66);
  const hasStick = look.age === 'old' && !beaten;

  const leg: Drawing = beaten
    ? [
        rod(outfit.skirt ? skin : trousers, thickness, `M${half / 2}-10L${half + legs * 0.34}-7`),
        solid(shoes, oval(half + legs * 0.34 + 5, -13, 7, 13)),
      ]
    : [
        rod(outfit.skirt ? skin : trousers, thickness, `M${half * 0.46} ${-legs}V-10`),
        solid(shoes, `M2 0V-11H${half * 0.8}q10 3 10 11Z`),
      ];
  const [elbow, wrist] = [`${half + 9} ${-body * 0.55}`, `${half + 9} ${-body * 0.14}`];
  const skirt = beaten ? 10 : legs * 0.52;
  const upper: Drawing = [
    ...(outfit.skirt
      ? [
          solid(
            outfit.skirt,
            `M${3 - half}-10H${half - 3}L${half + 10} ${skirt}Q0 ${skirt + 7} ${-half - 10} ${skirt}Z`,
          ),
          ...both(crease(`M${half / 2} 6l4 ${skirt - 8}`)),
        ]
      : []),
    ...(outfit.behind ?? []),
    ...both(
      solid(hands, oval(half + 9, -body * 0.14 + 8, 5.5, 6.5)),
      rod(sleeves, half * 0.5, `M${half - 4} ${7 - body}Q${elbow} ${wrist}`),
    ),
    solid(skin, box(-5, -body - 8, 10, 12)),
    solid(
      outfit.top ?? cloth,
      `M-7 ${-body}Q0 ${8 - body} 7 ${-body}Q${half} ${-body} ${half} ${12 - body}L${half - 2} 2H${2 - half}L${-half} ${12 - body}Q${-half} ${-body}-7 ${-body}Z`,
    ),
    ...outfit.front,
  ];
  const headY = -hip - body - 24 * head;
  const [behind, face] = drawHead(look, CLOTH[look.clothes], beaten, look.age === 'old');
  const atHead = (drawing: Drawing): Drawing[number] =>
    at(beaten ? 4 : 0, headY + (beaten ? 3 : 0), drawing, head, beaten ? 14 : 0);
  return {
    width: beaten ? 2 * half + legs * 0.68 + 24 : 2 * half + 40,
    height: -headY + (outfit.hat ? 50 : 38),
    face: [0, headY, 44],
    drawing: [
      atHead(outfit.helmet ?? behind),
      ...both(...leg),
      ...(hasStick ? [rod('wood', 3, `M${half + 16} 0V${-legs - 2}q0-9-10-6`)] : []),
      at(0, -hip, upper),
      atHead([...face, ...(outfit.hat ?? []), ...(outfit.helmet ? [line('M-27-8q3-16 16-21', 'white', 0.8, 3)] : [])]),
      ...(beaten ? [snore(38, headY - 24)] : []),
    ],
  };
}
