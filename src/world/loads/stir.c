// build: warm
/* What a body does to the water, where the other loads are what the water does to it: each wet
 * triangle pushes aside the volume that it sweeps through the water, into the body's wake. */
#include "world/body.h"

/* A cell is this share of a body's beam, but a patch must reach three lengths astern. */
#define CELL_OF_BEAM (1.0 / 7)
#define CELL_OF_RADIUS (1.0 / 8)
/* The longest edge, in cells, of a triangle that is taken as a point. */
#define POINT 1.0f
/* Water takes in air where a hull meets it faster than the first of these, in m/s. */
#define CHURN_FROM 0.8f
#define CHURN_FULL 3.5f
/* The share of a waterline's speed along itself that counts as meeting the water. */
#define RUBBING 0.12f
/* Water leaves a hull that slams at about twice its speed (Wagner, 1932). */
#define JETTING 2
#define FURTHEST_THROW 8 /* cells */

double wake_cell_for(const body *b) {
  /* The diameter of a tube as long as the body, and of the same area. */
  const double beam = b->outer->solid.area * b->scale * b->scale / (2 * PI * b->length);
  return clamp(CELL_OF_BEAM * beam, CELL_OF_RADIUS * b->length, b->length / 3);
}

typedef struct stirring {
  wake *patch;
  f32x4 at;       /* the centre of mass on the source, in the lanes of a `place` */
  float per_cell; /* 1 / m */
  float seconds;
  vec3s velocity, spin;
  float throwing; /* cells, that a drop goes at 1 m/s */
  float heaving;  /* the factor on vertical motion */
} stirring;

KERNEL vec3s vector_of(f32x4 v) { return (vec3s){{v[0], v[1], v[2]}}; }

/* The hull's velocity through the water. */
KERNEL vec3s slip_at(const stirring *s, const wet_vertex *v) {
  return glms_vec3_sub(glms_vec3_add(s->velocity, glms_vec3_cross(s->spin, vector_of(v->place))),
                       vector_of(v->flow));
}

/* A point of the source and its depth, with the volume that it displaces in place of y. */
KERNEL f32x4 corner_of(const stirring *s, const wet_vertex *v, vec3s swept) {
  f32x4 corner = s->at + v->place * s->per_cell;
  corner[1] = glms_vec3_dot(slip_at(s, v), swept);
  return corner;
}

KERNEL float apart(f32x4 a, f32x4 b) {
  f32x4 gap = a - b;
  gap[1] = 0;
  return sum4(gap * gap);
}

/* Halves the longest edge until the pieces are points. */
// NOLINTNEXTLINE(misc-no-recursion): a body is under 20 cells long, so it goes 10 deep.
static void displace(wake *patch, f32x4 a, f32x4 b, f32x4 c, float share) {
  const float ab = apart(a, b), bc = apart(b, c), ca = apart(c, a);
  if (!(greater(ab, greater(bc, ca)) > POINT * POINT) || share < 1e-4f) {
    const f32x4 middle = (a + b + c) * (1.0f / 3);
    wake_displace(patch, middle[0], middle[2], middle[HEAD], share * middle[1]);
    return;
  }
  const f32x4 corners[5] = {a, b, c, a, b};
  const f32x4 *turned = corners + (ab >= bc && ab >= ca ? 0 : bc >= ca ? 1 : 2);
  const f32x4 half = 0.5f * (turned[0] + turned[1]);
  displace(patch, turned[0], half, turned[2], share / 2);
  displace(patch, half, turned[1], turned[2], share / 2);
}

static void sweep(const stirring *s, const wetted *surface) {
  const float unit = s->seconds / 2 * s->per_cell * s->per_cell * s->per_cell;
  for (size_t t = 0; t < surface->triangle_count; t++) {
    const uint32_t *corners = &surface->indices[3 * t];
    const wet_vertex *a = &surface->vertices[corners[0]], *b = &surface->vertices[corners[1]];
    const wet_vertex *c = &surface->vertices[corners[2]];
    vec3s swept = glms_vec3_scale(
        glms_vec3_cross(vector_of(b->place - a->place), vector_of(c->place - a->place)), unit);
    swept.y *= s->heaving;
    displace(s->patch, corner_of(s, a, swept), corner_of(s, b, swept), corner_of(s, c, swept), 1);
  }
}

static float churning(float speed) {
  return (float)clamp((speed - CHURN_FROM) / (CHURN_FULL - CHURN_FROM), 0, 1);
}

/* Foam is left on the water that the waterline crosses. Where the hull meets the water or slams
 * down on it, more is thrown outwards, as far as a drop at that speed would go. */
static void churn(const stirring *s, const wetted *surface) {
  for (uint32_t i = surface->waterline; i < surface->vertex_count; i += 2) {
    const wet_vertex *from = &surface->vertices[i];
    const vec3s slip = slip_at(s, from);
    const float speed = glms_vec3_norm(slip), share = churning(speed);
    const f32x4 along = (from[1].place - from->place) * s->per_cell;
    const float length = sqrtf(along[0] * along[0] + along[2] * along[2]);
    if (share * length == 0) continue;
    f32x4 outward = (f32x4){along[2], 0, -along[0], 0} / length;
    if (sum4(outward * from->place) < 0) outward = -outward;
    const float across = slip.x * outward[0] + slip.z * outward[2];
    const float meeting = (float)greater(0, across - JETTING * slip.y);
    const float thrown = (float)lesser(meeting * meeting * s->throwing, FURTHEST_THROW);
    const int pieces = 1 + (int)lesser(length, SOURCE_SIDE), steps = 1 + (int)thrown;
    const float area = share * (fabsf(across) + fabsf(slip.y) + RUBBING * speed) * (1 + thrown) *
                       length * s->seconds * s->per_cell / (float)(pieces * steps);
    for (int n = 0; n < pieces * steps; n++) {
      const int piece = n / steps;
      const f32x4 at = s->at + from->place * s->per_cell +
                       along * (((float)piece + 0.5f) / (float)pieces) +
                       outward * (thrown * ((float)(n % steps) + 0.5f) / (float)steps);
      wake_add_foam(s->patch, at[0], at[2], area);
    }
  }
}

/* Where the water round it rests. */
static dvec3 rest_of(const body *b) {
  const immersion_state *water = &b->immersion;
  vec3x4 sum = {0};
  for (uint32_t g = 0; g < water->surface->groups; g++) sum = add3x4(sum, water->guesses[g].rest);
  const double count = LANES * water->surface->groups;
  return dadd(b->position, dvec(sum4(sum.x) / count, 0, sum4(sum.z) / count));
}

static void find(body *b, const instant *at, const wetted *surface) {
  wake *patch = b->wake.patch;
  if (!patch || !surface || at->elapsed == 0 || b->shelter.within) return;
  const double cell = wake_cell_for(b);
  float place[2];
  if ((patch->live && fabs(cell / patch->cell - 1) > 0.25) ||
      !wake_open(patch, at->around->wakes->site, at->time, rest_of(b), cell, place)) {
    b->wake.strayed = true;
    return;
  }
  const solution *afloat = b->solves.held[AFLOAT];
  const stirring s = {patch,
                      {place[0], 0, place[1], 0},
                      (float)(1 / patch->cell),
                      (float)at->elapsed,
                      to_floats(b->velocity),
                      b->spin,
                      (float)(1 / (sea_gravity(at->around->sea) * patch->cell)),
                      afloat && afloat->valid ? afloat->radiation.heaving : 1};
  sweep(&s, surface);
  churn(&s, surface);
}

const load_kind stir_load = {.find = find};
