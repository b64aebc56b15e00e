<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import Lock from '@lucide/svelte/icons/lock';
  import LogIn from '@lucide/svelte/icons/log-in';
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { ExitView } from '../../src-main/engine/adventure/view';
  import { BEARINGS, degreesOf } from './bearings';

  const ICONS: Record<string, typeof Lock> = { up: ChevronsUp, down: ChevronsDown, in: LogIn, out: LogOut };

  const { direction, open }: Pick<ExitView, 'direction' | 'open'> = $props();
  const bearing = $derived(open ? BEARINGS[direction] : undefined);
  const Icon = $derived(open ? (ICONS[direction] ?? ArrowUp) : Lock);
</script>

<span style:rotate={bearing && `${degreesOf(bearing)}deg`}><Icon /></span>

<style>
  span {
    display: grid;
    place-items: center;
  }
</style>
