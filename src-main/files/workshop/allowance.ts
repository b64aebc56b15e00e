import { CPeriaError } from '../../engine/core/errors';
import { LIMITS, megabytes } from '../../engine/core/limits';
import { withCommas } from '../../engine/core/text/english';

/** Counts a world's files as they are read or unpacked, and stops at the first that passes a limit. */
export class Allowance {
  private bytes = 0;
  private readonly sizes = new Map<string, number>();

  /** @throws CPeriaError naming the limit */
  spend(name: string, bytes: number): void {
    if (!this.sizes.has(name) && this.sizes.size >= LIMITS.worldFiles) {
      throw new CPeriaError(`it holds more than the limit of ${withCommas(LIMITS.worldFiles)} files`);
    }
    const size = (this.sizes.get(name) ?? 0) + bytes;
    this.sizes.set(name, size);
    if (size > LIMITS.contentBytes) {
      throw new CPeriaError(`${name} is larger than the limit of ${megabytes(LIMITS.contentBytes)}`);
    }
    if ((this.bytes += bytes) > LIMITS.worldBytes) {
      throw new CPeriaError(`its files come to more than the limit of ${megabytes(LIMITS.worldBytes)}`);
    }
  }
}
