/* Reading lines: what they pull with, and how they hang. */
#include "world/world.h"

/* What a line that has had no tick would do in the next. The islands are free between ticks. */
static line_force foreseen(plimsoll_world *world, const line *l) {
  islands *all = &world->islands;
  all->count = world->slots.count;
  for (uint32_t i = 0; i < all->count; i++) all->members[i].body = &world->slots.at[i]->body;
  islands_reset(all);
  constraints_attach(&world->constraints, all);
  islands_gather(all);
  member *root = row_root(&l->row);
  for (member *m = root; m; m = m->next) body_read(m->body, world_time(world));
  lines_foresee(root, &(substep){&world->around, TICK, false}, MIN_SWEEPS);
  return l->step.force;
}

/* A soft line's pull follows from where its ends are now. Any other's is the mean over a tick. */
static line_force force_of(plimsoll_world *world, const line *l, const line_span *span) {
  if (!hangs(l) && span_is_followed(span, l->def.stiffness)) {
    const double stretch = span->length - l->def.length, half = l->def.weight * l->def.length / 2;
    const double separation_velocity =
        ddot(span->velocity, span->gap) / greater(1e-30, span->length);
    const double pull = l->def.stiffness * stretch + l->def.damping * separation_velocity;
    return (line_force){.pull = is_rope(l) && (stretch <= 0 || pull < 0) ? 0 : pull,
                        .borne = {half, half}};
  }
  if (!l->known) return foreseen(world, l);
  line_force force = l->latest;
  /* A heavy rope's shares of weight belong with the pull that they were found at. */
  if (!hangs(l)) force.pull = l->mean_pull;
  return force;
}

static dvec3 force_on(const line_span *span, const line_force *force, int end) {
  const double pull = (end ? -force->pull : force->pull) / greater(1e-30, span->length);
  return dsub(dscale(span->gap, pull), dvec(0, force->borne[end], 0));
}

plimsoll_status plimsoll_line_tension(plimsoll_world *world, plimsoll_line_id id, double *tension) {
  const line *l = world_line(world, id);
  if (!l || !tension) return PLIMSOLL_INVALID_ARGUMENT;
  const line_span span = span_of_line(l);
  const line_force force = force_of(world, l, &span);
  *tension = hangs(l) ? dnorm(force_on(&span, &force, 0)) : force.pull;
  return PLIMSOLL_OK;
}

load lines_load_on(plimsoll_world *world, const body *b) {
  const lines_state *all = &world->constraints.lines;
  load sum = {0};
  for (uint32_t i = 0; i < all->count; i++) {
    const line *l = &all->at[i];
    if (!l->alive || (l->bodies[0] != b && l->bodies[1] != b)) continue;
    const int end = l->bodies[1] == b;
    const line_span span = span_of_line(l);
    const line_force force = force_of(world, l, &span);
    const dvec3 pull = force_on(&span, &force, end);
    sum = load_add(sum, (load){pull, dcross(span.arms[end], pull)}, 1);
  }
  return sum;
}

/* Where an end was `lag` ticks ago. */
static dvec3 place_at(const line_span *span, int end, double lag) {
  const body *b = span->bodies[end];
  if (!b) return span->places[end];
  const dvec3 own = rotated_by(glms_quat_conjugate(b->state.rotation), span->arms[end]);
  const dvec3 last = dadd(b->last_position, rotated_by(b->last_rotation, own));
  return dadd(span->places[end], dscale(dsub(last, span->places[end]), lag));
}

/* A weightless rope that is slack is drawn as any real one would hang. */
plimsoll_status plimsoll_draw_line(plimsoll_world *world, plimsoll_line_id id, double lag,
                                   plimsoll_curve *curve) {
  const line *l = world_line(world, id);
  if (!l || !curve || !isfinite(lag)) return PLIMSOLL_INVALID_ARGUMENT;
  const line_span span = span_of_line(l);
  const dvec3 ends[2] = {place_at(&span, 0, lag), place_at(&span, 1, lag)};
  const dvec3 gap = dsub(ends[1], ends[0]);
  const bool stretches = hangs(l) && isfinite(l->def.stiffness);
  const tether rope = {
      .ends = chord_between(ends[0], ends[1], span_bed(ends, world->sea)),
      .weight = 1,
      .length = l->def.length + (stretches ? force_of(world, l, &span).stretch : 0)};
  const bool sags = is_rope(l) && rope.ends.length < rope.length * (1 - 1e-6);
  const catenary shape = sags ? catenary_solve(&rope, 0) : (catenary){0};
  const dvec3 out = dscale(dvec(gap.x, 0, gap.z), 1 / (rope.ends.length * rope.ends.cosine));
  for (int i = 0; i < PLIMSOLL_CURVE_POINTS - 1; i++) {
    const double share = i / (PLIMSOLL_CURVE_POINTS - 1.0);
    dvec3 point = dscale(gap, share);
    if (sags && i > 0) {
      double place[2];
      catenary_point(rope.ends, 1, &shape, share, place);
      point = dadd(dscale(out, place[0]), dvec(0, place[1], 0));
    }
    dstore(curve->points[i], dadd(ends[0], point));
  }
  dstore(curve->points[PLIMSOLL_CURVE_POINTS - 1], ends[1]);
  return PLIMSOLL_OK;
}
