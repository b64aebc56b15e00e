<script lang="ts">
  import { clamp } from '../maze/geometry';

  interface Props {
    label: string;
    value: number;
    most: number;
    set(value: number): void;
  }

  /** Takes effect on Enter or on leaving it, so that typing 15 does not first make the maze 1 wide. */
  const { label, value, most, set }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const number = Number.isNaN(input.valueAsNumber) ? value : clamp(Math.round(input.valueAsNumber), 1, most);
    input.value = String(number);
    set(number);
  }
</script>

<label>
  <span class="caption">{label}</span>
  <input class="field" type="number" min="1" max={most} {value} {onchange} />
</label>

<style>
  label {
    display: grid;
    flex: 1 1 4.2rem;
    gap: 0.1rem;
  }

  input {
    width: 100%;
    padding-right: 0.2em;
  }
</style>
