/* The mesh is cut into waterlines, and each is crossed at evenly spaced stations. Seen along the
 * plane of symmetry, the middles of all those chords are in line. An oar or a boom moves a few of
 * them far, so a stray counts the same however far it is (Geman and McClure's loss). */
#include "mesh/heading/heading.h"
#include "mesh/heading/mirror.h"
#include "mesh/heading/plan.h"

enum { HULL_LINES = 12, UPPER_LINES = 6, LINES = HULL_LINES + UPPER_LINES };
enum { STATIONS = 64, HEADINGS = 360, HALVINGS = 20, MANY_SEGMENTS = 100000, GRID = 1024 };
/* The tangent of the half degree between headings. There is no trigonometry, which C libraries
 * round differently. */
#define STEP 0.00872686779075879
/* What a waterline above the hull counts for, so that it decides only where the hull is round. */
#define UPPER_WEIGHT 0.2
/* As shares of the hull's length: how far a middle may stray in the search, and in the polish. */
#define ROUGHLY 0.015
#define CLOSELY 0.002
/* Of two planes of symmetry, a hull's is the one that its waterlines run along. This weighs the
 * share of their length that lies across it against the share of the chords that stray. */
#define BLUNTNESS 0.1
/* Between these shares a hull is broadside on, as a proa is to its only plane of symmetry. */
#define NEARLY_BROADSIDE 0.78
#define BROADSIDE 0.92
/* One of the file's axes is kept unless it is worse by this much, and this share of the strays. */
#define SAME_COST 0.003
#define SAME_SHARE 0.15
/* The sines within which a heading is taken for an axis: 0.1° for the file's rounding, and up to 2°
 * more for a hull whose sides differ, as when each was drawn by eye. */
#define ON_AXIS 0.0017
#define BY_EYE 0.035

typedef struct segment {
  dvec3 ends[2]; /* from the middle of the hull, once that is measured */
  int line;
} segment;

typedef struct waterlines {
  LIST(segment) segments;
  double reach;     /* of the hull's lines from their middle */
  double perimeter; /* of the hull's lines */
  dvec3 middle;
} waterlines;

static void cut_triangle(job *j, const dvec3 corners[3], double height, int line, waterlines *w) {
  segment s = {.line = line};
  int count = 0;
  for (int i = 0; i < 3; i++) {
    const dvec3 a = corners[i], b = corners[(i + 1) % 3];
    if ((a.y < height) != (b.y < height))
      s.ends[count++] = dadd(a, dscale(dsub(b, a), (height - a.y) / (b.y - a.y)));
  }
  if (count == 2) APPEND(j, w->segments) = s;
}

static void measure_hull(waterlines *w) {
  dvec3 sum = dvec(0, 0, 0);
  for (const segment *s = w->segments.at; s != END(w->segments); s++) {
    if (s->line >= HULL_LINES) continue;
    const double length = dnorm(dsub(s->ends[1], s->ends[0]));
    w->perimeter += length;
    sum = dadd(sum, dscale(dadd(s->ends[0], s->ends[1]), length / 2));
  }
  if (!(w->perimeter > 0)) return;
  w->middle = dscale(sum, 1 / w->perimeter);
  for (segment *s = w->segments.at; s != END(w->segments); s++) {
    for (int end = 0; end < 2; end++) {
      s->ends[end] = dvec(s->ends[end].x - w->middle.x, 0, s->ends[end].z - w->middle.z);
      if (s->line < HULL_LINES) w->reach = greater(w->reach, dnorm(s->ends[end]));
    }
  }
}

/* Every heading goes through every segment. So a great many are rounded to a grid, which keeps them
 * joined, and those that are left with no length are dropped. */
static void thin_out(waterlines *w) {
  if (w->segments.count <= MANY_SEGMENTS || !(w->reach > 0)) return;
  const double cell = w->reach / GRID;
  uint32_t kept = 0;
  for (segment *s = w->segments.at; s != END(w->segments); s++) {
    for (dvec3 *end = s->ends; end < s->ends + 2; end++)
      *end = dvec(cell * rint(end->x / cell), 0, cell * rint(end->z / cell));
    if (dnorm(dsub(s->ends[1], s->ends[0])) > 0) w->segments.at[kept++] = *s;
  }
  w->segments.count = kept;
}

static waterlines cut_waterlines(job *j, const mesh *m, const plan *p) {
  double heights[LINES];
  for (int i = 0; i < HULL_LINES; i++)
    heights[i] = p->bilge + (p->deck - p->bilge) * (i + 0.5) / HULL_LINES;
  for (int i = 0; i < UPPER_LINES; i++)
    heights[HULL_LINES + i] = p->deck + (p->extent.high.y - p->deck) * (i + 0.5) / UPPER_LINES;
  waterlines w = {0};
  for (const triangle *t = m->triangles.at; t != END(m->triangles); t++) {
    const dvec3 corners[3] = {m->points.at[t->v[0]], m->points.at[t->v[1]], m->points.at[t->v[2]]};
    const double low = lesser(corners[0].y, lesser(corners[1].y, corners[2].y)),
                 high = greater(corners[0].y, greater(corners[1].y, corners[2].y));
    for (int line = 0; line < LINES && heights[line] <= high; line++) {
      if (heights[line] > low) cut_triangle(j, corners, heights[line], line, &w);
    }
  }
  measure_hull(&w);
  thin_out(&w);
  return w;
}

typedef struct chord {
  double port, starboard;
} chord;

/* Returns the share of the hull's waterlines that lies across the heading. */
static double cross_waterlines(const waterlines *w, dvec3 heading, chord *chords) {
  const dvec3 along = dscale(heading, STATIONS / (2 * w->reach)),
              across = dcross(heading, daxis(1));
  for (int i = 0; i < LINES * STATIONS; i++) chords[i] = (chord){INFINITY, -INFINITY};
  double frontage = 0;
  for (const segment *s = w->segments.at; s != END(w->segments); s++) {
    const double x[2] = {ddot(s->ends[0], along) + (STATIONS - 1) / 2.0,
                         ddot(s->ends[1], along) + (STATIONS - 1) / 2.0};
    const double z[2] = {ddot(s->ends[0], across), ddot(s->ends[1], across)};
    if (s->line < HULL_LINES) frontage += fabs(z[1] - z[0]);
    const double end = lesser(greater(x[0], x[1]), STATIONS);
    for (int i = (int)ceil(clamp(lesser(x[0], x[1]), 0, STATIONS)); i < end; i++) {
      const double offset = z[0] + (z[1] - z[0]) * (i - x[0]) / (x[1] - x[0]);
      chord *c = &chords[s->line * STATIONS + i];
      *c = (chord){lesser(c->port, offset), greater(c->starboard, offset)};
    }
  }
  return frontage / w->perimeter;
}

/* The median of the middles of the hull's chords. */
static double centre_of(const chord *chords) {
  double middles[HULL_LINES * STATIONS];
  uint32_t count = 0;
  for (const chord *c = chords; c < chords + (size_t)HULL_LINES * STATIONS; c++) {
    if (c->starboard >= c->port) middles[count++] = (c->port + c->starboard) / 2;
  }
  return count > 0 ? quantile(middles, count, 0.5) : 0;
}

/* The share of the chords whose middles are further than `tolerance` from the centre. */
static double strays(const chord *chords, double centre, double tolerance) {
  double loss = 0, total = 0;
  for (int i = 0; i < LINES * STATIONS; i++) {
    const chord c = chords[i];
    if (!(c.starboard > c.port)) continue;
    /* A fin or a sail has no breadth, and counts for nothing. */
    const double weight =
        sqrt(c.starboard - c.port) * (i < HULL_LINES * STATIONS ? 1 : UPPER_WEIGHT);
    const double error = ((c.port + c.starboard) / 2 - centre) / tolerance;
    loss += weight * error * error / (1 + error * error);
    total += weight;
  }
  return total > 0 ? loss / total : 1;
}

typedef struct trial {
  dvec3 heading;
  double centre; /* to starboard of the middle */
  double strays, cost;
} trial;

static trial try_heading(const waterlines *w, dvec3 heading, double tolerance) {
  chord chords[LINES * STATIONS];
  const double blunt = cross_waterlines(w, heading, chords), centre = centre_of(chords),
               share = strays(chords, centre, tolerance * 2 * w->reach);
  return (trial){heading, centre, share,
                 share + BLUNTNESS * blunt + ramp(blunt, NEARLY_BROADSIDE, BROADSIDE)};
}

static dvec3 veered(dvec3 heading, double tangent) {
  return dunit(dadd(heading, dscale(dcross(heading, daxis(1)), tangent)));
}

static trial polish(const waterlines *w, dvec3 heading) {
  trial best = try_heading(w, heading, CLOSELY);
  double step = 2 * STEP;
  for (int i = 0; i < HALVINGS; i++, step /= 2) {
    const dvec3 from = best.heading;
    for (int side = -1; side <= 1; side += 2) {
      const trial next = try_heading(w, veered(from, side * step), CLOSELY);
      if (next.strays < best.strays) best = next;
    }
  }
  return best;
}

/* Of the two ways along a line, the one that is the lesser turn. */
static dvec3 settled(dvec3 heading, double share) {
  const double slack = ON_AXIS + BY_EYE * share;
  if (fabs(heading.z) < slack) return daxis(0);
  if (fabs(heading.x) < slack) return daxis(2);
  return dscale(heading, heading.x < 0 ? -1 : 1);
}

static dvec3 search(const mesh *m, const waterlines *w) {
  const trial x = try_heading(w, daxis(0), ROUGHLY), z = try_heading(w, daxis(2), ROUGHLY);
  trial best = x;
  dvec3 heading = x.heading;
  for (int i = 1; i < HEADINGS; i++) {
    heading = veered(heading, STEP);
    const trial next = try_heading(w, heading, ROUGHLY);
    if (next.cost < best.cost) best = next;
  }
  const double as_good = best.cost + SAME_COST + SAME_SHARE * best.strays;
  if (lesser(x.cost, z.cost) <= as_good) return z.cost + SAME_COST < x.cost ? z.heading : x.heading;
  best = polish(w, best.heading);
  const dvec3 aside = dscale(dcross(best.heading, daxis(1)), best.centre);
  const mirror near = {dadd(w->middle, aside), best.heading, w->reach};
  double tangent;
  return settled(match_vertices(m, &near, &tangent) ? veered(best.heading, tangent) : best.heading,
                 best.strays);
}

dvec3 find_centreline(job *j, const mesh *m) {
  plan p = plan_of(j, m);
  waterlines w = p.columns.count > 0 ? cut_waterlines(j, m, &p) : (waterlines){0};
  const dvec3 heading = w.reach > 0 ? search(m, &w) : daxis(0);
  job_free(j, w.segments.at);
  job_free(j, p.columns.at);
  return heading;
}
