// Drawing a baked sea from its atlases.
import { createBaker } from '../../render/bake/baker.js';
import { loadedParts } from '../script-parts.js';

loadedParts().bake = { createBaker };
