/* Fills the hollows from the bottom in thought. Two basins that are both deep when they meet are
 * compartments, as on the two sides of a bulkhead. A shallow one, as between ribs, joins the other.
 * They do not meet through a hole. */
#include "mesh/hollows/ranking.h"
#include "mesh/hollows/stages.h"

/* A basin is deep if its sill is this share of the way up the space that it is in. */
#define DEEP 0.15
/* A basin that is open below, and whose sill is this share of the way up, is a trunk of the sea. */
#define HIGH 0.5
/* As shares of the solid and all its air: a space that is only a dent, and what dents must add up
 * to for that to be worth a note. */
#define DENT 1e-3
#define NOTEWORTHY 1e-2
/* Every space is a dent unless one holds the first share of the solid, or all of them the second.
 */
#define ONE_WORTHWHILE 3e-2
#define ALL_WORTHWHILE 1e-1

typedef struct sill {
  uint32_t portal;
  range heights;
} sill;

typedef LIST(sill) sill_list;

typedef struct basin {
  uint32_t root;
  double volume;
  range heights;
  double drain; /* the area over which the sea is under it */
  bool trunk;
} basin;

/* Lowest first. Of two that start level, the flatter goes first, so a cell joins the one under it.
 */
static double lowness(const void *item) {
  const sill *s = item;
  return -(s->heights.low + 1e-6 * s->heights.high);
}

static double volume_of(const void *b) { return ((const basin *)b)->volume; }

static sill_list list_sills(const partition *p, const uint32_t *labels) {
  sill_list sills = {0};
  for (uint32_t i = 0; i < p->portals.count; i++) {
    const portal *way = &p->portals.at[i];
    if (way->passable && labels[way->cells[BACK]] == 1 && labels[way->cells[FRONT]] == 1)
      APPEND(p->job, sills) = (sill){i, convex_range(&p->store, way->shape, daxis(1))};
  }
  sort_largest_first(p->job, sills.at, sills.count, sizeof(sill), lowness);
  return sills;
}

typedef struct filling {
  uint32_t *sets;
  basin *basins; /* up to date at the roots */
} filling;

static filling start_filling(const partition *p, const uint32_t *labels) {
  filling f = {disjoint_sets(p->job, p->cells.count), NEW(p->job, basin, p->cells.count)};
  for (uint32_t c = 0; c < p->cells.count; c++) {
    if (labels[c] == 1)
      f.basins[c] = (basin){c, p->cells.at[c].volume, .heights = cell_range(p, c, daxis(1))};
  }
  return f;
}

static basin *basin_of(const filling *f, uint32_t c) { return &f->basins[root_of(f->sets, c)]; }

static void merge(filling *f, basin *a, const basin *b) {
  if (a == b) return;
  unite(f->sets, a->root, b->root);
  a->volume += b->volume;
  a->drain += b->drain;
  a->heights =
      (range){lesser(a->heights.low, b->heights.low), greater(a->heights.high, b->heights.high)};
}

static void filling_free(job *j, filling *f) {
  job_free(j, f->sets);
  job_free(j, f->basins);
}

/* For the root of each space, whether the sea can get in. */
static bool *find_open(const partition *p, const uint32_t *labels, const filling *spaces) {
  bool *open = NEW(p->job, bool, p->cells.count);
  for (uint32_t side = 0; side < 2 * p->portals.count; side++) {
    const portal *way = &p->portals.at[side / 2];
    if (way->passable && labels[way->cells[1 - side % 2]] == SEA)
      open[root_of(spaces->sets, way->cells[side % 2])] = true;
  }
  return open;
}

/* Leaves dents to the sea, or to the solid if they are sealed in it. */
static compartments drop_dents(const partition *p, uint32_t *labels, const filling *spaces,
                               const bool *open, bool worthwhile, double all) {
  compartments out = {0};
  double volume = 0;
  for (uint32_t c = 0; c < p->cells.count; c++) {
    const basin *space = basin_of(spaces, c);
    if (labels[c] != 1 || (space->volume >= DENT * all && (worthwhile || !open[space->root])))
      continue;
    out.bubbles |= !open[space->root] && space->volume > 1e-6 * DENT * all;
    labels[c] = open[space->root] ? SEA : SOLID;
    if (space->root != c || !open[c]) continue;
    out.dents += space->volume > 1e-3 * DENT * all;
    volume += space->volume;
  }
  if (volume <= NOTEWORTHY * all) out.dents = 0;
  return out;
}

static void measure_drains(const partition *p, const uint32_t *labels, filling *f) {
  for (uint32_t side = 0; side < 2 * p->portals.count; side++) {
    const portal *way = &p->portals.at[side / 2];
    if (way->passable && labels[way->cells[1 - side % 2]] == SEA)
      f->basins[way->cells[side % 2]].drain +=
          way->area * greater(0, side % 2 == BACK ? -way->plane.normal.y : way->plane.normal.y);
  }
}

static bool is_open_below(const basin *b) {
  return b->drain * (b->heights.high - b->heights.low) > 0.25 * b->volume;
}

/* Two basins meet at a sill. One that the sea stands in is kept apart, however small it is. */
static void meet(filling *parts, basin *a, basin *b, double sill_height, range space,
                 double least) {
  double depth = (sill_height - greater(a->heights.low, b->heights.low)) / (space.high - space.low);
  if (a == b || a->trunk || b->trunk) return;
  if (depth >= DEEP && is_open_below(a) != is_open_below(b))
    (is_open_below(a) ? a : b)->trunk = depth >= HIGH;
  else if (depth < DEEP || lesser(a->volume, b->volume) < least)
    merge(parts, a, b);
}

/* Joins the basins of each space into compartments. */
static void fill_basins(const partition *p, const uint32_t *labels, sill_list sills,
                        const filling *spaces, const bool *open, double least, filling *parts) {
  /* No water comes to pass through the holes in a sealed space. */
  range *heights = NEW(p->job, range, p->cells.count);
  for (uint32_t c = 0; c < p->cells.count; c++) {
    const basin *space = basin_of(spaces, c);
    if (labels[c] == 1 && open[space->root]) heights[c] = space->heights;
  }
  bool *holes = find_holes(p, heights, least);
  measure_drains(p, labels, parts);
  for (const sill *s = sills.at; s != END(sills); s++) {
    const uint32_t *cells = p->portals.at[s->portal].cells;
    if (!holes[s->portal])
      meet(parts, basin_of(parts, cells[BACK]), basin_of(parts, cells[FRONT]), s->heights.low,
           basin_of(spaces, cells[BACK])->heights, least);
  }
  /* A hole is no more than the mouth of a basin that it would fill at once, such as a pipe. */
  for (const sill *s = sills.at; s != END(sills); s++) {
    const portal *way = &p->portals.at[s->portal];
    basin *a = basin_of(parts, way->cells[BACK]), *b = basin_of(parts, way->cells[FRONT]);
    const double scrap = greater(least, way->area * p->size / 2);
    if (holes[s->portal] && !a->trunk && !b->trunk && lesser(a->volume, b->volume) < scrap)
      merge(parts, a, b);
  }
  job_free(p->job, holes);
  job_free(p->job, heights);
}

compartments divide_hollows(const partition *p, uint32_t *labels, double solid_volume) {
  job *j = p->job;
  sill_list sills = list_sills(p, labels);
  filling spaces = start_filling(p, labels), parts = start_filling(p, labels);
  double air = 0;
  for (uint32_t c = 0; c < p->cells.count; c++) air += spaces.basins[c].volume;
  for (uint32_t i = 0; i < sills.count; i++) {
    const uint32_t *cells = p->portals.at[sills.at[i].portal].cells;
    merge(&spaces, basin_of(&spaces, cells[BACK]), basin_of(&spaces, cells[FRONT]));
  }
  double all = air + solid_volume;
  bool worthwhile = air >= ALL_WORTHWHILE * solid_volume;
  for (uint32_t c = 0; c < p->cells.count; c++)
    worthwhile |= spaces.basins[c].volume >= ONE_WORTHWHILE * solid_volume;
  bool *open = find_open(p, labels, &spaces);
  compartments out = drop_dents(p, labels, &spaces, open, worthwhile, all);
  fill_basins(p, labels, sills, &spaces, open, DENT * all, &parts);
  job_free(j, open);
  for (uint32_t c = 0; c < p->cells.count; c++) {
    if (labels[c] == 1 && basin_of(&parts, c)->trunk) labels[c] = SEA;
  }

  LIST(basin) kept = {0};
  for (uint32_t c = 0; c < p->cells.count; c++) {
    if (labels[c] == 1 && root_of(parts.sets, c) == c) APPEND(j, kept) = parts.basins[c];
  }
  sort_largest_first(j, kept.at, kept.count, sizeof(basin), volume_of);
  out.count = kept.count < PLIMSOLL_MAX_HOLLOWS ? kept.count : PLIMSOLL_MAX_HOLLOWS;
  if (kept.count > out.count) {
    basin *lump = &kept.at[out.count - 1];
    out.lumped = kept.count - out.count + 1;
    for (uint32_t i = out.count; i < kept.count; i++) merge(&parts, lump, &kept.at[i]);
    sort_largest_first(j, kept.at, out.count, sizeof(basin), volume_of);
  }
  uint32_t *numbers = NEW(j, uint32_t, p->cells.count);
  for (uint32_t i = 0; i < out.count; i++) numbers[kept.at[i].root] = i + 1;
  for (uint32_t c = 0; c < p->cells.count; c++) {
    if (labels[c] == 1) labels[c] = numbers[root_of(parts.sets, c)];
  }
  job_free(j, numbers);
  job_free(j, kept.at);
  job_free(j, sills.at);
  filling_free(j, &spaces);
  filling_free(j, &parts);
  return out;
}
