// How each kind of C value is read from wasm's memory and written to it. structs.js puts these together.
import { decodeText } from '../encoding.js';

/** @typedef {Float64ArrayConstructor | Float32ArrayConstructor | Uint32ArrayConstructor | Uint8ArrayConstructor | Int8ArrayConstructor} TypedArrayType */

/**
 * @typedef {object} Memory
 * @property {DataView<ArrayBuffer>} view Of all of it. An allocation may replace this.
 * @property {(bytes: number) => number} alloc
 */

/**
 * What may be written as a T: any field may be left out, and any list stands for an array.
 * @template T
 * @typedef {T extends number | string | boolean ? T
 *   : T extends ArrayLike<infer Item> ? ArrayLike<Given<Item>>
 *   : { [Key in keyof T]?: Given<T[Key]> | null }} Given
 */

/**
 * @template T
 * @typedef {object} Codec
 * @property {number} size In bytes.
 * @property {(view: DataView<ArrayBuffer>, at: number, borrow?: boolean) => T} read With `borrow`, typed
 *   arrays are views of the memory and not copies.
 * @property {(memory: Memory, at: number, value: any) => void} write
 * @property {TypedArrayType} [TypedArray] That holds many of these.
 */

/** @template T @typedef {Codec<T> & { names: T[] }} Choice */
/** @template T @typedef {Codec<T> & { offsetOf(field: keyof T): number }} Struct */

/** @type {(TypedArray: TypedArrayType, read: Codec<number>['read'], write: Codec<number>['write']) => Codec<number>} */
const scalar = (TypedArray, read, write) => ({
  size: TypedArray.BYTES_PER_ELEMENT,
  TypedArray,
  read,
  write,
});

export const F64 = scalar(
  Float64Array,
  (view, at) => view.getFloat64(at, true),
  ({ view }, at, value) => view.setFloat64(at, value, true),
);
export const F32 = scalar(
  Float32Array,
  (view, at) => view.getFloat32(at, true),
  ({ view }, at, value) => view.setFloat32(at, value, true),
);
export const U32 = scalar(
  Uint32Array,
  (view, at) => view.getUint32(at, true),
  ({ view }, at, value) => view.setUint32(at, value, true),
);
export const U8 = scalar(
  Uint8Array,
  (view, at) => view.getUint8(at),
  ({ view }, at, value) => view.setUint8(at, value),
);
export const I8 = scalar(
  Int8Array,
  (view, at) => view.getInt8(at),
  ({ view }, at, value) => view.setInt8(at, value),
);
/** @type {Codec<boolean>} */
export const BOOL = { size: 1, read: (view, at) => U8.read(view, at) !== 0, write: U8.write };

/** An enum, whose members are strings here. @param {string[]} names @returns {Choice<any>} */
export const choice = (names) => ({
  names,
  size: U32.size,
  read: (view, at) => names[U32.read(view, at)],
  write: (memory, at, name) => U32.write(memory, at, names.indexOf(name)),
});

/** An array of char, which only C writes. @param {number} size @returns {Codec<string>} */
export const text = (size) => ({
  size,
  read(view, at) {
    const bytes = new Uint8Array(view.buffer, at, size);
    return decodeText(bytes.subarray(0, bytes.indexOf(0)));
  },
  write() {},
});

/** @template T @param {Codec<T>} item @param {Memory} memory @param {number} at @param {ArrayLike<any>} values */
export function writeAll(item, memory, at, values) {
  if (item.TypedArray) new item.TypedArray(memory.view.buffer, at, values.length).set(values);
  else for (let i = 0; i < values.length; i++) item.write(memory, at + i * item.size, values[i]);
}

/** An array of fixed length. A shorter list writes only its start. @template T @param {Codec<T>} item @param {number} length @returns {Codec<T[]>} */
export const array = (item, length) => ({
  size: item.size * length,
  read(view, at, borrow) {
    const values = [];
    for (let i = 0; i < length; i++) values.push(item.read(view, at + i * item.size, borrow));
    return values;
  },
  write(memory, at, values) {
    if (values.length > length)
      throw new RangeError(`${values.length} values do not fit in ${length}.`);
    for (let i = 0; i < values.length; i++) item.write(memory, at + i * item.size, values[i]);
  },
});

/** @template T @param {Codec<T>} item @param {DataView<ArrayBuffer>} view @param {number} at @param {number} count @param {boolean} [borrow] */
export function readAll(item, view, at, count, borrow) {
  if (!item.TypedArray) return array(item, count).read(view, at, borrow);
  const values = new item.TypedArray(view.buffer, at, count);
  return borrow ? values : values.slice();
}

/**
 * A pointer to an array, whose length is `times` a count in the same struct, or just `times`.
 * @template T @param {Codec<T>} item @param {number} times
 * @param {number} [toCount] From the pointer to that count, in bytes.
 * @returns {Codec<unknown>}
 */
export const span = (item, times, toCount) => ({
  size: U32.size,
  read(view, at, borrow) {
    const address = U32.read(view, at);
    const count = toCount === undefined ? Math.sign(address) : U32.read(view, at + toCount);
    return readAll(item, view, address, times * count, borrow);
  },
  write(memory, at, values) {
    const address = memory.alloc(values.length * item.size);
    if (!item.TypedArray)
      new Uint8Array(memory.view.buffer, address, values.length * item.size).fill(0);
    writeAll(item, memory, address, values);
    U32.write(memory, at, address);
    if (toCount !== undefined) U32.write(memory, at + toCount, values.length / times);
  },
});

/**
 * Writing leaves alone the fields that a value lacks, and ignores any that the struct lacks.
 * @param {number} size
 * @param {() => Record<string, [offset: number, codec: Codec<any>]>} declare A function, so that a
 *   bundler can drop a struct that nothing uses.
 * @param {Codec<any>['read']} [read] A faster way to read it.
 * @returns {Struct<any>}
 */
export function struct(size, declare, read) {
  /** @type {{ name: string, offset: number, codec: Codec<any> }[] | undefined} */
  let list;
  // A figure starts with few of the structs.
  const fields = () =>
    (list ??= Object.entries(declare()).map(([name, [offset, codec]]) => ({
      name,
      offset,
      codec,
    })));
  /** @type {Codec<any>['read']} */
  function readFields(view, at, borrow) {
    /** @type {Record<string, unknown>} */
    const value = {};
    for (const { name, offset, codec } of fields())
      value[name] = codec.read(view, at + offset, borrow);
    return value;
  }
  return {
    size,
    offsetOf: (name) => declare()[String(name)][0],
    read: read ?? readFields,
    write(memory, at, value) {
      for (const { name, offset, codec } of fields()) {
        const given = value[name] ?? undefined;
        if (given !== undefined) codec.write(memory, at + offset, given);
      }
    },
  };
}
