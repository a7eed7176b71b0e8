// Programs that need a screen, on a virtual one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Starts a program that `stop()` ends, with the children that it started. */
export function startProgram(program, args, options) {
  const child = spawn(program, args, { detached: true, stdio: 'ignore', ...options });
  const exited = once(child, 'exit');
  const stop = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await exited;
  };
  return { child, stop };
}

export async function startDisplay() {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1000x24'];
  const child = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(child.stdout, 'data');
  return { name: `:${String(number).trim()}`, stop: () => child.kill() };
}

/** Asks until the answer is truthy, and gives it. */
export async function until(what, ask, tries = 300) {
  for (let n = 0; n < tries; n++) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
