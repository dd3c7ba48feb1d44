// build: warm
#include "world/solver/row.h"

double row_coupling(const row *a, const row *b) {
  double sum = 0;
  for (const row_end *p = a->ends; p < a->ends + 2; p++) {
    for (const row_end *q = b->ends; q < b->ends + 2; q++) {
      if (!p->on || p->on != q->on) continue;
      dvec3 motion[2] = {0};
      member_respond(p->on, p->jacobian, motion);
      sum += work_of(q->jacobian, motion);
    }
  }
  return sum;
}

double row_mobility(const row *r) { return row_coupling(r, r); }

double row_separation_velocity(const row *r) {
  double sum = 0;
  for (const row_end *end = r->ends; end < r->ends + 2; end++)
    sum -= end->on ? work_of(end->jacobian, end->on->motion) : 0;
  return sum;
}

void row_apply(row *r) {
  for (row_end *end = r->ends; end < r->ends + 2; end++) {
    if (!end->on) continue;
    const load whole = load_add(end->known, end->jacobian, r->impulse);
    member_respond(end->on, load_add(whole, end->applied, -1), end->on->motion);
    end->applied = whole;
  }
}
