import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { inRoot, root } from '../../scripts/support/paths.js';
import { createConsumer, expectThirteenOn, openInBrowser, testThirteenPushes } from './consumer.js';

const consumer = createConsumer();
const repository = join(consumer.folder, 'repository');

// A repository of the work tree, so that changes are tested before they are committed.
beforeAll(async () => {
  const leftOut = ['.git', 'node_modules', 'build', 'dist'];
  cpSync(root, repository, { recursive: true, filter: (path) => !leftOut.includes(relative(root, path)) });
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '--message', 'Snapshot']]) {
    await consumer.run('git', [...identity, ...args], repository);
  }
  await consumer.run('npm', [
    'install',
    '--prefer-offline',
    '--allow-git=root',
    `git+${pathToFileURL(repository)}`,
  ]);
});

afterAll(() => rmSync(consumer.folder, { recursive: true }));

testThirteenPushes(consumer);

test('it gives the same files as the tarball, and fetches no toolchain', () => {
  const list = (folder) => readdirSync(folder, { recursive: true }).sort();
  expect(list(join(consumer.app, 'node_modules/sofa-heist/dist'))).toEqual(list(inRoot('dist')));
  expect(existsSync(join(consumer.folder, 'cache/sofa-heist'))).toBe(false);
});

test('in a fresh clone, npm start sets itself up and serves the page', async () => {
  await consumer.run('git', ['clone', repository, 'clone'], consumer.folder);
  const variables = { PORT: '0', npm_config_prefer_offline: 'true' };
  const address = await consumer.serve('npm', ['start'], { cwd: join(consumer.folder, 'clone'), variables });
  await expectThirteenOn(await openInBrowser(address));
});

test('with scripts turned off, a pack is whole after npm run build, and without it gives nothing that runs', async () => {
  const other = createConsumer();
  onTestFinished(() => rmSync(other.folder, { recursive: true }));
  async function installPackOf(checkout) {
    const { stdout } = await other.run(
      'npm',
      ['pack', '--ignore-scripts', '--pack-destination', other.folder],
      checkout,
    );
    rmSync(join(other.app, 'node_modules'), { recursive: true, force: true });
    await other.run('npm', [
      'install',
      '--ignore-scripts',
      '--prefer-offline',
      join(other.folder, stdout.trim()),
    ]);
  }

  await installPackOf(repository);
  await expect(other.use('example')).rejects.toThrow(/Cannot find module .*dist/);
  expect(existsSync(join(other.app, 'node_modules/.bin/sofa-heist'))).toBe(false);

  await installPackOf(root);
  expect(await other.use('example')).toEqual([13, 13]);
});
