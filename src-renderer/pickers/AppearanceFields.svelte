<script lang="ts">
  import type { Appearance, Person } from '../../src-main/engine/adventure/model/artNames';
  import { APPEARANCE_OPTIONS, usualAppearance } from '../art/figures/people';

  interface Props {
    person: Person;
    appearance?: Partial<Appearance>;
    onchange(appearance: Partial<Appearance>): void;
  }
  const { person, appearance = {}, onchange }: Props = $props();

  const LISTS = [
    ['skin', 'Skin'],
    ['hair', 'Hair colour'],
    ['hairstyle', 'Hairstyle'],
    ['clothes', 'Clothes'],
  ] as const;
  const EXTRAS = [
    ['glasses', 'Glasses'],
    ['beard', 'Beard'],
  ] as const;

  const look = $derived({ ...usualAppearance(person), ...appearance });
</script>

<div class="appearance" role="group" aria-label="Appearance">
  {#each LISTS as [key, label] (key)}
    <label>
      {label}
      <select
        class="field"
        value={look[key]}
        onchange={({ currentTarget }) => onchange({ ...appearance, [key]: currentTarget.value })}
      >
        {#each APPEARANCE_OPTIONS[key] as option (option)}<option>{option}</option>{/each}
      </select>
    </label>
  {/each}
  {#each EXTRAS as [key, label] (key)}
    <label class="extra">
      <input
        type="checkbox"
        checked={look[key] ?? false}
        onchange={({ currentTarget }) => onchange({ ...appearance, [key]: currentTarget.checked })}
      />
      {label}
    </label>
  {/each}
</div>

<style>
  .appearance {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    gap: 0.4rem 0.6rem;
    font-size: 0.85rem;
  }

  label {
    display: grid;
  }

  select {
    color: inherit;
    font: inherit;
  }

  .extra {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: 1.8em;
  }

  input {
    accent-color: var(--accent);
  }
</style>
