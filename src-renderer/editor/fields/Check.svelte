<!-- @component A tick box. It shows what the world has, so a change that is refused springs back. -->
<script lang="ts">
  interface Props {
    label: string;
    checked: unknown;
    disabled?: boolean;
    onchange(checked: boolean): unknown;
  }

  const { label, checked, disabled, onchange }: Props = $props();

  async function change({ currentTarget: box }: { currentTarget: HTMLInputElement }): Promise<void> {
    await onchange(box.checked);
    if (box.isConnected) box.checked = Boolean(checked);
  }
</script>

<label><input type="checkbox" checked={Boolean(checked)} {disabled} onchange={change} />{label}</label>

<style>
  label {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-height: 1.65rem;
    font-size: 0.95rem;
    line-height: 1.25;
    cursor: pointer;
  }
</style>
