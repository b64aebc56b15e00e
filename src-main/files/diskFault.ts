import { ContentError, CPeriaError, messageOf } from '../engine/core/errors';
import { printable } from '../engine/core/text/passage';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'there is no room for a file of that size',
  EROFS: 'the disk is read-only',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EISDIR: 'a folder stands where the file should be',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
  EBUSY: 'another program is using the file',
  ELOOP: 'its link leads in a circle',
  ENAMETOOLONG: 'the name is too long',
};

export function faultCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function isMissing(error: unknown): boolean {
  return faultCode(error) === 'ENOENT' || faultCode(error) === 'ENOTDIR';
}

/** Windows gives any of these for a file that another program has open. */
export function isHeld(error: unknown): boolean {
  return process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(faultCode(error) ?? '');
}

/** Why the disk refused, as a clause that can follow "because". */
export function diskFault(error: unknown): string {
  if (isHeld(error) && (error as NodeJS.ErrnoException).syscall === 'rename')
    return `${CAUSES.EBUSY}, or it is read-only`;
  return CAUSES[faultCode(error) ?? ''] ?? messageOf(error);
}

/** A sentence for the player: "`failure`, because the disk is full." */
export function explanation(failure: string, error: unknown): CPeriaError {
  const cause = error instanceof ContentError ? `.\n${error.message}` : `, because ${diskFault(error)}.`;
  return new CPeriaError(printable(failure + cause));
}

export function explained<Value>(failure: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw explanation(failure, error);
  }
}
