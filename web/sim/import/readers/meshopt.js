// meshoptimizer's decoder, which loads on demand.
import { MeshoptDecoder } from 'meshoptimizer/decoder';

export const startDecoder = () => MeshoptDecoder.ready.then(() => MeshoptDecoder);
