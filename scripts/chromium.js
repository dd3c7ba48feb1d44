// Chromium with its software renderer, which draws the same picture on every machine.
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT } from './run.js';
import { listen, staticFiles } from './serve.js';
import { writeSite } from './site.js';
import { findChromium } from './toolchain.js';

/** @param {string[]} [flags] @param {string} [executablePath] */
export function launchChromium(flags = [], executablePath = findChromium()) {
  const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--js-flags=--expose-gc'];
  return chromium.launch({ executablePath, args: [...args, ...flags] });
}

/**
 * Builds and serves the site for as long as `visit` takes.
 * @param {string} name Of its folder in build.
 * @param {(browser: import('playwright-core').Browser, url: string) => Promise<void>} visit
 */
export async function withSite(name, visit) {
  const folder = join(ROOT, 'build', name);
  await writeSite(folder);
  const browser = await launchChromium();
  const { url, server } = await listen(staticFiles(folder), 0);
  try {
    await visit(browser, url);
  } finally {
    await browser.close();
    server.close();
  }
}
