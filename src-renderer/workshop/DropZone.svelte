<!-- @component Lets a zip, a world's folder or a map be dropped anywhere on the window. -->
<script lang="ts">
  let hovering = $state(false);

  const bringsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  function ondragover(event: DragEvent): void {
    if (!bringsFiles(event)) return;
    event.preventDefault();
    hovering = true;
  }

  function ondragleave(event: DragEvent): void {
    if (event.relatedTarget === null) hovering = false;
  }

  async function ondrop(event: DragEvent): Promise<void> {
    if (!bringsFiles(event)) return;
    event.preventDefault();
    hovering = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    const { workshop } = await import('./workshop.svelte');
    await workshop.importDropped(files);
  }
</script>

<svelte:window {ondragover} {ondragleave} {ondrop} />

{#if hovering}<div><p>Drop a world or a maze to add it to your games</p></div>{/if}

<style>
  div {
    position: fixed;
    z-index: 30;
    inset: 0;
    display: grid;
    place-items: center;
    background: var(--veil);
    pointer-events: none;
  }

  p {
    max-width: 80vw;
    padding: 2rem 2.5rem;
    border: 3px dashed var(--accent);
    border-radius: var(--radius);
    background: var(--page);
    color: var(--accent);
    font-size: 1.4rem;
    text-align: center;
  }
</style>
