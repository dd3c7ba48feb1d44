export class PlimsollError extends Error {
  /**
   * @param {import('./api.js').ErrorCode} code
   * @param {string} message
   * @param {{ line?: number, models?: string[], cause?: unknown }} [details]
   */
  constructor(code, message, { line, models, cause } = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.name = 'PlimsollError';
    this.code = code;
    if (line) this.line = line;
    if (models) this.models = models;
  }
}

export function outOfMemory() {
  return new PlimsollError(
    'out-of-memory',
    'There is not enough memory. Remove some bodies, or use a mesh with fewer triangles.',
  );
}

/** For a setter, since outside strict mode a member without one ignores what it is given. @param {string} owner @param {string} name */
export function refuseAssignment(owner, name) {
  const advice = `To change it, call ${owner}.set({ ${name} }).`;
  throw new TypeError(`${owner}.${name} can only be read. ${advice}`);
}

/** @param {unknown} error */
export function messageOf(error) {
  return String(/** @type {Error | undefined} */ (error)?.message ?? error);
}
