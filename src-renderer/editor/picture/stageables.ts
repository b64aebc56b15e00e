// What a `staging` can name, and the poses that make a difference to each.

import type { BeatData } from '../../../src-main/engine/adventure/loader/schema';
import type { Figure, Pose, Prop } from '../../../src-main/engine/adventure/model/artNames';
import { drawFigure } from '../../art/figures';
import { drawPlayer } from '../../art/figures/player';
import { PROP_ART } from '../../art/props';
import type { EditorState } from '../editorState.svelte';
import { type ListOption, spaced } from '../options';
import { firstName } from './arrangement';

export interface Stageable extends ListOption {
  readonly kind: 'fixture' | 'item' | 'character' | 'player' | 'exit' | 'prop';
  readonly prop?: Prop;
  readonly figure?: Figure;
}

// prettier-ignore
const EXIT_POSES: Readonly<Record<string, readonly Pose[]>> = {
  any: ['wooden', 'iron', 'baize', 'outdoors', 'unlit'],
  far: ['glazed', 'bolted', 'railings', 'recessed', 'hatch', 'drawbridge'],
  east: ['glazed'], west: ['glazed'], south: ['bolted', 'grand'], down: ['chute', 'grand'],
};

export function stageablesOfRoom(editor: EditorState, index: number): Stageable[] {
  const { exits = {}, art } = editor.data.rooms[index];
  return distinct([
    ...Object.keys(exits).map((way): Stageable => ({
      value: way,
      label: `the way ${way}`,
      group: 'Passages',
      kind: 'exit',
    })),
    ...detailsOf(editor, index),
    ...entitiesOf(editor),
    ...(art?.props ?? []).map((prop): Stageable => ({
      value: prop,
      label: spaced(prop),
      group: 'Only drawn',
      kind: 'prop',
      prop,
    })),
  ]);
}

export function stageablesOfBeat(editor: EditorState, room: number, { staging = {} }: BeatData): Stageable[] {
  const { props, icons } = editor.choices;
  const extras = Object.entries(staging).flatMap(([value, { art }]): Stageable[] => {
    const named = { value, label: spaced(value), group: 'Only drawn' };
    const prop = props.find((each) => each === art);
    if (art === undefined) return [];
    if (icons.some((each) => each === art)) return [{ ...named, kind: 'item' }];
    return [prop ? { ...named, kind: 'fixture', prop } : { ...named, kind: 'character', figure: art as Figure }];
  });
  const player: Stageable = { value: 'player', label: 'the player', kind: 'player' };
  return distinct([player, ...detailsOf(editor, room), ...entitiesOf(editor), ...extras]);
}

export function posesOf({ kind, value, prop, figure }: Stageable, all: readonly Pose[]): readonly Pose[] {
  const changing = (draw: (pose?: Pose) => unknown): Pose[] => {
    const usual = JSON.stringify(draw());
    return all.filter((pose) => JSON.stringify(draw(pose)) !== usual);
  };
  if (kind === 'exit') return [...EXIT_POSES.any, ...(EXIT_POSES[value] ?? EXIT_POSES.far)];
  if (kind === 'player') return changing(drawPlayer);
  if (figure) return changing((pose) => [false, true].map((beaten) => drawFigure(figure, beaten, pose)));
  if (!prop) return [];
  const { clutter, poses = {} } = PROP_ART[prop];
  return ['changed', ...(clutter ? (['bare'] as const) : []), ...(Object.keys(poses) as Pose[])];
}

export function takesLettering({ value, kind, prop }: Stageable): boolean {
  return kind === 'exit' ? value === 'down' : prop !== undefined && PROP_ART[prop].lettered !== undefined;
}

function detailsOf(editor: EditorState, room: number): Stageable[] {
  return Object.keys(editor.data.rooms[room].details ?? {}).map((key) => ({
    value: firstName(key),
    label: firstName(key),
    group: 'Scenery',
    kind: 'fixture',
    prop: editor.valueAt<Prop>(['rooms', room, 'details', key, 'art']),
  }));
}

function entitiesOf({ data: { things = [], characters = [] }, world }: EditorState): Stageable[] {
  return [
    ...things.flatMap(({ id, name, door, fixed }, at): Stageable[] => {
      const named = { value: String(id), label: name, group: 'Things' };
      return door
        ? []
        : [fixed ? { ...named, kind: 'fixture', prop: world.things[at].prop } : { ...named, kind: 'item' }];
    }),
    ...characters.map(({ id, name }, at): Stageable => ({
      value: String(id),
      label: name,
      group: 'Characters',
      kind: 'character',
      figure: world.characters[at].figure,
    })),
  ];
}

/** Of two that share a name, the loader takes the first. */
function distinct(all: readonly Stageable[]): Stageable[] {
  return all.filter(({ value }, at) => all.findIndex((other) => other.value === value) === at);
}
