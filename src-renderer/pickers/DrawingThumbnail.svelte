<!-- @component One of our own drawings by its name, fitted to its box. -->
<script lang="ts">
  import type { Appearance } from '../../src-main/engine/adventure/model/artNames';
  import { at, type Drawing } from '../art/drawing/shapes';
  import SvgDrawing from '../art/drawing/SvgDrawing.svelte';
  import { drawFigure } from '../art/figures';
  import { PERSON_NAMES } from '../art/figures/people';
  import { ICON_ART, ICON_SIZE } from '../art/icons';
  import { PROP_ART } from '../art/props';
  import { DRAWING_NAMES, type PictureKind } from './pictureChoice';

  const { kind, art, appearance = {} }: { kind: PictureKind; art: string; appearance?: Partial<Appearance> } = $props();

  const among = <Name extends string>(names: readonly Name[]): Name | undefined => names.find((name) => name === art);

  function standing(): { drawing: Drawing; width: number; height: number } | undefined {
    if (kind === 'character') {
      const person = among(PERSON_NAMES);
      return drawFigure(person ? { person, appearance } : (among(DRAWING_NAMES.character) ?? 'stranger'), false);
    }
    const [prop, icon] = [among(DRAWING_NAMES.fixture), among(DRAWING_NAMES.item)];
    if (kind === 'fixture')
      return prop && { ...PROP_ART[prop], drawing: PROP_ART[prop].draw(PROP_ART[prop].burns ?? false, 0, true) };
    return icon && { drawing: [at(-ICON_SIZE / 2, -ICON_SIZE, ICON_ART[icon])], width: ICON_SIZE, height: ICON_SIZE };
  }

  const shown = $derived(standing());
</script>

{#if shown}
  {const { drawing, width, height } = $derived(shown)}
  <svg viewBox="{-width / 2 - 3} {-height - 3} {width + 6} {height + 6}" aria-hidden="true">
    <SvgDrawing {drawing} />
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
