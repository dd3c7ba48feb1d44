// Drawing a baked sea from its atlases.
import { createBaker } from '../../render/bake-part.js';
import { loadedParts } from '../script-parts.js';

loadedParts().bake = { createBaker };
