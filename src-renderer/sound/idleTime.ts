/** A window that is left alone for this long falls silent, so that it costs nothing. */
export const IDLE_AFTER_MS = 40_000;
