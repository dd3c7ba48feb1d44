// The package's `plimsoll/element`. Its types are web/element/api.d.ts.
// When esbuild splits code, all that an index.js names arrives with it, advanced controls included.
import { defineElement } from '../../element/figure.js';

defineElement();
