// The controls that most figures do without.
import { MAKERS } from '../../element/study-part.js';
import { loadedParts } from '../script-parts.js';

loadedParts().study = { MAKERS };
