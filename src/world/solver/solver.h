/* The solver. It changes an island's velocities and spins to suit all its rows, which are relaxed
 * in turn until they agree, so that a rope can pull on a block that friction holds. */
#ifndef PLIMSOLL_WORLD_SOLVER_SOLVER_H
#define PLIMSOLL_WORLD_SOLVER_SOLVER_H

#include "world/solver/contact_rows.h"
#include "world/solver/row.h"

/* False if a row met a blow that needs a shorter step. No body has then been changed. */
bool island_solve(member *root, const substep *step) __attribute__((nonnull));
/* A trial of the solve before a drift, as if nothing touched, with the kick that comes before it.
 * It leaves the impulses in the rows, and changes no body. */
void island_foresee(member *root, const substep *step, int most_sweeps) __attribute__((nonnull));

/* The most inertia that a squeezed body may be given, which is 0 where the masses are alike. */
double island_most_inertia(const member *root);
/* Gives them that, between two sweeps. */
void island_condition(member *root, const substep *step, double most, effort *spent)
    __attribute__((nonnull));
/* Moves an island's bodies some of the way out of each other, and to where its rows would have
 * them. It spoils their mobilities. */
void island_place(member *root, double h) __attribute__((nonnull));

#endif
