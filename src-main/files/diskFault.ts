import { messageOf } from '../engine/core/errors';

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

/** Why the disk refused, as a clause that can follow "because". */
export function diskFault(error: unknown): string {
  return CAUSES[faultCode(error) ?? ''] ?? messageOf(error);
}
