/* Hinges, sliders, ball joints and welds.
 *
 * As a line does, a joint gives the same impulse before a drift and after it, along its Jacobians
 * at the middle of the drift. It then does no work, whatever the step. Those Jacobians are found by
 * iteration, which diverges under a load that swings a body faster than the step. So a substep in
 * which a blow brings such a load is taken again, shorter. */
#ifndef PLIMSOLL_WORLD_CONSTRAINTS_JOINT_JOINT_H
#define PLIMSOLL_WORLD_CONSTRAINTS_JOINT_JOINT_H

#include "world/solver/attachment.h"

/* What a row measures, of `from` against `to`. */
typedef enum measure {
  GAP,    /* along an axis of the world */
  OFFSET, /* along an axis of the joint */
  TILT,   /* of the first axis, about one of the others */
  TWIST,  /* a component of the rotation vector */
  ANGLE,  /* about the first axis */
  SWING   /* how far the first axis is tilted, whichever way */
} measure;

/* What it does about that. */
typedef enum role { HOLD, SPRING, LEAST, MOST, DRIVE } role;

typedef struct joint_row {
  row row; /* first, so that a row is also this */
  struct joint *joint;
  measure measure;
  int axis;
  role role;
  double start;   /* its measure before the drift */
  double elastic; /* the impulse before the drift that is given again after it */
  double pull;    /* its force or torque in the last substep */
} joint_row;

/* Each end's axes, of which the first is the joint's, and its arm; and from `to` to `from`. */
typedef struct joint_frame {
  dvec3 axes[2][3], arms[2], gap;
} joint_frame;

enum { MOST_JOINT_ROWS = 9 };

typedef struct joint {
  attachment ends;
  plimsoll_joint_def def;
  dvec3 axes[2][3]; /* in each end's own axes */
  double angle;     /* rad that a hinge has turned, as of the last solve */

  int count;
  joint_row rows[MOST_JOINT_ROWS];
  joint_frame start; /* before the drift */
  double lag;        /* how far past the middle of the drift its Jacobians are taken */

  bool known;    /* the rest are from the last tick, and nothing has been moved since */
  load latest;   /* on `from` in the last substep, about the joint */
  load means[2]; /* on each body, about its centre of mass */
} joint;

typedef attachments joints_state;

extern const row_kind joint_row_kind;

/* frame.c: the geometry. */
joint_frame joint_frame_of(const joint *j);
/* Fills in a definition's `to` and its datum unless it has them, and sets the joint's axes. */
void joint_place(joint *j);
/* A row's value in a frame. With `jacobians`, also each end's gradient of that. */
double joint_measure(const joint *j, measure what, int axis, const joint_frame *f,
                     load jacobians[2]);
/* What the limits and the drive act on. A weld has none that is ever more than 0. */
measure joint_travel(const joint *j);
static inline bool is_turn(measure what) { return what >= TILT; }
/* The radius of its smaller body, but for one that is fixed. */
double joint_size(const joint *j);

/* Lists its rows, from its definition. */
void joint_list_rows(joint *j);
/* The load that the solve has just put on an end, over `seconds`. */
load joint_load(const joint *j, int end, double seconds);
/* A load on a body, about the point at this arm. */
static inline load joint_reaction(load on_body, dvec3 arm) {
  return (load){on_body.force, dsub(on_body.torque, dcross(arm, on_body.force))};
}
/* That on `from`, in the solve before a drift of `h`. */
load joint_solved_reaction(const joint *j, double h);
/* A bound on the frequency at which a reaction swings its bodies, and on that of its spring. */
double joint_swing(const joint *j, const joint_frame *f, load reaction);
double joint_bounce(const joint *j, const joint_frame *f);

#endif
