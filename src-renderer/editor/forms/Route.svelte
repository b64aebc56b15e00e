<!-- @component A roamer's route. It is edited as the way out, and the way home is added, so that it is always a circuit. -->
<script lang="ts">
  import type { CharacterData } from '../../../src-main/engine/adventure/loader/schema';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import AddMenu from '../fields/AddMenu.svelte';

  const { path, roamer }: { path: DataPath; roamer: Extract<CharacterData, { kind: 'roamer' }> } = $props();
  const editor = useEditor();
  const route = $derived(roamer.route.map(String));
  const ids = $derived(editor.options.rooms.map(({ value }) => value));

  const leadsTo = (from: string, to: string): boolean =>
    editor.world.rooms[ids.indexOf(from)].exits.some((exit) => exit.to === ids.indexOf(to));
  /** The last stop from which there is a way to a room and back again. */
  const stopNear = (room: string): number => route.findLastIndex((stop) => leadsTo(stop, room) && leadsTo(room, stop));
  const reachable = $derived(
    editor.options.rooms.filter(({ value }) => !route.includes(value) && stopNear(value) >= 0),
  );

  function add(room: string): Promise<boolean> {
    const at = stopNear(room);
    const longer = new Set(route).size === 1 ? [route[0], room] : route.toSpliced(at + 1, 0, room, route[at]);
    return editor.set([...path, 'route'], longer, 'changing a route');
  }

  function clear(): Promise<boolean> {
    const home = route.includes(String(roamer.in)) ? roamer.in : route[0];
    const lair = roamer.lair === undefined ? undefined : home;
    return editor.setKeys(path, { route: [home, home], lair }, 'clearing a route');
  }
</script>

<div class="stack tight">
  <p><b>Walks</b> {route.map((room) => editor.options.roomName(room)).join(' → ')}, and round again.</p>
  <div class="row">
    <AddMenu label="Add a room to the route" options={reachable} onchoose={add} />
    <button class="button small quiet" disabled={new Set(route).size === 1} onclick={clear}>Clear the route</button>
  </div>
</div>
