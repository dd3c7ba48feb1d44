// The script of index.html.
import { startPlayground } from '../../app/index.js';
import { defineElement } from '../../element/index.js';

defineElement();
startPlayground();
