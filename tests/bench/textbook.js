// The usual method in plain JavaScript, written to be fast: typed arrays, precomputed constants and
// no allocation. Four fixed-point steps a vertex, scalar clipping, and one evaluation a tick.
import { componentsOf } from '../reference.js';

export function textbookSea(waves) {
  const table = Float64Array.from(
    componentsOf(waves).flatMap((w) => [
      w.k * w.dx,
      w.k * w.dz,
      0,
      w.a * w.dx,
      w.a * w.dz,
      w.a,
      w.omega,
      w.phase,
    ]),
  );
  const rest = new Float64Array(2);
  function invert(x, z) {
    let px = x;
    let pz = z;
    for (let step = 0; step < 4; step++) {
      let dx = 0;
      let dz = 0;
      for (let i = 0; i < table.length; i += 8) {
        const cosine = Math.cos(table[i] * px + table[i + 1] * pz + table[i + 2]);
        dx += table[i + 3] * cosine;
        dz += table[i + 4] * cosine;
      }
      px = x - dx;
      pz = z - dz;
    }
    rest[0] = px;
    rest[1] = pz;
  }
  return {
    setTime(time) {
      for (let i = 0; i < table.length; i += 8)
        table[i + 2] = (table[i + 7] - table[i + 6] * time) % (2 * Math.PI);
    },
    height(x, z) {
      invert(x, z);
      const px = rest[0];
      const pz = rest[1];
      let y = 0;
      for (let i = 0; i < table.length; i += 8)
        y += table[i + 5] * Math.sin(table[i] * px + table[i + 1] * pz + table[i + 2]);
      return y;
    },
    /** Writes the height, the slopes along x and z, and the water's velocity. */
    plane(x, z, out) {
      invert(x, z);
      for (let j = 0; j < 6; j++) out[j] = 0;
      for (let i = 0; i < table.length; i += 8) {
        const angle = table[i] * rest[0] + table[i + 1] * rest[1] + table[i + 2];
        const sine = Math.sin(angle);
        const rise = table[i + 5] * Math.cos(angle);
        out[0] += table[i + 5] * sine;
        out[1] += table[i] * rise;
        out[2] += table[i + 1] * rise;
        out[3] += table[i + 6] * table[i + 3] * sine;
        out[4] -= table[i + 6] * rise;
        out[5] += table[i + 6] * table[i + 4] * sine;
      }
    },
  };
}

export function textbookBody(sea, mesh, density) {
  const { indices } = mesh.hull;
  const local = mesh.hull.positions.map((value, i) => value - mesh.centroid[i % 3]);
  const vertices = local.length / 3;
  const mass = density * mesh.volume;
  const inertia = Float64Array.from(mesh.inertia, (row, i) => row[i] * density);
  // Each point is x, y, z and depth. Two more at the end hold the cuts.
  const p = new Float64Array(4 * vertices + 8);
  const [position, velocity, spin, force, torque] = Array.from(
    { length: 5 },
    () => new Float64Array(3),
  );
  const q = Float64Array.of(0, 0, 0, 1);
  const m = new Float64Array(9);

  function cut(wet, dry, out) {
    const share = p[wet + 3] / (p[wet + 3] - p[dry + 3]);
    for (let i = 0; i < 4; i++) p[out + i] = p[wet + i] + share * (p[dry + i] - p[wet + i]);
    return out;
  }

  function facet(a, b, c) {
    const ux = p[b] - p[a],
      uy = p[b + 1] - p[a + 1],
      uz = p[b + 2] - p[a + 2];
    const vx = p[c] - p[a],
      vy = p[c + 1] - p[a + 1],
      vz = p[c + 2] - p[a + 2];
    const nx = (uy * vz - uz * vy) / 2,
      ny = (uz * vx - ux * vz) / 2,
      nz = (ux * vy - uy * vx) / 2;
    const x = (p[a] + p[b] + p[c]) / 3,
      y = (p[a + 1] + p[b + 1] + p[c + 1]) / 3,
      z = (p[a + 2] + p[b + 2] + p[c + 2]) / 3;
    const flux =
      nx * (velocity[0] + spin[1] * z - spin[2] * y) +
      ny * (velocity[1] + spin[2] * x - spin[0] * z) +
      nz * (velocity[2] + spin[0] * y - spin[1] * x);
    const speed = flux / (Math.sqrt(nx * nx + ny * ny + nz * nz) + 1e-30);
    const pressure =
      -1025 *
      ((9.81 * (p[a + 3] + p[b + 3] + p[c + 3])) / 3 + speed * (0.5 + 0.5 * Math.max(0, speed)));
    force[0] += pressure * nx;
    force[1] += pressure * ny;
    force[2] += pressure * nz;
    torque[0] += pressure * (y * nz - z * ny);
    torque[1] += pressure * (z * nx - x * nz);
    torque[2] += pressure * (x * ny - y * nx);
  }

  function clip(a, b, c, wet) {
    const spare = 4 * vertices;
    if (wet === 1) return facet(a, cut(a, b, spare), cut(a, c, spare + 4));
    facet(b, c, cut(c, a, spare));
    return facet(b, spare, cut(b, a, spare + 4));
  }

  function place() {
    const x = q[0],
      y = q[1],
      z = q[2],
      w = q[3];
    m[0] = 1 - 2 * (y * y + z * z);
    m[1] = 2 * (x * y - z * w);
    m[2] = 2 * (x * z + y * w);
    m[3] = 2 * (x * y + z * w);
    m[4] = 1 - 2 * (x * x + z * z);
    m[5] = 2 * (y * z - x * w);
    m[6] = 2 * (x * z - y * w);
    m[7] = 2 * (y * z + x * w);
    m[8] = 1 - 2 * (x * x + y * y);
    for (let v = 0; v < vertices; v++) {
      for (let i = 0; i < 3; i++)
        p[4 * v + i] =
          m[3 * i] * local[3 * v] +
          m[3 * i + 1] * local[3 * v + 1] +
          m[3 * i + 2] * local[3 * v + 2];
      p[4 * v + 3] =
        sea.height(position[0] + p[4 * v], position[2] + p[4 * v + 2]) - position[1] - p[4 * v + 1];
    }
  }

  function integrate(h) {
    for (let i = 0; i < 3; i++) {
      velocity[i] += h * (force[i] / mass - (i === 1 ? 9.81 : 0));
      position[i] += h * velocity[i];
      const change =
        (h * (m[i] * torque[0] + m[3 + i] * torque[1] + m[6 + i] * torque[2])) / inertia[i];
      for (let j = 0; j < 3; j++) spin[j] += m[3 * j + i] * change;
    }
    const x = q[0],
      y = q[1],
      z = q[2],
      w = q[3];
    q[0] += (h / 2) * (spin[0] * w + spin[1] * z - spin[2] * y);
    q[1] += (h / 2) * (spin[1] * w + spin[2] * x - spin[0] * z);
    q[2] += (h / 2) * (spin[2] * w + spin[0] * y - spin[1] * x);
    q[3] -= (h / 2) * (spin[0] * x + spin[1] * y + spin[2] * z);
    const length = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    for (let i = 0; i < 4; i++) q[i] /= length;
  }

  let time = 0;
  return {
    position,
    step() {
      sea.setTime((time += 1 / 60));
      place();
      force.fill(0);
      torque.fill(0);
      for (let t = 0; t < indices.length; t += 3) {
        const a = 4 * indices[t],
          b = 4 * indices[t + 1],
          c = 4 * indices[t + 2];
        const wetA = p[a + 3] > 0,
          wetB = p[b + 3] > 0,
          wetC = p[c + 3] > 0;
        const wet = wetA + wetB + wetC;
        if (wet === 3) facet(a, b, c);
        else if (wet === 0) continue;
        else if (wetB === wetC) clip(a, b, c, wet);
        else if (wetA === wetC) clip(b, c, a, wet);
        else clip(c, a, b, wet);
      }
      integrate(1 / 60);
    },
  };
}
