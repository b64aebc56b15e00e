<script lang="ts">
  import Portrait from '../art/Portrait.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { connection } from '../state/connection.svelte';
  import { launcher } from '../state/launcher.svelte';
  import { router } from '../state/router.svelte';

  const CAST = ['medusa', 'dracula', 'princess', 'wizard', 'raven'] as const;

  const { standalone, notices } = connection;
  const hasMazes = standalone !== 'game' || launcher.game?.snapshot.view.kind === 'maze';
</script>

<Dialog title="Credits" onclose={() => (router.dialog = undefined)}>
  {#if !standalone}
    <div class="cast">
      {#each CAST as figure (figure)}<span><Portrait {figure} /></span>{/each}
    </div>
  {/if}
  <dl>
    <dt class="caption">CPeria {connection.version}</dt>
    <dd>
      {standalone === 'game'
        ? 'This player, its drawings and its sounds'
        : standalone
          ? 'Mazes, pictures and sounds'
          : 'Stories, mazes, pictures and sounds'} by the CPeria developers, under the MIT licence.
    </dd>
    {#if hasMazes}
      <dt class="caption">Hostage Rescue</dt>
      <dd>After the 2013 game by Srinivasa Santosh Kumar, whose maps and keys work here unchanged.</dd>
    {/if}
    <dt class="caption">Lettering, icons and words</dt>
    <dd>
      Literata by TypeTogether and JetBrains Mono by JetBrains, under the SIL Open Font Licence. Interface icons by
      Lucide, under the ISC licence. Authors may picture things with Fluent Emoji, © Microsoft Corporation, under the
      MIT licence. English word lists from SCOWL, by Kevin Atkinson and others.
    </dd>
    <dt class="caption">Made with</dt>
    <dd>{standalone ? '' : 'Electron, '}Svelte, Zod and other free libraries.</dd>
  </dl>
  {#if notices}
    <h3 class="caption">Licences</h3>
    <p class="notices">{notices}</p>
  {/if}
</Dialog>

<style>
  .cast {
    display: flex;
    gap: 0.5rem;
    justify-content: center;
  }

  span {
    width: 3.4rem;
    height: 3.4rem;
  }

  dl {
    text-align: center;
    text-wrap: balance;
  }

  .notices {
    font-size: 0.75rem;
    white-space: pre-line;
    overflow-wrap: anywhere;
    user-select: text;
  }

  h3,
  dt {
    margin-top: min(1rem, 2.2vh);
    color: var(--accent);
  }
</style>
