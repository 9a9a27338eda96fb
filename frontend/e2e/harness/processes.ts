import { type ChildProcess, spawn, type StdioOptions } from 'node:child_process';
import { readFileSync } from 'node:fs';

const groups = new Set<ChildProcess>();
process.on('exit', () => groups.forEach((child) => stopGroup(child)));

/** Starts a program in a process group of its own, so that its children end with it. */
export function startGroup(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  stdio: StdioOptions = 'ignore',
): ChildProcess {
  // setpriv ends the program even if the test runner is killed outright.
  const child = spawn('setpriv', ['--pdeathsig', 'TERM', command, ...args], { env, stdio, detached: true });
  groups.add(child);
  return child;
}

export function stopGroup(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): void {
  if (groups.delete(child) && child.pid) send(-child.pid, signal);
}

export function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has already ended.
  }
}

/** A process has ended, and let go of its locks, once only its zombie leader is left. */
export function isRunning(pid: number): boolean {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    return !(/^State:\s+Z/m.test(status) && /^Threads:\s+1$/m.test(status));
  } catch {
    return false;
  }
}

export function firstLine(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let text = '';
    child.stdout?.on('data', (chunk: Buffer) => {
      text += chunk.toString();
      if (text.includes('\n')) resolve(text.trim());
    });
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`${child.spawnargs.join(' ')} ended before it was ready`)));
  });
}
