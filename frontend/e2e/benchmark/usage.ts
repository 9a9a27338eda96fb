import { readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;
const [SESSION, USER_TICKS, SYSTEM_TICKS] = [3, 11, 12];

const read = (pid: string, file: string): string => {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
};

/** The fields of /proc/PID/stat from the third on; the second, the name, may hold spaces. */
const stat = (pid: string): number[] =>
  read(pid, 'stat')
    .replace(/^.*\) /, '')
    .split(' ')
    .map(Number);

const allProcesses = (): string[] => readdirSync('/proc').filter((name) => /^\d+$/.test(name));

/** A process and all that it started, which share its session. */
const family = (leader: number): string[] => allProcesses().filter((pid) => stat(pid)[SESSION] === leader);

/** The proportional set size of each process, in MB. */
export function memory(leader: number): [name: string, megabytes: number][] {
  return family(leader).map((pid) => [
    read(pid, 'comm').trim(),
    (Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0) * 1024) / 1e6,
  ]);
}

export function cpuSeconds(leader: number): number {
  const ticks = family(leader)
    .map(stat)
    .map((fields) => fields[USER_TICKS] + fields[SYSTEM_TICKS]);
  return ticks.reduce((sum, each) => sum + each, 0) / TICKS_PER_SECOND;
}

/** Another WebKit program would take on a share of the libraries, and flatter the PSS. */
export function sharesWebKit(leader: number): boolean {
  return allProcesses().some(
    (pid) => read(pid, 'comm').startsWith('WebKitWebProc') && stat(pid)[SESSION] !== leader,
  );
}
