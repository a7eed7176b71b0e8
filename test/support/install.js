// Installs the locked dependencies, unless they are installed already.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  // An optional package may be for another platform.
  return existsSync(manifest) ? read(manifest).version === version : optional;
}

const locked = Object.entries(read('package-lock.json').packages).filter(([folder]) => folder);

if (!locked.every(isInstalled)) {
  console.log('Installing dependencies…');
  // No dependency needs its install script, and our own `prepare` would build a second time.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
