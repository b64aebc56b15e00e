// Parsing World.yaml would be most of a launch, so the build does it ahead for the worlds that we ship.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Outline } from '../engine/adventure/loader/outline';
import { PACKAGE_FOLDER } from './places';

export interface PreparedOutline extends Outline {
  /** The World.yaml that it was made from. */
  readonly text: string;
}

/** Nothing, once the world's file differs by so much as a letter from the one that the build saw. */
export function preparedOutline(world: string, text: string): Outline | undefined {
  try {
    const path = join(PACKAGE_FOLDER, 'out', 'main', 'outlines', `${world}.json`);
    const { text: original, ...outline } = JSON.parse(readFileSync(path, 'utf8')) as PreparedOutline;
    return original === text ? outline : undefined;
  } catch {
    return undefined;
  }
}
