// The package's `plimsoll/element`. Its types are web/element/api.d.ts.
import { defineElement } from '../../element/index.js';

defineElement();
