/* A world's panel solves: which ones its bodies need, and when they are done.
 *
 * A new body is solved before its first tick, up to a limit. Any other solve gets a fixed share of
 * work in each tick while its body goes on with what it had, so a slider does not stall the page
 * and the result takes effect on the same tick on every machine. */
#ifndef PLIMSOLL_WORLD_SOLVER_H
#define PLIMSOLL_WORLD_SOLVER_H

#include "world/body.h"

typedef struct solver solver;

/* Creates it if need be, with room for this many bodies. Returns false when memory runs out. */
bool solver_reserve(solver **s, uint32_t bodies);
void solver_destroy(solver *s);
/* Drops any work in progress that reads this hull. */
void solver_forget(solver *s, const plimsoll_hull *hull);

/* Each tick, call the first once and then the second for every body. */
void solver_tick(solver *s, double water_density);
void solver_serve(solver *s, body *b, double gravity);

#endif
