<!-- @component The world as a whole: its title, its opening and its three usual endings. -->
<script lang="ts">
  import type { WorldFile } from '../../../src-main/engine/core/source';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import Field from '../fields/Field.svelte';
  import Section from '../fields/Section.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { named } from '../options';
  import Amusing from './Amusing.svelte';
  import EndingNotes from './EndingNotes.svelte';
  import EndingPicture from './EndingPicture.svelte';
  import Form from './Form.svelte';
  import Ranks from './Ranks.svelte';
  import Scenery from './Scenery.svelte';
  import ScoreReasons from './ScoreReasons.svelte';
  import SoundChoice from '../fields/SoundChoice.svelte';
  import StockReplies from './StockReplies.svelte';
  import Verbs from './Verbs.svelte';

  const ENDINGS = [
    ['won', 'EndWin.txt', 'On winning'],
    ['lost', 'EndLose.txt', 'On losing'],
    ['dead', 'EndDead.txt', 'On dying'],
  ] as const;

  const editor = useEditor();
</script>

{#snippet story(label: string, file: WorldFile)}
  <TextInput
    {label}
    type="prose"
    value={editor.snapshot.texts[file].trim()}
    required
    editFor={(text) => ({ kind: 'write', file, text: `${text}\n` })}
    group={file}
  />
{/snippet}

<Form path={[]} noun="The story">
  <Field label="Title" path={['title']} required />
  <Field
    label="Who the player is, and what they want"
    path={['goal']}
    type="prose"
    placeholder="Explore, and find out what has to be done."
  />
  {@render story('The opening', 'Start.txt')}
  <SoundChoice label="Music" kind="theme" path={['music']} />
  <Section title="Endings">
    <div class="row">
      <p class="note">These are said when a rule ends the game.</p>
      <button class="button small add" onclick={() => (editor.recipesOffered = 'wins')}>Add a way to win</button>
    </div>
    {#each ENDINGS as [id, file, label] (id)}
      <div class="stack tight" role="group" aria-label={label}>
        <div class="ending">
          {@render story(label, file)}<EndingPicture {id} label="Picture {label.toLowerCase()}" />
        </div>
        <EndingNotes {id} />
      </div>
    {/each}
  </Section>
  <Section title="More" folded>
    <Field label="A line for the title screen" path={['blurb']} />
    <div class="columns">
      <Field label="Things that the bag holds" path={['bagHolds']} type="number" placeholder="10" />
      <Field label="Things that a room holds" path={['roomHolds']} type="number" placeholder="5" />
      <Field label="The best score" path={['score', 'maximum']} type="number" placeholder="All the points" />
      <Choice
        label="The score is in"
        showsLabel
        value={editor.data.score?.unit ?? 'points'}
        options={named(['points', 'dollars'])}
        onchoose={(unit) => editor.set(['score', 'unit'], unit, 'changing the score')}
      />
    </div>
    <div class="columns">
      {#each ENDINGS as [id, , label] (id)}<SoundChoice
          label="Music {label.toLowerCase()}"
          kind="theme"
          path={['endingMusic', id]}
        />{/each}
    </div>
    <Ranks />
    <ScoreReasons />
    <Amusing />
    <span class="label">Scenery that is in every room</span>
    <Scenery path={[]} />
  </Section>
  <Section title="Your own verbs" folded><Verbs /></Section>
  <Section title="The game’s own sentences" folded><StockReplies /></Section>
</Form>

<style>
  .ending {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 1fr);
    gap: 0.7rem;
  }
</style>
