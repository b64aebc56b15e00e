<!-- @component What a room's button on the map shows. -->
<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import type { ThingData } from '../../../src-main/engine/adventure/loader/schema';
  import { useEditor } from '../editorState.svelte';
  import { isHolder } from '../options';
  import EntityIcon from '../picture/EntityIcon.svelte';

  const MOST_ICONS = 4;

  const isFurniture = (thing: ThingData): boolean => Boolean(thing.fixed) && !isHolder(thing) && !thing.here;

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const room = $derived(editor.data.rooms[index]);
  const contents = $derived(
    editor.entitiesIn(room.id).filter(({ path }) => !isFurniture(editor.valueAt(path) as ThingData)),
  );
  const isStart = $derived(String(editor.data.start ?? editor.data.rooms[0].id) === String(room.id));
  const shown = $derived(contents.length > MOST_ICONS ? MOST_ICONS - 1 : MOST_ICONS);
</script>

<span class="name">{room.name}</span>
{#if isStart}<span class="tag">Start</span>{/if}
{#if room.dark}<span class="dark"><Moon /><span class="visually-hidden">dark</span></span>{/if}
{#if contents.length > 0}
  <span class="contents" aria-hidden="true">
    {#each contents.slice(0, shown) as { path, name } (path.join())}<span title={name}>
        <EntityIcon {path} />
      </span>{/each}
    {#if contents.length > shown}<small>+{contents.length - shown}</small>{/if}
  </span>
{/if}

<style>
  .name {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    font-size: 0.92em;
    font-weight: 650;
    line-height: 1.15;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .contents {
    display: flex;
    gap: 0.12em;
    align-items: center;

    --icon: 1.65em;
  }

  .tag,
  .dark {
    position: absolute;
    display: flex;
    border-radius: 0.6em;
    background: var(--map-ink);
    color: var(--map-room);
  }

  .tag {
    top: -0.95em;
    left: -0.5em;
    padding: 0 0.55em;
    font-size: 0.72em;
    font-weight: 650;
  }

  .dark {
    bottom: -0.7em;
    left: -0.6em;
    padding: 0.2em;
    font-size: 0.85em;
  }
</style>
