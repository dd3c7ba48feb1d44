// WebKitGTK under Xvfb, through its own WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { CACHE } from '../../scripts/cache/store.js';

export const PATIENCE = Number(process.env.PATIENCE_MS ?? 90_000);

/** @param {string} home Where the browser may write. */
export async function launchWebKit(home) {
  const port = await findFreePort('127.0.0.1');
  const env = {
    ...process.env,
    XDG_CACHE_HOME: home,
    XDG_DATA_HOME: home,
    NO_AT_BRIDGE: '1',
    MESA_SHADER_CACHE_DIR: CACHE,
  };
  // In a group of its own, so that the X server and the browser end with it.
  const server = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    env,
    detached: true,
    stdio: 'ignore',
  });
  async function stop() {
    process.kill(-server.pid);
    await once(server, 'exit');
  }
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, PATIENCE);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: PATIENCE } })
      .build();
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
