<!-- A room with no doors, for a game's card. It fills its box and is cropped to fit. -->
<script lang="ts">
  import type { Figure, Light, Prop, Setting } from '../../src-main/engine/adventure/model/artNames';
  import { drawFigure } from './figures';
  import { at, glow, oval, shade, type Drawing } from './drawing/shapes';
  import { layOut } from './room/layout';
  import { drawAtmosphere } from './room/lights';
  import { drawSetting } from './room/architecture';
  import { Viewport } from './room/viewport';
  import CroppedDrawing from './drawing/CroppedDrawing.svelte';

  interface Props {
    setting: Setting;
    light: Light;
    props: readonly Prop[];
    figure?: Figure;
  }
  let { setting, light, props, figure }: Props = $props();

  const viewport = new Viewport(2.2);

  function lead(who: Figure): Drawing {
    const { drawing, height } = drawFigure(who, false);
    const lit = [glow('glow', 0, -height / 2, 130, 0.4), shade(oval(0, 0, 56, 9), 0.4), ...drawing];
    return [at(viewport.middle, 356, lit, Math.min(2, 290 / height))];
  }

  const drawing = $derived.by(() => {
    const contents = {
      room: { id: setting, setting, light, props },
      exits: [],
      items: [],
      fixtures: [],
      characters: [],
    };
    return [
      ...drawSetting(viewport, setting, light, setting),
      ...layOut(viewport, contents, new Map()).map((sprite) => at(sprite.x, sprite.y, sprite.drawing, sprite.scale)),
      ...drawAtmosphere(viewport, light),
      ...(figure ? lead(figure) : []),
    ];
  });
</script>

<CroppedDrawing {drawing} width={viewport.width} height={viewport.height} />
