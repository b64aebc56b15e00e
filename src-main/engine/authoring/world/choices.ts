import { DIRECTIONS } from '../../adventure/language/directions';
import { STOCK_REPLIES } from '../../adventure/language/stockReplies';
import { STOCK_VERBS } from '../../adventure/language/verbTable';
import { ICON_SYNONYMS, PROP_SYNONYMS } from '../../adventure/loader/artByName';
import {
  ENDING_SCENES,
  EXIT_KINDS,
  FIGURES,
  ICONS,
  LIGHTS,
  MOTIONS,
  POSES,
  PROPS,
  SETTINGS,
} from '../../adventure/model/artNames';
import { OFFSETS } from '../../adventure/model/roomGrid';
import { AMBIENCES, BEAT_SOUNDS, THEMES } from '../../adventure/model/soundNames';
import { FIGURE_SYNONYMS, SETTING_SYNONYMS } from './artGuesses';
import { EMPTY_STORY, NEW_THING_NAME, PLACEHOLDERS } from './placeholders';
import { RECIPE_OUTLINES } from './recipes';

/** The lists that the editor's forms offer, which are the same for every world. */
export const EDITOR_CHOICES = {
  directions: DIRECTIONS,
  offsets: OFFSETS,
  exitKinds: EXIT_KINDS,
  settings: SETTINGS,
  lights: LIGHTS,
  props: PROPS,
  icons: ICONS,
  figures: FIGURES,
  synonyms: { setting: SETTING_SYNONYMS, fixture: PROP_SYNONYMS, item: ICON_SYNONYMS, character: FIGURE_SYNONYMS },
  endingScenes: ENDING_SCENES,
  ambiences: AMBIENCES,
  themes: THEMES,
  beatSounds: BEAT_SOUNDS,
  poses: POSES,
  motions: MOTIONS,
  stockVerbReplies: Object.fromEntries(STOCK_VERBS.map(({ id, replies = {} }) => [id, replies])),
  stockReplies: STOCK_REPLIES,
  placeholders: PLACEHOLDERS,
  newThingName: NEW_THING_NAME,
  emptyStory: EMPTY_STORY,
  recipes: RECIPE_OUTLINES,
};

export type EditorChoices = typeof EDITOR_CHOICES;
