// build: warm
/* Chooses a few touches to stand for many. */
#include "contact/touch.h"

void touches_clear(touches *t) {
  t->count = 0;
  t->crossed = false;
  t->pierced = 0;
  t->nearest = (touch){.gap = INFINITY};
}

void touches_add(touches *t, const touch *candidate) {
  if (candidate->gap > t->margin || candidate->gap < -t->depth) return;
  if (candidate->gap < t->nearest.gap) t->nearest = *candidate;
  if (t->count == TOUCH_ROOM) touches_reduce(t);
  t->found[t->count++] = *candidate;
}

/* Farthest-point sampling over place and normal, from the touch that will be deepest. */
void touches_reduce(touches *t) {
  double novelty[TOUCH_ROOM];
  uint32_t kept = 0;
  for (; kept < MAX_TOUCHES && kept < t->count; kept++) {
    uint32_t best = kept;
    double best_score = -INFINITY;
    for (uint32_t i = kept; i < t->count; i++) {
      const touch *c = &t->found[i];
      double coming = c->gap + lesser(0, ddot(c->normal, t->shift)), score = -coming;
      if (kept > 0) {
        const touch *last = &t->found[kept - 1];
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
    touch chosen = t->found[best];
    t->found[best] = t->found[kept];
    t->found[kept] = chosen;
    if (kept > 0) novelty[best] = novelty[kept];
  }
  t->count = kept;
}
