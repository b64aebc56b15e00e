<script lang="ts">
  interface Props {
    label: string;
    /** In per cent. */
    value: number;
    disabled: boolean;
    onchange(value: number): void;
  }
  const { label, value, disabled, onchange }: Props = $props();
</script>

<label>
  {label}
  <input
    type="range"
    step="5"
    {value}
    {disabled}
    aria-valuetext="{value}%"
    onchange={({ currentTarget }) => onchange(currentTarget.valueAsNumber)}
  />
</label>

<style>
  label {
    display: grid;
    flex: 1 1 6rem;
    font-size: 0.85rem;
  }

  input {
    width: 100%;
    height: 1.5rem;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
