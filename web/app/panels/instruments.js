// The Instruments section.
import { control } from '../../element/index.js';
import { section } from '../../ui/index.js';
import { words } from '../words.js';

/** @param {import('../../element/index.js').Figure} figure */
export const instrumentsPanel = (figure) =>
  section(words.INSTRUMENTS.title, [control(figure, 'instruments')]);
