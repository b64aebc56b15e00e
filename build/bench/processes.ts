// What Linux says of a program and all its children.

import { readdirSync, readFileSync } from 'node:fs';

function read(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of /proc/PID/stat that follow the program's name. */
const statOf = (pid: number | string): number[] => read(pid, 'stat').replace(/.*\) /s, '').split(' ').map(Number);

function family(root: number): number[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), statOf(pid)[1]]);
  const below = (pid: number): number[] => [
    pid,
    ...parents.filter(([, parent]) => parent === pid).flatMap(([child]) => below(child)),
  ];
  return below(root);
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** Proportional set size: shared pages count once, split among those who share them. */
export function memoryMegabytes(root: number): number {
  return sum(family(root).map((pid) => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0))) / 1024;
}

export function cpuSeconds(root: number): number {
  const TICKS_A_SECOND = 100;
  return (
    sum(
      family(root)
        .map(statOf)
        .map((stat) => stat[11] + stat[12] || 0),
    ) / TICKS_A_SECOND
  );
}
