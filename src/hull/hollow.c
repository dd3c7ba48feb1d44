#include "hull/hull.h"

enum { MOST_POINTS = 1 << 12, MOST_RIMS = 1 << 12 };

static bool rim_is_valid(const plimsoll_rim *rim, uint32_t hollow_count) {
  bool valid = rim->points && rim->lengths && rim->beyond && rim->count > 0 &&
               rim->count <= MOST_POINTS && is_positive(rim->area) &&
               rim->neighbour <= hollow_count && all_finite(rim->points, 3 * (size_t)rim->count);
  for (uint32_t i = 0; valid && i < rim->count; i++)
    valid = is_amount(rim->lengths[i]) && rim->beyond[i] <= hollow_count;
  return valid;
}

bool hollow_set_rims(hollow *h, const plimsoll_rim *rims, uint32_t count, uint32_t hollow_count) {
  if (count == 0) return true;
  if (!rims || count > MOST_RIMS) return false;
  size_t total = 0;
  for (uint32_t r = 0; r < count; r++) {
    if (!rim_is_valid(&rims[r], hollow_count)) return false;
    total += rims[r].count;
  }
  h->end = h->openings = calloc(count, sizeof *h->openings);
  rim_point *next = h->points = calloc(total, sizeof *h->points);
  if (!h->openings || !h->points) return false;
  for (const plimsoll_rim *rim = rims; rim < rims + count; rim++, h->end++) {
    *h->end =
        (opening){next, next + rim->count, .area = rim->area, .neighbour = (int)rim->neighbour - 1};
    for (size_t i = 0; i < rim->count; i++) {
      *next++ = (rim_point){dload(&rim->points[3 * i]), rim->lengths[i],
                            .beyond = (int)rim->beyond[i] - 1};
      h->end->length += rim->lengths[i];
    }
    if (!is_positive(h->end->length)) return false;
  }
  return true;
}

span opening_place(const opening *o, versors rotation, dvec3 center, double scale) {
  const dvec3 up = dscale(rotated_by(glms_quat_conjugate(rotation), dvec(0, 1, 0)), scale);
  span all = {INFINITY, -INFINITY};
  for (rim_point *p = o->points; p < o->end; p++) {
    p->height = ddot(dsub(p->point, center), up);
    all = (span){lesser(all.low, p->height), greater(all.high, p->height)};
  }
  return all;
}
