<!-- @component When a rule fires, as a sentence built from lists. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { grouped, labelled } from '../options';
  import { idFrom } from './clauses';
  import {
    type CommandChoices,
    hasStockAction,
    joinersOf,
    mayStandAlone,
    parseTrigger,
    thirdPerson,
    type TriggerChoices,
    verbsOf,
    withJoiner,
    withVerb,
    writeTrigger,
  } from './triggers';

  interface Props {
    sentence: string;
    isFirst: boolean;
    onchange(sentence: string, group?: string): Promise<boolean>;
  }

  const { sentence, isFirst, onchange }: Props = $props();
  const editor = useEditor();
  const { options, data } = $derived(editor);
  const trigger = $derived(parseTrigger(sentence, options));
  const who = $derived(
    trigger.kind === 'enters'
      ? trigger.who
      : trigger.kind === 'fuse' || trigger.kind === 'every turn'
        ? `:${trigger.kind}`
        : 'player',
  );
  const subjects = $derived([
    ...labelled({
      player: 'the player',
      ':every turn': 'a turn ends',
      ...(options.fuses.length > 0 && { ':fuse': 'the fuse' }),
    }),
    ...grouped('Characters', options.characters),
  ]);
  const verbs = $derived([
    ...labelled({ ':enters': 'enters' }),
    ...[...new Set([...verbsOf(data), ...(trigger.kind === 'command' ? [trigger.verb] : [])])]
      .sort()
      .map((verb) => ({ value: verb, label: verb === 'enter' ? 'gets into' : thirdPerson(verb) })),
    ...labelled({ ':any command': 'does anything', ':own': 'a verb of my own…' }),
  ]);
  const nouns = $derived([
    ...grouped('Things', options.thingsOrKinds()),
    ...grouped('Characters', options.characters),
    ...grouped('Or', labelled({ anything: 'anything' })),
  ]);

  const save = (next: TriggerChoices): Promise<boolean> => onchange(writeTrigger(next));
  const entering = (id: string): TriggerChoices => ({
    kind: 'enters',
    who: id,
    room:
      trigger.kind === 'enters' && trigger.room !== 'outside'
        ? trigger.room
        : options.rooms[options.rooms.length - 1].value,
  });

  function chooseSubject(id: string): Promise<boolean> {
    if (id === ':fuse') return save({ kind: 'fuse', fuse: options.fuses[0].value });
    return save(id === ':every turn' ? { kind: 'every turn' } : entering(id));
  }

  let isTypingVerb = $state(false);

  async function useOwnVerb(typed: string): Promise<boolean> {
    const [verb, group] = [idFrom(typed).split('-')[0], `verb ${editor.snapshot.revision}`];
    isTypingVerb = false;
    const isKnown = await editor.editInPlace({ kind: 'add', section: 'verbs', name: verb, keys: {} }, group);
    return isKnown && onchange(writeTrigger(withVerb(trigger, verb, data)), group);
  }

  async function chooseVerb(verb: string): Promise<boolean> {
    if (verb === ':own') return (isTypingVerb = true);
    if (verb === ':any command') return save({ kind: 'any command' });
    return save(verb === ':enters' ? entering('player') : withVerb(trigger, verb, data));
  }

  /** A rule follows the stock action wherever there is one, unless the author has chosen otherwise. */
  function change(old: CommandChoices, next: CommandChoices): Promise<boolean> {
    return save({ ...next, isAfter: hasStockAction(next, data) && (old.isAfter || !hasStockAction(old, data)) });
  }
</script>

<div class="sentence" role="group" aria-label={isFirst ? 'When' : 'Or when'}>
  {#if !isFirst}<b>or</b>{/if}
  {#if trigger.kind === 'command' && (trigger.isAfter || hasStockAction(trigger, data))}
    <Choice
      label="After it, or in its place"
      value={trigger.isAfter}
      options={labelled({ true: 'After', false: 'Instead, when' })}
      onchoose={(isAfter) => save({ ...trigger, isAfter: isAfter === 'true' })}
    />
  {:else}
    <b>{isFirst ? 'When' : 'when'}</b>
  {/if}
  <Choice label="Who" value={who} options={subjects} onchoose={chooseSubject} />
  {#if isTypingVerb}
    <span onfocusout={() => setTimeout(() => (isTypingVerb = false))}>
      <TextInput
        label="The verb, as the player types it"
        value=""
        placeholder="yodel"
        showsLabel={false}
        required
        whole
        isFresh
        onsave={useOwnVerb}
      />
    </span>
  {:else if who === 'player'}
    <Choice
      label="Does what"
      value={trigger.kind === 'command' ? trigger.verb : `:${trigger.kind}`}
      options={verbs}
      onchoose={chooseVerb}
    />
  {/if}
  {#if trigger.kind === 'fuse'}
    <Choice
      label="Which fuse"
      value={trigger.fuse}
      options={options.fuses}
      onchoose={(fuse) => save({ ...trigger, fuse })}
    />
    runs out
  {:else if trigger.kind === 'enters'}
    {#if who !== 'player'}enters{/if}
    <Choice
      label="Which room"
      value={trigger.room}
      options={[
        ...options.rooms,
        ...labelled({ anything: 'any room', ...(who === 'player' && { outside: 'the outside, leaving the world' }) }),
      ]}
      onchoose={(room) => save({ ...trigger, room })}
    />
  {:else if trigger.kind === 'command'}
    {#if trigger.noun !== undefined || (mayStandAlone(trigger.verb) && trigger.words === undefined)}
      {const joiners = $derived([...new Set([...joinersOf(trigger.verb), trigger.joiner ?? ''])])}
      <Choice
        label="What"
        value={trigger.noun}
        options={nouns}
        none={mayStandAlone(trigger.verb) && !trigger.second ? '(just that)' : undefined}
        onchoose={(noun) => change(trigger, { ...trigger, noun })}
      />
      {#if joiners.length > 1 && trigger.noun !== undefined}
        <Choice
          label="How"
          value={trigger.joiner}
          options={joiners.map((value) => ({ value, label: value || '(just that)' }))}
          onchoose={(joiner) => change(trigger, withJoiner(trigger, joiner, data))}
        />
      {:else}
        {trigger.joiner}
      {/if}
    {/if}
    {#if trigger.second !== undefined}
      <Choice
        label="What else"
        value={trigger.second}
        options={nouns}
        onchoose={(second) => change(trigger, { ...trigger, second })}
      />
    {/if}
    {#if trigger.words !== undefined}
      <TextInput
        label="Words"
        value={trigger.words}
        showsLabel={false}
        required
        whole
        onsave={(words) => save({ ...trigger, words })}
      />
      {#if trigger.verb === 'dial'}<span class="note">Write “number” for any number.</span>{/if}
    {/if}
  {/if}
</div>
