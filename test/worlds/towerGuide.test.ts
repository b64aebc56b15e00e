import { expect, test } from 'vitest';
import { Adventure } from '../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { plannerFor } from '../../src-main/engine/planners';
import { followHints, sessionOf, type } from '../support/session';
import { shippedWorld } from '../support/games';

const tower = shippedWorld('tower');

test('the guide proves the tower lost if the roamer never walks into the trap', () => {
  const { files } = tower.source;
  const text = files['World.yaml'].text.replace('on: fettle enters stairwell', 'on: fettle enters glasshouse');
  const untrappable = Adventure.load(
    parseWorld({
      ...tower.source,
      files: { ...files, 'World.yaml': { ...files['World.yaml'], text } },
    }),
  );
  expect(plannerFor(tower).judge(tower.start().state).kind).toBe('winnable');
  expect(plannerFor(untrappable).judge(untrappable.start().state).kind).toBe('lost');
});

test('hints alone win the tower, even with the parcel left outside and the chute taken', async () => {
  const session = sessionOf(tower);
  await type(session, 'drop sword. take parcel. show parcel to gargoyle. drop parcel. north. down');
  await followHints(session);
  expect(session.standing.status).toBe('won');
});
