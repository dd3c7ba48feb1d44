/* What the constraints share in a solve of impulses. */
#ifndef PLIMSOLL_WORLD_CONSTRAINTS_SWEEP_H
#define PLIMSOLL_WORLD_CONSTRAINTS_SWEEP_H

#include "world/island.h"

/* Enough for a centimetre at 50 m/s to move a quarter of its radius at a time. */
#define FINEST_STEP (TICK / 1024)

/* A substep has two solves: between its first kick and its drift, and after its second kick. */
typedef struct substep {
  const surroundings *around;
  double h;
  bool drifted;
} substep;

typedef struct effort {
  int sweeps, visits; /* a visit is the work of one contact point */
  bool unsettled;     /* something changed in the last sweep */
} effort;

/* A solve ends when it converges, or after this many visits. A heavy body on a light one needs
 * about as many sweeps as the ratio of their masses. */
enum { VISITS = 16000, MIN_SWEEPS = 12 };

static inline bool keep_sweeping(effort *spent) {
  const bool wanted = spent->sweeps == 0 || spent->unsettled;
  spent->unsettled = false;
  return wanted && (spent->sweeps++ < MIN_SWEEPS || spent->visits < VISITS);
}

/* What an impulse adds to a member's velocity and spin. */
KERNEL void member_respond(const member *m, load impulse, dvec3 motion[2]) {
  for (int i = 0; i < 6; i++) {
    motion[i / 3].raw[i % 3] += ddot(dload(m->mobility[i]), impulse.force) +
                                ddot(dload(m->mobility[i] + 3), impulse.torque);
  }
}

#endif
