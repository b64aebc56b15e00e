const MEGABYTE = 1024 * 1024;

/** Past each of these comes a quick refusal that names it. */
export const LIMITS = {
  lineLength: 1000,
  contentBytes: 5 * MEGABYTE,
  worldBytes: 100 * MEGABYTE,
  worldFiles: 5000,
  saveBytes: 20 * MEGABYTE,
  rooms: 2000,
  mapSide: 200,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}
