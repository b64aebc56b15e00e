import { CPeriaError } from '../../engine/core/errors';
import { LIMITS, megabytes } from '../../engine/core/limits';
import { withCommas } from '../../engine/core/text/english';

/** Counts a world's files before they are read or unpacked, and stops at the first that passes a limit. */
export class SizeQuota {
  private files = 0;
  private bytes = 0;

  /** @throws CPeriaError naming the limit */
  add(name: string, bytes: number): void {
    if (++this.files > LIMITS.worldFiles) {
      throw new CPeriaError(`it holds more than the limit of ${withCommas(LIMITS.worldFiles)} files`);
    }
    if (bytes > LIMITS.contentBytes) {
      throw new CPeriaError(`${name} is larger than the limit of ${megabytes(LIMITS.contentBytes)}`);
    }
    if ((this.bytes += bytes) > LIMITS.worldBytes) {
      throw new CPeriaError(`its files come to more than the limit of ${megabytes(LIMITS.worldBytes)}`);
    }
  }
}
