// The package's `plimsoll/react`. Its types are web/react/api.d.ts.
'use client';
import { defineElement } from '../../element/figure.js';

export { PlimsollSea } from '../../react/index.js';

defineElement();
