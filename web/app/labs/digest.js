// A short stand-in for a text. It keeps no secret.
import murmur from 'imurmurhash';

/** A whole number below 2³², the same in every browser. @param {unknown} data Anything that JSON holds. */
export const digest = (data) => murmur(JSON.stringify(data)).result();
