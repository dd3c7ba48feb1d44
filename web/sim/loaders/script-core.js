// The core, inside the script-tag bundle.
import packed from '../../../build/packed/plimsoll.wasm.streams.gz';
import { fromBase64, inflate } from '../encoding.js';
import { joinStreams } from './streams.js';

export const coreWasm = async () =>
  joinStreams(await inflate(fromBase64(packed), undefined, 'gzip'));
