<!-- @component What FULL SCORE says of each award that a rule or a topic makes. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Field from '../fields/Field.svelte';
  import { spaced } from '../options';

  const editor = useEditor();

  /** Effects stand at many depths: in rules, in what they do otherwise, and in topics. */
  function awardsIn(value: unknown): string[] {
    if (typeof value !== 'object' || value === null) return [];
    if ('for' in value && 'points' in value && typeof value.points === 'number') return [String(value.for)];
    return Object.values(value).flatMap(awardsIn);
  }

  const { rules, things, characters, score } = $derived(editor.data);
  const awards = $derived([
    ...new Set([...awardsIn([rules, things, characters]), ...Object.keys(score?.reasons ?? {})]),
  ]);
</script>

{#if awards.length > 0}
  <div class="stack tight" role="group" aria-label="Reasons for points">
    <p class="note">FULL SCORE lists each award as “5 points for…”, and then these words.</p>
    {#each awards as award (award)}
      <Field
        label="The points for “{spaced(award)}”"
        path={['score', 'reasons', award]}
        placeholder="waking the dragon"
      />
    {/each}
  </div>
{/if}
