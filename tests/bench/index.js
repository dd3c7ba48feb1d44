// npm run bench. It runs outside Jest, where Math is many times slower.
import { cpus } from 'node:os';
import { benchFft } from './fft.js';
import { benchBaking } from './baking.js';
import { benchHeights, benchTick } from './floating.js';
import { benchFleet } from './fleet.js';
import { benchFormats } from './formats.js';
import { benchFrames } from './frames.js';
import { benchHeaps } from './heaps.js';
import { benchImport } from './importing.js';
import { benchRewind } from './rewind.js';
import { benchStalls } from './stalls.js';
import { benchStartUp } from './startup.js';
import { benchWake } from './wakes.js';

console.log(`Node ${process.version} on ${cpus()[0].model}\n`);
await benchHeights();
await benchTick();
await benchFleet();
await benchHeaps();
await benchStalls();
await benchFft();
await benchWake();
await benchImport();
await benchFormats();
await benchBaking();
await benchFrames();
await benchRewind();
await benchStartUp();
