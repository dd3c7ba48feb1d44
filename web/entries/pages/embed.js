// The script of embed.html and lab.html.
import { startViewer } from '../../app/index.js';
import { defineElement } from '../../element/index.js';

defineElement();
startViewer();
