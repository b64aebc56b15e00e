<!-- @component Starts a common puzzle from the answers to a few questions. -->
<script lang="ts">
  import Boxes from '@lucide/svelte/icons/package-open';
  import Crown from '@lucide/svelte/icons/crown';
  import DoorLocked from '@lucide/svelte/icons/door-closed-locked';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Hash from '@lucide/svelte/icons/hash';
  import Moon from '@lucide/svelte/icons/moon';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Search from '@lucide/svelte/icons/search';
  import Shield from '@lucide/svelte/icons/shield';
  import Swords from '@lucide/svelte/icons/swords';
  import Timer from '@lucide/svelte/icons/timer';
  import type { RecipeQuestion, RecipeOutline } from '../../../src-main/engine/authoring/world/recipeAnswers';
  import Dialog from '../../components/Dialog.svelte';
  import { confirmation } from '../../state/problems.svelte';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import { isItem } from '../options';

  // prettier-ignore
  const ICONS: Readonly<Record<string, typeof Puzzle>> = {
    'locked-door': DoorLocked, chest: Boxes, 'dark-room': Moon, trade: Handshake, guard: Shield, monster: Swords,
    'secret-passage': EyeOff, code: Hash, 'hiding-place': Search, countdown: Timer, 'win-by-arriving': Flag,
    'win-by-finding': Crown,
  };

  const { onclose }: { onclose: () => void } = $props();
  const editor = useEditor();
  const id = $props.id();
  const { rooms, things = [], characters = [], start } = $derived(editor.data);
  const exits = $derived(
    editor.world.rooms
      .flatMap((room) => room.exits)
      .map(({ room, direction, to }) => ({
        value: `${rooms[room].id} ${direction}`,
        label: `From ${rooms[room].name}, ${direction} to ${to === undefined ? 'the outside' : rooms[to].name}`,
      })),
  );

  let recipe: RecipeOutline | undefined = $state.raw();
  let answers: Record<string, string> = $state({});
  let problem: string | undefined = $state();

  const namesFor = ({ asks }: RecipeQuestion): string[] =>
    (asks === 'character'
      ? characters
      : things.filter((thing) => (asks === 'fixture' ? thing.fixed : asks === 'item' && isItem(thing)))
    ).map(({ name }) => name);

  /** Something that the world has already stays where it is, so the question of its place is not asked. */
  function isSettled({ key }: RecipeQuestion, before: RecipeQuestion | undefined): boolean {
    const isItsPlace =
      before && (key === `${before.key}Room` || before.asks !== 'item') && key.toLowerCase().endsWith('room');
    return Boolean(
      isItsPlace && namesFor(before).some((name) => name.toLowerCase() === answers[before.key].trim().toLowerCase()),
    );
  }

  /** The puzzle is taken to be in the room that is selected, and what solves it at the start. */
  function begin(chosen: RecipeOutline): void {
    const [section, index, , direction] = editor.selection;
    const here = (section === 'rooms' && rooms[Number(index)]) || rooms[rooms.length - 1];
    const exit = [`${here.id} ${direction}`, `${here.id} `, '']
      .map((way) => exits.findLast(({ value }) => value.startsWith(way)))
      .find(Boolean);
    const first = ({ asks, key, example }: RecipeQuestion): unknown =>
      asks === 'room' ? (key === 'room' ? here.id : (start ?? rooms[0].id)) : asks === 'exit' ? exit?.value : example;
    answers = Object.fromEntries(chosen.questions.map((question) => [question.key, String(first(question) ?? '')]));
    [recipe, problem] = [chosen, undefined];
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!recipe) return;
    // The map shows what was added, and the next puzzle can be begun from there.
    const edit = { kind: 'recipe', recipe: recipe.id, answers } as const;
    if (await (editor.tab === 'map' ? editor.editInPlace(edit) : editor.edit(edit))) {
      confirmation.show(`Added: ${recipe.title.toLowerCase()}. Its parts are under Things, Characters and Rules.`);
      onclose();
    } else [problem, editor.refusal] = [editor.refusal, undefined];
  }
</script>

<Dialog title={recipe?.title ?? 'Add a puzzle'} wide={!recipe} {onclose}>
  {#if recipe}
    <form class="stack" {onsubmit} {@attach (form) => form.querySelector<HTMLElement>('input, select')?.focus()}>
      <p class="note">{recipe.blurb}</p>
      {#each recipe.questions as question, index (question.key)}
        {const { key, label, asks } = $derived(question)}
        {#if asks === 'room' || asks === 'exit'}
          {#if !isSettled(question, recipe.questions[index - 1])}
            <Choice
              {label}
              showsLabel
              value={answers[key]}
              options={asks === 'room' ? editor.options.rooms : exits}
              onchoose={(value) => (answers[key] = value)}
            />
          {/if}
        {:else}
          <label class="stack tight">
            <span class="label">{label}</span>
            <input
              class="field"
              list="{id}-{key}"
              maxlength="80"
              bind:value={answers[key]}
              onfocus={({ currentTarget }) => currentTarget.select()}
            />
          </label>
          <datalist id="{id}-{key}">
            {#each namesFor(question) as name, at (at)}<option value={name}></option>{/each}
          </datalist>
        {/if}
      {/each}
      <p class="problem" role="alert">{problem}</p>
      <div class="row end">
        <button type="button" class="button" onclick={() => (recipe = undefined)}>Back</button>
        <button class="button primary">Add it</button>
      </div>
    </form>
  {:else}
    <div class="cards">
      {#each editor.choices.recipes as each (each.id)}
        {const Icon = $derived(ICONS[each.id] ?? Puzzle)}
        <button class="card" onclick={() => begin(each)}>
          <Icon /><span><b>{each.title}</b> <small>{each.blurb}</small></span>
        </button>
      {/each}
    </div>
  {/if}
</Dialog>
