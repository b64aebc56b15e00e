<!-- @component One setting, as a row of choices of which one is taken. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    note?: string;
    options: readonly (readonly [Value, string])[];
    value: Value;
    onchoose: (value: Value) => void;
  }

  const { label, note, options, value, onchoose }: Props = $props();
  const id = $props.id();
</script>

<div class="setting" role="radiogroup" aria-labelledby={id}>
  <h3 {id}>{label}</h3>
  <div class="options">
    {#each options as [option, name] (option)}
      <label class={['button small', { primary: option === value }]}>
        <input type="radio" name={id} checked={option === value} onchange={() => onchoose(option)} />
        {name}
      </label>
    {/each}
  </div>
  {#if note}<p>{note}</p>{/if}
</div>

<style>
  .setting {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
    align-items: center;
    padding-block: 0.65rem;
  }

  .setting:not(:first-child) {
    border-top: 1px solid var(--edge);
  }

  h3 {
    flex: 1 0 5rem;
    font-size: 1rem;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  label {
    position: relative;
    padding-inline: 0.65em;
  }

  label:hover {
    border-color: var(--accent);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    inset: 0;
    margin: 0;
    outline: none;
    appearance: none;
    cursor: pointer;
  }

  p {
    width: 100%;
    color: var(--text-soft);
    font-size: 0.85rem;
    font-style: italic;
  }
</style>
