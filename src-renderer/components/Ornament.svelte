<!-- @component A printer's ornament, to set under a heading. -->
<svg viewBox="0 0 240 14" aria-hidden="true">
  <path d="M120 1l6 6-6 6-6-6z" fill="currentColor" />
  <path
    d="M109 7c-6-7-15-6-15-1 0 3 5 3 5 0M109 7c-9 6-20 4-28 1S50 7 4 7M131 7c6-7 15-6 15-1 0 3-5 3-5 0M131 7c9 6 20 4 28 1s31-1 77-1"
    fill="none"
    stroke="currentColor"
    stroke-linecap="round"
  />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: min(15rem, 100%);
    margin-inline: auto;
    color: var(--edge-strong);
  }
</style>
