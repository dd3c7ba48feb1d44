/* A closed part brings two triangles to each of its edges. They are told from those of other parts
 * by being joined elsewhere, by being the last two, by the wedge of solid between them, or by how
 * they lap. */
#include "mesh/repair/junctions.h"

/* Faces within this many radians lie on each other. Rounding tilts a narrow face a long way. */
#define FLUSH 0.05

typedef struct pairing {
  const mesh *mesh;
  const uint32_t *ring;
  uint32_t *partner; /* of each corner; itself until one is found */
  const uint32_t *piece;
  uint32_t *parent; /* of each piece, in a forest whose trees are the parts so far */
  bool inside_out;  /* the file as a whole */
} pairing;

typedef struct fin {
  uint32_t corner;
  bool forward; /* along the edge, so that its front faces the greater angles */
  double angle;
  double reach; /* from the edge, squared and in no particular unit */
} fin;

/* The triangles at a junction that have no partner yet, in order of their angle round it. */
typedef struct fan {
  fin at[MOST_AT_JUNCTION];
  int count;
} fan;

static uint32_t part_of(const pairing *p, uint32_t corner) {
  return root_of(p->parent, p->piece[corner / 3]);
}

static void pair(pairing *p, uint32_t a, uint32_t b) {
  p->partner[a] = b;
  p->partner[b] = a;
  uint32_t root = part_of(p, a);
  p->parent[root] = part_of(p, b);
}

static fan unpaired_at(const pairing *p, uint32_t first) {
  const mesh *m = p->mesh;
  dvec3 origin = m->points.at[edge_from(m, first)];
  dvec3 axis = dsub(m->points.at[edge_to(m, first)], origin);
  int least = fabs(axis.x) < fabs(axis.y) ? 0 : 1;
  dvec3 across = dcross(axis, daxis(least)), up = dscale(dcross(axis, across), 1 / dnorm(axis));
  fan f = {0};
  uint32_t c = first;
  do {
    if (p->partner[c] != c) continue;
    dvec3 out = dsub(m->points.at[edge_apex(m, c)], origin);
    double y = ddot(out, up), x = ddot(out, across);
    fin own = {c, edge_from(m, c) == edge_from(m, first), atan2(y, x), x * x + y * y};
    int i = f.count++;
    for (; i > 0 && f.at[i - 1].angle > own.angle; i--) f.at[i] = f.at[i - 1];
    f.at[i] = own;
  } while ((c = p->ring[c]) != first);
  return f;
}

static double turn_between(double from, double to) { return to - from + (to < from ? 2 * PI : 0); }

/* Two faces that are each written twice, as all over a two-sided surface, are not two parts. */
static bool is_doubled(const fan *f) {
  if (f->count != 4) return false;
  bool flush[4];
  for (int i = 0; i < 4; i++)
    flush[i] = turn_between(f->at[i].angle, f->at[(i + 1) % 4].angle) < FLUSH;
  return (flush[0] && flush[2]) || (flush[1] && flush[3]);
}

/* Pairs the triangles that are the only two of their part here, and then the last two. */
static void pair_by_part(pairing *p, const fan *f) {
  uint32_t parts[MOST_AT_JUNCTION], left[MOST_AT_JUNCTION];
  int lone = 0;
  for (int i = 0; i < f->count; i++) parts[i] = part_of(p, f->at[i].corner);
  for (int i = 0; i < f->count; i++) {
    int others = 0, other = 0;
    for (int k = 0; k < f->count; k++) {
      if (k != i && parts[k] == parts[i]) others++, other = k;
    }
    if (others == 1)
      pair(p, f->at[i].corner, f->at[other].corner);
    else
      left[lone++] = f->at[i].corner;
  }
  if (lone == 2) pair(p, left[0], left[1]);
}

/* Going round the edge, a backward triangle enters a solid and a forward one leaves it. Rounding
 * may swap two faces that lie on each other, so neighbours cannot simply be paired. But the entries
 * and the exits each keep their own order, and of the ways to match those, the true one has the
 * least solid with no wedge flat. Parts that are wound against the rest of the file are a last
 * resort. */
static void pair_by_wedge(pairing *p, const fan *f) {
  fin sides[2][MOST_AT_JUNCTION] = {0};
  int counts[2] = {0}, best = 0;
  for (int i = 0; i < f->count; i++) sides[f->at[i].forward][counts[f->at[i].forward]++] = f->at[i];
  if (counts[0] != counts[1]) return;
  int count = counts[0];
  double least = INFINITY;
  for (int shift = 0; shift < count; shift++) {
    for (int inward = 0; inward < 2; inward++) {
      double solid = inward == p->inside_out ? 0 : PI;
      for (int i = 0; i < count; i++) {
        const double ends[2] = {sides[0][i].angle, sides[1][(i + shift) % count].angle};
        double wedge = turn_between(ends[inward], ends[!inward]);
        solid += wedge < FLUSH ? wedge + 2 * PI : wedge;
      }
      if (solid < least) least = solid, best = shift;
    }
  }
  for (int i = 0; i < count; i++) pair(p, sides[0][i].corner, sides[1][(i + best) % count].corner);
}

/* Where two boards overlap at a corner, the face of each lies on the narrow edge of the other. */
static void pair_by_lap(pairing *p, const fan *f) {
  if (!is_doubled(f)) return;
  int first = turn_between(f->at[0].angle, f->at[1].angle) >= FLUSH;
  fin wide[2], narrow[2];
  for (int side = 0; side < 2; side++) {
    fin a = f->at[first + 2 * side], b = f->at[(first + 2 * side + 1) % 4];
    wide[side] = a.reach > b.reach ? a : b;
    narrow[side] = a.reach > b.reach ? b : a;
    if (a.forward != b.forward || narrow[side].reach > 0.9 * wide[side].reach) return;
  }
  for (int side = 0; side < 2; side++) pair(p, wide[side].corner, narrow[!side].corner);
}

/* Leaves the corners of every junction open, and lists one of each junction that can be paired. */
static index_list open_junctions(job *j, pairing *p) {
  index_list firsts = {0};
  for (uint32_t c = 0; c < 3 * p->mesh->triangles.count; c++) {
    if (p->partner[c] == c || !is_junction(p->ring, c)) continue;
    uint32_t count = 0;
    for (uint32_t k = c; p->partner[k] != k; k = p->ring[k], count++) p->partner[k] = k;
    if (count <= MOST_AT_JUNCTION) APPEND(j, firsts) = c;
  }
  return firsts;
}

uint32_t *pair_junctions(job *j, const mesh *m, const uint32_t *ring) {
  uint32_t corners = 3 * m->triangles.count, plain = 0;
  while (plain < corners && !is_junction(ring, plain)) plain++;
  if (plain == corners) return NULL;

  pieces found = find_pieces(j, m, ring);
  double volume = 0;
  for (uint32_t t = 0; t < m->triangles.count; t++)
    volume += six_volumes(m->points.at, m->triangles.at[t], m->points.at[0]);
  pairing p = {.mesh = m,
               .ring = ring,
               .partner = job_copy(j, ring, corners, sizeof *ring),
               .piece = found.of,
               .parent = NEW(j, uint32_t, found.count),
               .inside_out = volume < 0};
  for (uint32_t i = 0; i < found.count; i++) p.parent[i] = i;
  index_list firsts = open_junctions(j, &p);

  /* Each pair tells more of what is joined, so the surer ways go first, and are tried again. */
  enum { JOINED, WEDGES, LEFT_OVER, LAPS };
  for (int sweep = JOINED; sweep <= LAPS; sweep++) {
    for (uint32_t i = 0; i < firsts.count; i++) {
      fan f = unpaired_at(&p, firsts.at[i]);
      if (sweep < LEFT_OVER && is_doubled(&f)) continue;
      pair_by_part(&p, &f);
      if (sweep != WEDGES && sweep != LAPS) continue;
      f = unpaired_at(&p, firsts.at[i]);
      (sweep == WEDGES ? pair_by_wedge : pair_by_lap)(&p, &f);
    }
  }
  job_free(j, firsts.at);
  job_free(j, p.parent);
  job_free(j, found.of);
  job_free(j, found.turn);
  return p.partner;
}
