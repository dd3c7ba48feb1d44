/* What holds bodies to each other or to the world by impulses. Each defines a `constraint_kind` and
 * its state, and is a line in CONSTRAINTS. */
#ifndef PLIMSOLL_WORLD_CONSTRAINTS_CONSTRAINTS_H
#define PLIMSOLL_WORLD_CONSTRAINTS_CONSTRAINTS_H

#include "world/constraints/contact.h"
#include "world/constraints/line/line.h"

/* In the order in which they are solved. The last has the last word. */
#define CONSTRAINTS(X) X(line) X(contact)

typedef struct constraints {
#define STATE(name) name##_state name;
  CONSTRAINTS(STATE)
#undef STATE
} constraints;

/* The members after the first two are in the order in which a tick calls them. */
typedef struct constraint_kind {
  /* Makes room for this many slots. On failure nothing is changed. */
  bool (*reserve)(constraints *all, uint32_t slots);
  void (*release)(constraints *all);
  /* Joins the members that it may act between during this tick. */
  void (*join)(constraints *all, islands *bodies, const surroundings *around);
  /* Once the islands are gathered, hands its parts to their leaders and marks those `constrained`.
   */
  void (*assign)(constraints *all);
  /* The longest substep that is safe, up to `longest`, with `left` seconds of the tick to go. */
  double (*safe_step)(member *leader, const surroundings *around, double longest, double left);
  /* The parts of a solve. `prepare` has the members' mobilities, and may overwrite their motions.
   * `warm_start` and `relax` change those motions, and `finish` comes once the bodies have them. */
  void (*prepare)(member *leader, const substep *step);
  void (*warm_start)(member *leader, const substep *step);
  void (*relax)(member *leader, const substep *step, effort *spent);
  void (*finish)(member *leader, const substep *step);
} constraint_kind;

#define DECLARE(name) extern const constraint_kind name##_constraint;
CONSTRAINTS(DECLARE)
#undef DECLARE

/* Changes the velocities and spins of an island to suit all its constraints. */
void constraints_solve(member *leader, const substep *step) __attribute__((nonnull));

#define CONSTRAINT_ADDRESS(name) &name##_constraint,
/* A loop in which `kind` points to each constraint_kind in turn. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_CONSTRAINT(kind)                                                                 \
  for (const constraint_kind *list[] = {CONSTRAINTS(CONSTRAINT_ADDRESS) NULL}, **next = list, \
                             *kind;                                                           \
       (kind = *next++);)
// NOLINTEND(bugprone-macro-parentheses)

#endif
