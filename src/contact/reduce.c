// build: warm
/* Chooses a few points to stand for many. */
#include "contact/manifold.h"

void manifold_clear(manifold *t) {
  t->count = 0;
  t->crossed = false;
  t->pierced = 0;
  t->nearest = (manifold_point){.gap = INFINITY};
}

void manifold_add(manifold *t, const manifold_point *candidate) {
  if (candidate->gap > t->margin || candidate->gap < -t->depth) return;
  if (candidate->gap < t->nearest.gap) t->nearest = *candidate;
  if (t->count == CANDIDATE_ROOM) manifold_reduce(t);
  t->found[t->count++] = *candidate;
}

/* Farthest-point sampling over place and normal, from the point that will be deepest. */
void manifold_reduce(manifold *t) {
  double novelty[CANDIDATE_ROOM];
  uint32_t kept = 0;
  for (; kept < MAX_MANIFOLD_POINTS && kept < t->count; kept++) {
    uint32_t best = kept;
    double best_score = -INFINITY;
    for (uint32_t i = kept; i < t->count; i++) {
      const manifold_point *c = &t->found[i];
      double coming = c->gap + lesser(0, ddot(c->normal, t->shift)), score = -coming;
      if (kept > 0) {
        const manifold_point *last = &t->found[kept - 1];
        double apart =
            dnorm(dsub(c->point, last->point)) / t->size + 1 - ddot(c->normal, last->normal);
        novelty[i] = kept == 1 ? apart : lesser(novelty[i], apart);
        score = novelty[i] / (4 * t->slop + greater(0, coming) + greater(0, c->gap) / 4);
        if (novelty[i] * t->size < 4 * t->slop) continue;
      }
      if (score <= best_score) continue;
      best_score = score;
      best = i;
    }
    if (best_score == -INFINITY) break;
    manifold_point chosen = t->found[best];
    t->found[best] = t->found[kept];
    t->found[kept] = chosen;
    if (kept > 0) novelty[best] = novelty[kept];
  }
  t->count = kept;
}
