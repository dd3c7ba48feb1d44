// <plimsoll-sea> for a script tag: all that a default figure downloads.
import { defineElement } from '../../element/index.js';

defineElement();
