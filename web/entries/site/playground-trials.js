// The trials, which the playground fetches when one is first run. It is a module, so that it can find its worker.
export {
  criteria,
  decay,
  modelOf,
  pilotRun,
  polar,
  report,
  resistance,
  response,
  stageRun,
  turning,
  zigzag,
} from '../../trials/index.js';
