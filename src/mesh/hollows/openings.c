/* An opening is the faces between a hollow and one neighbour that touch each other. Its rim is
 * where those faces end at the solid. */
#include "mesh/hollows/ranking.h"
#include "mesh/hollows/rims.h"

/* As shares of the size: how far past an edge the solid is looked for, and how far under a crest
 * the space beyond it. */
#define PAST 1e-6
#define UNDER 2e-3
/* The widest crest that water runs across to the next hollow, as a share of the size. */
#define CREST 0.05
/* The furthest that a rim may lie over its lid, likewise. */
#define CLIMB 0.03
/* An opening of under this share of its hollow's largest needs few points. */
#define SMALL 0.1
/* The rest of the openings to one neighbour make one rim. */
enum { MOST_OPENINGS = 16 };

typedef struct opening {
  uint32_t root;
  double area;
} opening;

static double area_of(const void *o) { return ((const opening *)o)->area; }

static bool reaches_plane_of(const convex_store *s, convex a, convex b, double slack) {
  dvec3 normal = dunit(convex_area(s, b));
  double offset = ddot(normal, convex_corner(s, b, 0));
  range r = convex_range(s, a, normal);
  return r.low <= offset + slack && r.high >= offset - slack;
}

uint32_t *join_touching(const partition *p, const convex_store *s, convex_list faces) {
  const double slack = PAST * p->size;
  uint32_t *sets = disjoint_sets(s->job, faces.count);
  bounds *boxes = NEW(s->job, bounds, faces.count);
  for (uint32_t a = 0; a < faces.count; a++) {
    boxes[a] = convex_bounds(s, faces.at[a], NO_BOUNDS);
    for (uint32_t b = 0; b < a; b++) {
      if (bounds_meet(&boxes[a], &boxes[b], slack) && root_of(sets, a) != root_of(sets, b) &&
          reaches_plane_of(s, faces.at[a], faces.at[b], slack) &&
          reaches_plane_of(s, faces.at[b], faces.at[a], slack))
        unite(sets, a, b);
    }
  }
  job_free(s->job, boxes);
  return sets;
}

/* The hollow that lies across the solid from a point of a rim, or else the sea. */
static uint32_t look_beyond(const partition *p, const uint32_t *labels, dvec3 point, dvec3 across,
                            dvec3 normal) {
  dvec3 start = dadd(point, dscale(normal, -UNDER * p->size));
  bool entered = false;
  double reach = 10 * PAST;
  while (reach < CREST) {
    uint32_t label = labels[partition_locate(p, dadd(start, dscale(across, reach * p->size)))];
    if (label != SOLID && entered) return label;
    entered |= label == SOLID;
    reach *= 1.5;
  }
  return SEA;
}

/* A lid may meet a wall a little under its edge, as at a rising bow. This follows the wall up to
 * that edge, unless it goes on as a mast does. A scrap of lid in a fold may face any way, and would
 * lead down the outside of the hull, so no point goes back against the whole opening's `outward`.
 */
static dvec3 climb(const partition *p, dvec3 start, dvec3 across, dvec3 normal, dvec3 outward) {
  dvec3 at = start;
  for (double step = CLIMB / 16 * p->size; step > CLIMB / 512 * p->size;) {
    dvec3 up = dadd(at, dscale(normal, step)), reach = dscale(across, 3 * step);
    double met = partition_trace(p, dsub(up, reach), dadd(up, reach));
    if (met > 0 && met <= 1)
      at = dadd(up, dscale(reach, 2 * met - 1));
    else
      step /= 2;
    if (ddot(dsub(at, start), normal) > CLIMB * p->size) return start;
  }
  return ddot(dsub(at, start), outward) > 0 ? at : start;
}

typedef struct walk {
  const partition *p;
  const uint32_t *labels;
  const convex_store *store;
  double perimeter; /* of all the opening's faces */
  dvec3 outward;    /* the sum of their areas */
  bool everywhere;  /* the opening meets no solid, so any edge will do */
  bool to_sea;
  edge_points points;
} walk;

/* An opening to another hollow lies in one face of its wall, so the solid may be on either side. */
static bool ends_at_solid(const walk *w, dvec3 point, dvec3 across, dvec3 normal) {
  for (int side = -1; side <= (w->to_sea ? -1 : 1); side += 2) {
    dvec3 past = dscale(dadd(across, dscale(normal, 0.01 * side)), PAST * w->p->size);
    if (w->labels[partition_locate(w->p, dadd(point, past))] == SOLID) return true;
  }
  return false;
}

static void walk_face(walk *w, convex face) {
  const partition *p = w->p;
  dvec3 normal = dunit(convex_area(w->store, face));
  for (uint32_t i = 0; i < face.count; i++) {
    dvec3 from = convex_corner(w->store, face, i),
          edge = dsub(convex_corner(w->store, face, i + 1), from);
    dvec3 across = dunit(dcross(edge, normal));
    uint32_t steps = edge_steps(dnorm(edge), w->perimeter);
    for (uint32_t step = 0; step < steps; step++) {
      dvec3 middle = dadd(from, dscale(edge, (step + 0.5) / steps));
      if (!w->everywhere && !ends_at_solid(w, middle, across, normal)) continue;
      uint32_t beyond = w->to_sea ? look_beyond(p, w->labels, middle, across, normal) : SEA;
      for (uint32_t end = step; end <= step + 1; end++) {
        dvec3 point = dadd(from, dscale(edge, (double)end / steps));
        if (w->to_sea) point = climb(p, point, across, normal, w->outward);
        APPEND(p->job, w->points) = (edge_point){point, dnorm(edge) / (2 * steps), beyond};
      }
    }
  }
}

static dvec3 middle_of(const convex_store *store, convex face) {
  dvec3 sum = {0};
  for (uint32_t i = 0; i < face.count; i++) sum = dadd(sum, convex_corner(store, face, i));
  return dscale(sum, 1.0 / face.count);
}

void add_rims(const partition *p, const uint32_t *labels, const convex_store *store,
              convex_list faces, uint32_t neighbour, dvec3 shift, const mesh *exact,
              rim_list *rims) {
  job *j = p->job;
  uint32_t *sets = join_touching(p, store, faces);
  opening *openings = NEW(j, opening, faces.count);
  for (uint32_t f = 0; f < faces.count; f++) {
    openings[f].root = f;
    openings[root_of(sets, f)].area += dnorm(convex_area(store, faces.at[f]));
  }
  sort_largest_first(j, openings, faces.count, sizeof *openings, area_of);
  for (uint32_t o = MOST_OPENINGS; o < faces.count && openings[o].area > 0; o++) {
    unite(sets, openings[MOST_OPENINGS - 1].root, openings[o].root);
    openings[MOST_OPENINGS - 1].area += openings[o].area;
  }
  dvec3 *lid = NEW(j, dvec3, faces.count);
  walk w = {.p = p, .labels = labels, .store = store, .to_sea = neighbour == SEA};
  for (uint32_t o = 0;
       o < faces.count && o < MOST_OPENINGS && openings[o].area > PAST * PAST * p->size * p->size;
       o++) {
    w.perimeter = w.points.count = 0;
    w.outward = (dvec3){0};
    for (uint32_t f = 0; f < faces.count; f++) {
      if (root_of(sets, f) != openings[o].root) continue;
      w.outward = dadd(w.outward, convex_area(store, faces.at[f]));
      for (uint32_t i = 0; i < faces.at[f].count; i++)
        w.perimeter += dnorm(
            dsub(convex_corner(store, faces.at[f], i + 1), convex_corner(store, faces.at[f], i)));
    }
    for (int pass = 0; pass < 2 && w.points.count == 0; pass++) {
      w.everywhere = pass == 1;
      for (uint32_t f = 0; f < faces.count; f++) {
        if (root_of(sets, f) == openings[o].root) walk_face(&w, faces.at[f]);
      }
    }
    for (uint32_t i = 0; i < w.points.count; i++)
      w.points.at[i].point = dadd(w.points.at[i].point, shift);
    plimsoll_rim rim =
        rim_of(j, w.points, openings[o].area, openings[o].area > SMALL * openings[0].area);
    rim.neighbour = neighbour;
    uint32_t count = 0;
    for (uint32_t f = 0; f < faces.count; f++) {
      if (root_of(sets, f) == openings[o].root)
        lid[count++] = dadd(middle_of(store, faces.at[f]), shift);
    }
    if (!exact || !is_pinhole(exact, lid, count, &rim, p->size)) APPEND(j, *rims) = rim;
  }
  job_free(j, lid);
  job_free(j, w.points.at);
  job_free(j, openings);
  job_free(j, sets);
}
