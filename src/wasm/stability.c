/* The exports behind web/sim/stability.js and mass.js, and those that give a hull its hollows. */
#include "hydrostatics/stability.h"

#include "wasm/export.h"

PRIVATE(hull_set_envelope) void set_envelope(plimsoll_hull *hull, plimsoll_hull *envelope) {
  hull->envelope = envelope;
}

PRIVATE(hull_add_hollow) hollow *add_hollow(plimsoll_hull *hull, plimsoll_hull *space) {
  return hull_add_hollow(hull, space);
}

PRIVATE(hollow_add_rim)
void add_rim(const plimsoll_hull *hull, hollow *h, const double *points, uint32_t count) {
  hollow_add_rim(hull, h, points, count);
}

PRIVATE(hull_skin) bool measure_skin(plimsoll_hull *hull, double wall, moments *out) {
  if (!hull_grow_tree(hull)) return false;
  *out = hull_skin(hull, wall);
  return true;
}

typedef struct question {
  double center[3], volume, open, rotation[4];
} question;

/* In the order that web/sim/stability.js reads. */
typedef struct answer {
  double rotation[4], floats, swamped, holds_air, freeboard;
  flotation flotation;
} answer;

static vessel vessel_of(plimsoll_hull *hull, const question *q) {
  return (vessel){hull, dload(q->center), q->volume, q->open != 0};
}

static answer answer_of(attitude a) {
  versors q = a.rotation;
  return (answer){{q.x, q.y, q.z, q.w}, a.floats, a.swamped, a.holds_air, a.freeboard, a.flotation};
}

/* `freedom` has a bit for roll and then one for pitch. */
PRIVATE(hull_float)
void float_hull(plimsoll_hull *hull, const question *q, int freedom, answer *out) {
  const vessel v = vessel_of(hull, q);
  versors rotation;
  for (int i = 0; i < 4; i++) rotation.raw[i] = (float)q->rotation[i];
  *out = answer_of(vessel_float(&v, glms_quat_normalize(rotation), freedom & 1, freedom & 2));
}

PRIVATE(hull_poses) int find_poses(plimsoll_hull *hull, const question *q, answer *out) {
  const vessel v = vessel_of(hull, q);
  attitude poses[MAX_POSES];
  int count = vessel_poses(&v, poses);
  for (int i = 0; i < count; i++) out[i] = answer_of(poses[i]);
  return count;
}
