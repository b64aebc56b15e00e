// The words that a sentence about going is made of.

import { wordSet } from './words';

export const GOING_VERBS = ['move', 'go-to', 'enter', 'climb', 'back', 'leave', 'follow', 'bearings'];
export const GOING_WORDS = wordSet(`
  move pop nip step crawl slide carry onwards off over on out up down into through to across along explore`);
/** These are about going only when a word such as INTO comes next. */
export const MANNERS = wordSet(`
  get set slip duck edge struggle race sail row paddle ride drive pole steer swim wade float fly jump hop leap skip push press
  squeeze dart bolt charge scoot inch shuffle plod tramp wriggle slither barge plunge dive drop call keep zip swing
  skate ski sledge glide cycle pedal gallop trot`);
export const RIDING = wordSet('ride drive sail row paddle swim fly pole steer');
export const PATHS = wordSet(
  'to into in inside out outside back across over through along down up towards toward on off past under ashore',
);
