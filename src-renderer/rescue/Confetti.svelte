<!-- @component One shower over its positioned parent. With reduced motion it is never seen. -->
<script lang="ts">
  import { hashOfSquare } from '../maze/geometry';

  const COLOURS = ['gold', 'red', 'water', 'lime', 'rose', 'white'];
  const random = (index: number, salt: number): number => hashOfSquare({ row: index, column: salt }, 1000) / 1000;
</script>

<div aria-hidden="true" data-confetti>
  {#each { length: 70 }, index (index)}
    <i
      style:left="{random(index, 0) * 100}%"
      style:background="var(--art-{COLOURS[index % COLOURS.length]})"
      style:--delay="{random(index, 1) * 700}ms"
      style:--drift="{(random(index, 2) - 0.5) * 24}vh"
      style:--spin="{(random(index, 3) - 0.5) * 1400}deg"
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -3vh;
    width: 1.1vh;
    height: 2vh;
    animation: fall calc(1500ms * var(--motion)) ease-in calc(var(--delay) * var(--motion));
  }

  @keyframes fall {
    to {
      translate: var(--drift) 100vh;
      rotate: var(--spin);
    }
  }
</style>
