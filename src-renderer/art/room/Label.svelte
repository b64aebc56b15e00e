<!-- A name over something in the picture. It is HTML, so that it follows the text size and not the picture's. -->
<script lang="ts">
  import type { Rect, Viewport } from './viewport';

  interface Props {
    viewport: Viewport;
    box: Rect;
    text: string;
    /** Points at the thing, for a hint. */
    pointer?: boolean;
    /** Is always there, and so keeps within the width of what it names. */
    sign?: boolean;
  }
  let { viewport, box, text, pointer = false, sign = false }: Props = $props();
</script>

<div
  class={['label', { pointer, sign }]}
  style:--x="{((box.x + box.width / 2) / viewport.width) * 100}cqw"
  style:--width="{(Math.max(box.width, 140) / viewport.width) * 100}cqw"
  style:--y="{((box.y - viewport.top) / viewport.height) * 100}cqh"
>
  <span>{text}</span>
  {#if pointer}<svg viewBox="0 0 24 20"><path d="M8 1h8v7h6L12 19 2 8h6Z" /></svg>{/if}
</div>

<style>
  .label {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    justify-items: center;
    max-width: 60cqw;
    padding: 3px;
    translate: clamp(0px, var(--x) - 50%, 100cqw - 100%) max(0px, var(--y) - 100%);
    pointer-events: none;
  }
  span {
    box-sizing: border-box;
    max-width: 100%;
    padding: 0.1em 0.6em;
    overflow: hidden;
    border: 1px solid var(--art-label-edge);
    border-radius: 0.4em;
    background: var(--art-label);
    color: var(--art-label-text);
    font-size: min(0.85rem, 11cqh);
    font-weight: 600;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .sign {
    max-width: max(var(--width), 84px);
  }
  .sign span {
    padding-inline: 0.4em;
    font-size: clamp(11px, 4.2cqh, 0.8rem);
    line-height: 1.2;
    text-align: center;
    white-space: normal;
  }
  .pointer span {
    border-width: 2px;
  }
  svg {
    width: clamp(16px, 8cqh, 32px);
    margin-top: 2px;
    fill: var(--art-glow);
    stroke: var(--art-ink);
    stroke-linejoin: round;
    stroke-width: var(--art-line);
  }
</style>
