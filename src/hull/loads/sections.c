// build: warm
#include "hull/loads/sections.h"

#include "coefficients.h"

/* Here a place is along the course, up, and across it, with the head. */
enum { ALONG, UP, ACROSS };
/* In radians. It keeps the spreading over a flat bottom finite. */
#define LEAST_DEADRISE 0.05

/* Integrals round one section. `breadth` counts what faces up or down, and `height` what faces
 * sideways. Each pair is the linear and the angular part of (n, r x n). */
typedef struct girth {
  f32x4 heave[2], roll[2]; /* the second has the distance across as a factor */
  f32x4 sway[2], area_moment;
  float breadth[2];     /* facing down, and up */
  float across, spread; /* the first and second moments of both */
  float rise;           /* both, times the sine of the deadrise */
  float height, deepest, area;
  float pile_up;
  float spreading; /* of the breadth, for each metre that the water climbs */
} girth;

typedef struct cutting {
  float cosine, sine; /* of the course */
  float bow, spacing;
  girth at[SECTIONS];
  float piled_area, steep_area;
} cutting;

typedef struct triangle {
  f32x4 corners[3];
  f32x4 normal;
  float area;
} triangle;

KERNEL f32x4 place_of(const cutting *c, const wet_vertex *v) {
  const f32x4 p = v->place;
  return (f32x4){p[0] * c->cosine + p[2] * c->sine, p[1], p[2] * c->cosine - p[0] * c->sine,
                 p[HEAD]};
}

KERNEL f32x4 cross4(f32x4 a, f32x4 b) {
  return to_lanes(glms_vec3_cross(from_lanes(a), from_lanes(b)));
}

static dvec3 to_world(const cutting *c, f32x4 v) {
  return dvec(v[ALONG] * c->cosine - v[ACROSS] * c->sine, v[UP],
              v[ACROSS] * c->cosine + v[ALONG] * c->sine);
}

/* Its corners are in order from the bow. */
static triangle triangle_of(const cutting *c, const wetted *wet, const uint32_t *indices) {
  triangle t;
  for (int i = 0; i < 3; i++) t.corners[i] = place_of(c, &wet->vertices[indices[i]]);
  const f32x4 n = cross4(t.corners[1] - t.corners[0], t.corners[2] - t.corners[0]);
  t.area = sqrtf(sum4(n * n)) / 2;
  t.normal = t.area > 0 ? n / (2 * t.area) : n;
  for (int pass = 0; pass < 3; pass++) {
    f32x4 *pair = t.corners + pass % 2;
    const f32x4 first = pair[0];
    if (first[ALONG] < pair[1][ALONG]) pair[0] = pair[1], pair[1] = first;
  }
  return t;
}

/* How many spacings aft of the bow a place is. */
KERNEL float station_of(const cutting *c, f32x4 place) {
  return (float)clamp((c->bow - place[ALONG]) / c->spacing, 0, SECTIONS);
}

KERNEL f32x4 between(f32x4 a, f32x4 b, int axis, float at) {
  return a + (b - a) * (float)clamp((at - a[axis]) / (b[axis] - a[axis]), 0, 1);
}

/* The part of a triangle that lies in one section, on one side of its middle corner. A section is
 * the mean of all that lies in its spacing, so it changes smoothly as a knuckle passes through. */
typedef struct piece {
  float station; /* at which it ends */
  girth *girth;
  float share;   /* of the spacing */
  f32x4 ends[2]; /* across its middle, with the wetter first */
} piece;

KERNEL piece before_first(const cutting *c, const triangle *t) {
  return (piece){.station = station_of(c, t->corners[0])};
}

/* Returns false after the last. */
KERNEL bool next_piece(cutting *c, const triangle *t, piece *p) {
  const float from = p->station, whole = floorf(from);
  const bool aft = from >= station_of(c, t->corners[1]);
  p->station = (float)lesser(whole + 1, station_of(c, t->corners[1 + aft]));
  p->share = p->station - from;
  if (!(p->share > 0)) return false;
  p->girth = &c->at[(int)whole];
  const float x = c->bow - (from + p->share / 2) * c->spacing;
  const f32x4 a = between(t->corners[0], t->corners[2], ALONG, x);
  const f32x4 b = between(t->corners[aft], t->corners[1 + aft], ALONG, x);
  p->ends[0] = a[HEAD] > b[HEAD] ? a : b;
  p->ends[1] = a[HEAD] > b[HEAD] ? b : a;
  return true;
}

/* Adds a piece of the girth to the heave and the roll. `share` is how much of it is wet. */
static void add_breadth(girth *g, f32x4 n, f32x4 from, f32x4 to, float share) {
  const f32x4 middle = (from + to) / 2, run = to - from;
  const float breadth = share * fabsf(run[ACROSS]), signed_breadth = n[UP] < 0 ? breadth : -breadth;
  const f32x4 moment = middle * middle[ACROSS] + run * (run[ACROSS] / 12);
  g->breadth[n[UP] >= 0] += breadth;
  g->rise += breadth * fabsf(n[ACROSS]);
  g->across += breadth * middle[ACROSS];
  g->spread += breadth * moment[ACROSS];
  g->heave[0] += signed_breadth * n;
  g->heave[1] += signed_breadth * cross4(middle, n);
  g->roll[0] += signed_breadth * middle[ACROSS] * n;
  g->roll[1] += signed_breadth * cross4(moment, n);
}

/* A transom or a blunt bow lies across the course, and is no part of a section's girth. */
KERNEL float along_course(f32x4 n) {
  return (float)ramp(fabsf(n[ALONG]), ENTRANCE_SEPARATED, ENTRANCE_ATTACHED);
}

static void add_wet_piece(const piece *p, f32x4 n, float share) {
  girth *g = p->girth;
  const f32x4 from = p->ends[0], to = p->ends[1];
  const f32x4 middle = (from + to) / 2, run = to - from;
  const float height = share * fabsf(run[UP]), signed_height = copysignf(height, n[ACROSS]);
  const float breadth = share * copysignf(run[ACROSS], -n[UP]);
  add_breadth(g, n, from, to, share);
  g->height += height;
  g->deepest = (float)greater(g->deepest, from[HEAD]);
  g->sway[0] += signed_height * n;
  g->sway[1] += signed_height * cross4(middle, n);
  g->area += breadth * middle[HEAD];
  g->area_moment += breadth * (middle * middle[HEAD] + run * (run[HEAD] / 12));
}

/* A transom faces aft, so steeply that the flow cannot follow it. Returns its area, seen from
 * astern, and adds the load of the head on it. */
static float add_transom(const triangle *t, float dry_depth, f32x4 sum[2]) {
  const float area =
      t->area * (float)ramp(-t->normal[ALONG], ENTRANCE_ATTACHED, ENTRANCE_SEPARATED);
  for (int i = 0; i < 3 && area > 0; i++) {
    const f32x4 middle = (t->corners[i] + t->corners[(i + 1) % 3]) / 2;
    const f32x4 force = t->normal * (float)(-area / 3 * lesser(middle[HEAD], dry_depth));
    sum[0] += force;
    sum[1] += cross4(middle, force);
  }
  return -t->normal[ALONG] * area;
}

/* The sections are spread over the length that is wet. */
static void space_sections(cutting *c, const wetted *wet) {
  float bow = -INFINITY, stern = INFINITY;
  for (size_t i = 0; i < 3 * (size_t)wet->triangle_count; i++) {
    const float x = place_of(c, &wet->vertices[wet->indices[i]])[ALONG];
    bow = (float)greater(bow, x), stern = (float)lesser(stern, x);
  }
  c->bow = bow;
  c->spacing = (float)greater(1e-12, (bow - stern) / SECTIONS);
}

/* Returns the transom's area. */
static float cut_wet(cutting *c, const wetted *wet, float dry_depth, f32x4 on_transom[2]) {
  float transom = 0;
  for (size_t i = 0; i < wet->triangle_count; i++) {
    const triangle t = triangle_of(c, wet, &wet->indices[3 * i]);
    transom += add_transom(&t, dry_depth, on_transom);
    c->steep_area += t.area * (float)ramp(fabsf(t.normal[UP]), BOTTOM_COSINE, SIDE_COSINE);
    for (piece p = before_first(c, &t); next_piece(c, &t, &p);)
      add_wet_piece(&p, t.normal, p.share * along_course(t.normal));
  }
  return transom;
}

/* 1 for a section whose breadth is in one piece, and near 0 for hulls that are far apart. Layers
 * that lie over each other give more than 1. */
static double compactness(const girth *g) {
  const double both = g->breadth[0] + g->breadth[1], middle = g->across / both;
  const double widest = greater(g->breadth[0], g->breadth[1]);
  return widest * widest / greater(1e-30, 12 * (g->spread / both - middle * middle));
}

/* The square of a section's breadth, or the sum of the squares of two hulls', over that of the
 * whole. */
static double share_of_square(double compact) {
  return compact > 1 ? 1 / compact : (1 + compact * compact) / 2;
}

/* A wedge piles the water up by pi / 2 - 1 of its draft (Wagner, 1932), which is twice its mean
 * depth. Returns the highest. */
static float find_pile_up(cutting *c) {
  float highest = 0;
  for (girth *g = c->at; g < c->at + SECTIONS; g++) {
    const double breadth = g->breadth[0] - g->breadth[1];
    if (!(breadth > 0 && g->area > 0)) continue;
    g->pile_up = (float)lesser((PI - 2) * g->area / g->breadth[0],
                               MOST_PILE_UP * breadth * share_of_square(compactness(g)));
    highest = (float)greater(highest, g->pile_up);
  }
  return highest;
}

/* The point of a piece that is at this height over the undisturbed water, or its nearer end. */
KERNEL f32x4 at_height(const piece *p, float height) {
  if (p->ends[0][HEAD] <= -height) return p->ends[0];
  return p->ends[1][HEAD] >= -height ? p->ends[1] : between(p->ends[0], p->ends[1], HEAD, -height);
}

/* `share` is how far the piece counts as bottom. */
static void add_piled_piece(cutting *c, const piece *p, f32x4 n, float share) {
  girth *g = p->girth;
  const float spray = (float)SPRAY_HEIGHT * g->pile_up;
  if (p->ends[1][HEAD] >= 0 || p->ends[0][HEAD] <= -spray) return;
  const f32x4 from = at_height(p, 0), to = at_height(p, g->pile_up);
  const float sprayed = fabsf(at_height(p, spray)[ACROSS] - to[ACROSS]);
  c->piled_area +=
      share * (fabsf(to[ACROSS] - from[ACROSS]) + SPRAY_SHARE * sprayed) * c->spacing / -n[UP];
  if (p->ends[0][HEAD] <= -g->pile_up) return;
  add_breadth(g, n, from, to, share);
  if (p->ends[1][HEAD] < -g->pile_up)
    g->spreading += share * -n[UP] / (float)greater(LEAST_DEADRISE, fabsf(n[ACROSS]));
}

/* Adds the bottom that is over the undisturbed water, but under what has piled up, or wet with its
 * spray. The flow leaves at a chine, and does not climb the side. */
static void cut_piled(cutting *c, const plimsoll_hull *hull, const wetted *wet, float highest) {
  for (const uint32_t *at = hull->indices; at < hull->indices + 3 * (size_t)hull->triangle_count;
       at += 3) {
    const f32x4 heads = {wet->vertices[at[0]].place[HEAD], wet->vertices[at[1]].place[HEAD],
                         wet->vertices[at[2]].place[HEAD], wet->vertices[at[0]].place[HEAD]};
    if (all4(heads > 0) || all4(heads <= (float)-SPRAY_HEIGHT * highest)) continue;
    const triangle t = triangle_of(c, wet, at);
    const float share = (float)ramp(-t.normal[UP], SIDE_COSINE, BOTTOM_COSINE);
    for (piece p = before_first(c, &t); share > 0 && next_piece(c, &t, &p);)
      add_piled_piece(c, &p, t.normal, share * p.share);
  }
}

/* A wide plate's lift is half a wing's for each face that is wet, which bounds the growth. */
static section_mode mode_of(const cutting *c, double mass, const f32x4 sums[2], double weight,
                            double wet_span) {
  section_mode m = {.mass = mass, .most_growth = PI / 2 * wet_span};
  for (size_t part = 0; part < 2; part++)
    dstore(m.mode + 3 * part, dscale(to_world(c, sums[part]), 1 / weight));
  return m;
}

/* At these speeds the surface keeps no pressure. A plate of breadth b that lies on it carries
 * pi b^2 / 8 as it heaves, and 3 / 8 of that times its variance as it rolls. One of draft T that
 * stands in it carries 2 T^2 / pi as it sways. Deadrise takes off the factor (1 - beta / pi)^2. */
static section section_of(const cutting *c, const girth *g) {
  section s = {0};
  const double both = g->breadth[0] + g->breadth[1];
  if (g->height > 0 && g->deepest > 0) {
    const double mass = g->height / PI * lesser(g->deepest, g->height / 2);
    s.modes[SWAYING] = mode_of(c, mass, g->sway, g->height, g->height);
  }
  if (!(both > 0)) return s;
  const double compact = compactness(g), middle = g->across / both;
  const double wedge = 1 - asin(lesser(1, g->rise / both)) / PI;
  const double mass = PI / 8 * wedge * wedge * share_of_square(compact) *
                      (g->breadth[0] * g->breadth[0] + g->breadth[1] * g->breadth[1]);
  s.modes[HEAVING] = mode_of(c, mass, g->heave, both, both);
  s.flare = PI * g->spreading / both;
  s.area = greater(0, g->area);
  s.center = to_world(c, g->area > 0 ? g->area_moment / g->area : splat(0));

  const double variance = g->spread / both - middle * middle;
  if (!(variance > 1e-4 * middle * middle)) return s;
  const f32x4 about_middle[2] = {g->roll[0] - (float)middle * g->heave[0],
                                 g->roll[1] - (float)middle * g->heave[1]};
  s.modes[ROLLING] = mode_of(c, mass * variance * (1 - 5 * lesser(1, compact) / 8), about_middle,
                             both * variance, both);
  s.modes[ROLLING].most_growth *= s.modes[ROLLING].mass / mass;
  return s;
}

void sections_cut(sections *out, const plimsoll_hull *hull, const wetted *wet, dvec3 course,
                  double dry_depth) {
  cutting c = {.cosine = (float)course.x, .sine = (float)course.z};
  f32x4 on_transom[2] = {0};
  space_sections(&c, wet);
  const float transom = cut_wet(&c, wet, (float)dry_depth, on_transom);
  cut_piled(&c, hull, wet, find_pile_up(&c));

  double greatest = 1e-30, beam = 0;
  for (int n = 0; n < SECTIONS; n++) {
    out->at[n] = section_of(&c, &c.at[n]);
    greatest = greater(greatest, out->at[n].area);
    beam = greater(beam, c.at[n].breadth[0]);
  }
  out->course = course;
  out->spacing = c.spacing;
  out->beam = beam;
  out->transom = ramp(transom / greatest, DISPLACEMENT_TRANSOM, PLANING_TRANSOM);
  out->transom_area = transom;
  out->gained_area = c.piled_area - out->transom * c.steep_area;
  out->on_transom = (load){to_world(&c, on_transom[0]), to_world(&c, on_transom[1])};
}
