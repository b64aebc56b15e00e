<!-- A room with no doors, for a game's card. It fills its box and is cropped to fit. -->
<script lang="ts">
  import type { Figure, Light, Prop, Setting } from '../../src-main/engine/adventure/artNames';
  import { drawFigure } from './figures';
  import { at, glow, oval, shade, type Drawing } from './pen';
  import { layOut } from './room/layout';
  import { drawAir } from './room/lights';
  import { drawSetting } from './room/architecture';
  import { Stage } from './room/stage';
  import Panorama from './scenes/Panorama.svelte';

  interface Props {
    setting: Setting;
    light: Light;
    props: readonly Prop[];
    figure?: Figure;
  }
  let { setting, light, props, figure }: Props = $props();

  const stage = new Stage(2.2);

  function lead(who: Figure): Drawing {
    const { drawing, height } = drawFigure(who, false);
    const lit = [glow('glow', 0, -height / 2, 130, 0.4), shade(oval(0, 0, 56, 9), 0.4), ...drawing];
    return [at(stage.middle, 356, lit, Math.min(2, 290 / height))];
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
      ...drawSetting(stage, setting, light, setting),
      ...layOut(stage, contents, new Map()).map((piece) => at(piece.x, piece.y, piece.drawing, piece.scale)),
      ...drawAir(stage, light),
      ...(figure ? lead(figure) : []),
    ];
  });
</script>

<Panorama {drawing} width={stage.width} height={stage.height} />
