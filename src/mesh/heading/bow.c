/* A ship's bow is the finer end of its plan. A submarine's is the fuller end of its body. */
#include "mesh/heading/heading.h"
#include "mesh/heading/plan.h"

/* Slopes are taken over this share of the beam, and at least this many cells of the grid. */
#define RUN 0.1
enum { SHORTEST_RUN = 4 };
/* The ends are compared up to the breadth that this share of the stations are under, as well as up
 * to the beam, of which oars or a catamaran's deck may be the most. */
#define NARROW 0.4
/* Ends whose bluntness differs by less than this are alike. */
#define ALIKE 0.03
/* A double-ender has both its ends under this bluntness, that of a half angle of 45°. Its sheer is
 * read from this share of its plan at each end, and counts for up to this much bluntness. That is
 * fitted to a model of a longship, whose figurehead is blunter than its tail. */
#define POINTED 0.5
#define STEM 0.01
#define SHEER 0.4
/* A round body has this share of its plan centred on one level, to within this share of its depth.
 */
#define MOSTLY 0.6
#define CENTRED 0.06
/* Its mean depth over its greatest is under this, where a box's is 1 and a cylinder's π/4, and its
 * beam is within this factor of its depth. */
#define ROUNDED 0.85
#define OVAL 1.7
/* A tower or a fin stands this many radii from its axis. */
#define PROUD 1.25

/* The drag coefficient of one end by Newton's law of impact: the mean, over the beam, of the
 * squared sine of its half angle. It is 1 for a transom, 2/3 for a half circle, and 0 for a needle.
 * A bowsprit, a rudder or an outboard counts only for its own breadth. Breadths are in cells. */
static double bluntness(job *j, const double *breadths, uint32_t stations, double most, bool fore) {
  double *widest = NEW(j, double, stations), beam = 0, drag = 0;
  for (uint32_t i = 0; i < stations; i++)
    widest[i] = beam = greater(beam, lesser(most, breadths[fore ? stations - 1 - i : i]));
  const uint32_t run = (uint32_t)greater(SHORTEST_RUN, RUN * beam);
  for (uint32_t i = 0; i < stations + run; i++) {
    const double rise = (i < stations ? widest[i] : beam) - (i < run ? 0 : widest[i - run]);
    const double slope = rise / (2 * run);
    drag += rise / run * slope * slope / (1 + slope * slope);
  }
  job_free(j, widest);
  return beam > 0 ? drag / beam : 0;
}

/* By how much the end towards +X is the blunter. */
static double compare_ends(job *j, const double *breadths, uint32_t stations) {
  double *sorted = NEW(j, double, stations), difference = 0;
  uint32_t count = 0;
  for (uint32_t i = 0; i < stations; i++) {
    if (breadths[i] > 0) sorted[count++] = breadths[i];
  }
  for (int pass = 0; pass < 2 && count > 0; pass++) {
    const double most = quantile(sorted, count, pass == 0 ? NARROW : 1);
    difference += bluntness(j, breadths, stations, most, true) -
                  bluntness(j, breadths, stations, most, false);
  }
  job_free(j, sorted);
  return difference;
}

/* How much higher the hull's end towards +X stands, in depths of the hull. A bow is built higher.
 */
static double sheer_of(job *j, const plan *p, double overhang) {
  const uint32_t wanted = 1 + (uint32_t)(STEM * p->columns.count);
  double *tops = NEW(j, double, wanted), heights[2];
  for (int fore = 0; fore < 2; fore++) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < p->columns.count && count < wanted; i++) {
      const column *c = &p->columns.at[fore ? p->columns.count - 1 - i : i];
      if (c->bottom <= overhang) tops[count++] = c->top;
    }
    heights[fore] = quantile(tops, count, 0.5);
  }
  job_free(j, tops);
  return p->deck > p->bilge ? (heights[1] - heights[0]) / (p->deck - p->bilge) : 0;
}

static bool is_double_ended(job *j, const double *breadths, uint32_t stations) {
  return bluntness(j, breadths, stations, INFINITY, true) < POINTED &&
         bluntness(j, breadths, stations, INFINITY, false) < POINTED;
}

/* How far a column reaches on both sides of a level, which leaves out a tower. */
static double depth_about(const column *c, double axis) {
  return 2 * greater(0, lesser(c->top - axis, axis - c->bottom));
}

/* Whether it is a round body with a tower or fins. `axis` receives the height of its middle. */
static bool is_submarine(job *j, const plan *p, double *axis) {
  const uint32_t count = p->columns.count;
  const column *columns = p->columns.at;
  double *values = NEW(j, double, count > p->stations ? count : p->stations);
  for (uint32_t i = 0; i < count; i++) values[i] = (columns[i].bottom + columns[i].top) / 2;
  *axis = quantile(values, count, 0.5);
  for (uint32_t i = 0; i < count; i++) values[i] = depth_about(&columns[i], *axis);
  const double depth = quantile(values, count, 0.95);

  memset(values, 0, p->stations * sizeof *values);
  double centred = 0, sum = 0, furthest = 0;
  for (const column *c = columns; c < columns + count; c++) {
    centred += fabs((c->bottom + c->top) / 2 - *axis) < CENTRED * depth;
    sum += depth_about(c, *axis);
    values[c->station] += p->cell;
    furthest = greater(furthest, greater(c->top - *axis, *axis - c->bottom));
  }
  const double beam = quantile(values, p->stations, 0.75);
  job_free(j, values);
  return centred > MOSTLY * count && sum < ROUNDED * depth * count && beam < OVAL * depth &&
         depth < OVAL * beam && furthest > PROUD * depth / 2;
}

bool faces_aft(job *j, const mesh *m) {
  plan p = plan_of(j, m);
  if (p.columns.count == 0) return false;
  double axis, *breadths = NEW(j, double, p.stations);
  const bool submarine = is_submarine(j, &p, &axis);
  /* A flaring bow is still hull at this height, and most of a rig is not. */
  const double overhang = p.deck + (p.deck - p.bilge);
  for (const column *c = p.columns.at; c != END(p.columns); c++)
    breadths[c->station] += submarine ? depth_about(c, axis) / p.cell : c->bottom <= overhang;
  /* A submarine's is the diameter of a circle of its section's area, to which fins add little. */
  for (uint32_t i = 0; submarine && i < p.stations; i++) breadths[i] = sqrt(4 / PI * breadths[i]);
  double blunter_fore = compare_ends(j, breadths, p.stations);
  if (!submarine && is_double_ended(j, breadths, p.stations))
    blunter_fore -= SHEER * clamp(sheer_of(j, &p, overhang), -1, 1);
  job_free(j, breadths);
  job_free(j, p.columns.at);
  return (submarine ? -blunter_fore : blunter_fore) > ALIKE;
}
