// Projects outside the checkout that install the package as its users do.
import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';

// `npm test` passes its own settings down, and they would point a nested npm back at this checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST|GIT_)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

export const sh = (command, cwd) =>
  promisify(exec)(command, { cwd, env }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'spam-sweeper-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const copy = (from, to) =>
  cpSync(from, to, {
    recursive: true,
    filter: (path) => !/(^|[\\/])(node_modules|\.git|dist|site)$/.test(path),
  });
