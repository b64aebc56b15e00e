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
  import { useEditor } from '../editorState.svelte';
  import AddMenu from '../fields/AddMenu.svelte';
  import Choice from '../fields/Choice.svelte';
  import { isItem } from '../options';
  import { exitsFromStart } from '../passages';

  // prettier-ignore
  const ICONS: Readonly<Record<string, typeof Puzzle>> = {
    'locked-door': DoorLocked, chest: Boxes, 'dark-room': Moon, trade: Handshake, guard: Shield, monster: Swords,
    'secret-passage': EyeOff, code: Hash, 'hiding-place': Search, countdown: Timer, 'win-by-arriving': Flag,
    'win-by-finding': Crown,
  };

  const { onclose }: { onclose: () => void } = $props();
  const editor = useEditor();
  const { rooms, things = [], characters = [], start } = $derived(editor.data);
  const exits = $derived(exitsFromStart(editor.world));
  const places = $derived([
    ...editor.options.rooms,
    ...editor.options.places(undefined, false).filter(({ value, group }) => value === 'bag' || group === 'Things'),
  ]);

  const isForWinning = $derived(editor.recipesOffered === 'wins');
  const offered = $derived(editor.choices.recipes.filter(({ id }) => !isForWinning || id.startsWith('win-')));

  let recipe: RecipeOutline | undefined = $state.raw();
  let answers: Record<string, string> = $state({});
  let problem: string | undefined = $state();

  const namesFor = ({ asks }: RecipeQuestion): string[] =>
    (asks === 'character'
      ? characters
      : things.filter((thing) => (asks === 'fixture' ? thing.fixed : asks === 'item' && isItem(thing)))
    ).map(({ name }) => name);

  const isKnown = (question: RecipeQuestion): boolean =>
    namesFor(question).some((name) => name.toLowerCase() === answers[question.key].trim().toLowerCase());

  /** Something that the world has already stays where it is, so the question of its place needs no answer. */
  function isSettled({ asks }: RecipeQuestion, before: RecipeQuestion | undefined): boolean {
    return before !== undefined && isKnown(before) && asks === (before.asks === 'item' ? 'place' : 'room');
  }

  /** The puzzle is taken to be in the room that is selected or on the way into it, and what solves it at the start. */
  function begin(chosen: RecipeOutline): void {
    const [section, index, , direction] = editor.selection;
    const here = section === 'rooms' ? Number(index) : rooms.length - 1;
    const exit =
      exits.find(({ value }) => value === `${rooms[here].id} ${direction}`) ??
      exits.find(({ to, group }) => to === here && !group) ??
      exits[0];
    const firsts: Record<string, unknown> = {
      room: rooms[here].id,
      place: start ?? rooms[0].id,
      exit: exit?.value,
      // A guard or a monster has to stand at its exit, which a character that the world has already may not.
      character: section === 'characters' && chosen.id === 'trade' ? characters[Number(index)]?.name : undefined,
    };
    answers = Object.fromEntries(
      chosen.questions.map(({ key, asks, example }) => [key, String(firsts[asks] ?? example ?? '')]),
    );
    [recipe, problem] = [chosen, undefined];
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!recipe) return;
    // The map shows what was added, and the next puzzle can be begun from there.
    const edit = { kind: 'recipe', recipe: recipe.id, answers } as const;
    if (await (editor.tab === 'map' ? editor.editInPlace(edit) : editor.edit(edit))) {
      editor.tell(
        `Added: ${recipe.title.toLowerCase()}. You can change its parts under Things, Characters, Rules and Story.`,
      );
      onclose();
    } else [problem, editor.refusal] = [editor.refusal, undefined];
  }
</script>

<Dialog
  title={recipe?.title ?? (isForWinning ? 'Add a way to win' : 'Add a puzzle')}
  wide={!recipe && !isForWinning}
  {onclose}
>
  {#if recipe}
    <form class="stack" {onsubmit} {@attach (form) => form.querySelector<HTMLElement>('input, select')?.focus()}>
      <p class="note">{recipe.blurb}</p>
      {#each recipe.questions as question, index (question.key)}
        {const { key, label, asks } = $derived(question)}
        {#if isSettled(question, recipe.questions[index - 1])}
          <div class="stack tight">
            <span class="label">{label}</span>
            <p class="note settled">As now: nothing is moved.</p>
          </div>
        {:else if asks === 'room' || asks === 'place' || asks === 'exit'}
          <Choice
            {label}
            showsLabel
            value={answers[key]}
            options={{ room: editor.options.rooms, place: places, exit: exits }[asks]}
            onchoose={(value) => (answers[key] = value)}
          />
        {:else}
          {const names = $derived(namesFor(question))}
          {const isMoved = $derived(
            isKnown(question) && asks === 'item' && recipe.questions[index + 1]?.asks !== 'place',
          )}
          <div class="line">
            <label class="stack tight">
              <span class="label">
                {label}
                {#if isKnown(question)}<i>
                    {isMoved ? 'Yours, which is moved from where it is now' : 'Already in your world'}
                  </i>{/if}
              </span>
              <input
                class="field"
                aria-label={label}
                maxlength="80"
                bind:value={answers[key]}
                onfocus={({ currentTarget }) => currentTarget.select()}
              />
            </label>
            {#if names.length > 0}
              <AddMenu
                label="One of mine"
                options={names.map((name) => ({ value: name, label: name }))}
                onchoose={(name) => (answers[key] = name)}
              />
            {/if}
          </div>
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
      {#each offered as each (each.id)}
        {const Icon = $derived(ICONS[each.id] ?? Puzzle)}
        <button class="card" onclick={() => begin(each)}>
          <Icon /><span><b>{each.title}</b> <small>{each.blurb}</small></span>
        </button>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  form.stack .line {
    gap: 0.4rem;
    align-items: end;
  }

  i {
    color: var(--good);
    font-weight: 400;
  }

  p.note.settled {
    min-height: 2.2rem;
  }
</style>
