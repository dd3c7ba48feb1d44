// The controls that most figures do without.
import { ADVANCED_CONTROLS, advancedStyle } from '../../element/controls/advanced/all.js';
import { loadedParts } from '../script-parts.js';

loadedParts().study = { ADVANCED_CONTROLS, advancedStyle };
