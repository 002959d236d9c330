import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_PAGE, servePage } from './server.js';

export type Site = Awaited<ReturnType<typeof hostCopy>>;

/** A copy of the built page on a server of its own, which a test may update or shut down. */
export async function hostCopy() {
  const folder = mkdtempSync(join(tmpdir(), 'sofa-heist-site-'));
  cpSync(BUILT_PAGE, folder, { recursive: true });
  const { url, close } = await servePage({ folder, hasServiceWorker: true });

  /** As a build in which everything has changed: each asset has another name, and `<html>` says `data-new`. */
  function deploy() {
    const assets = readdirSync(join(folder, 'assets'));
    const anyAsset = new RegExp(assets.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      if (!/\.(html|js|css)$/.test(name)) continue;
      const text = readFileSync(join(folder, name), 'utf8')
        .replace(anyAsset, 'new-$&')
        .replace('<html ', '<html data-new ')
        .replaceAll('"revision":"', '$&new');
      writeFileSync(join(folder, name), text);
    }
    for (const name of assets)
      renameSync(join(folder, 'assets', name), join(folder, 'assets', `new-${name}`));
  }

  async function shutDown() {
    await close();
    rmSync(folder, { recursive: true, force: true });
  }
  return { url, deploy, shutDown };
}
