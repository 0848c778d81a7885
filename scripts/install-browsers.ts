import { execFileSync } from 'node:child_process';
import { BROWSER_NAMES, debianPackage, findBrowser, onPath } from './browsers.ts';

const missing = BROWSER_NAMES.filter((name) => !findBrowser(name));

function run(program: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync(program, args, { stdio: 'inherit', env, shell: process.platform === 'win32' });
}

if (missing.length > 0 && process.getuid?.() === 0 && onPath('apt-get')) {
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', ...missing.map(debianPackage));
} else if (missing.length > 0) {
  run('playwright', 'install', ...missing);
}
