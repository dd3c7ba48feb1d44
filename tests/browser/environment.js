// Jest loads a test's modules again for each file, and Playwright takes a second. An environment is
// outside the sandbox, so each worker loads it once.
import { TestEnvironment } from 'jest-environment-node';
import { launchChromium } from '../../scripts/chromium.js';

export default class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    Object.assign(this.global, { launchChromium });
  }
}
