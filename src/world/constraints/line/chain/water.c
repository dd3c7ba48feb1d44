/* What the water, the air and the bed are to each node of a line with mass. */
#include "world/constraints/line/chain/chain.h"
#include "world/flow/strata.h"

/* A node comes out of the water over no less than a body falls in this many ticks. */
#define SURFACING_TICKS 3

double chain_section(const plimsoll_line_def *def) {
  return def->diameter > 0 ? PI / 4 * def->diameter * def->diameter : def->mass / LINE_DENSITY;
}

void chain_feel_still_water(chain *c, const surroundings *around) {
  for (int i = 0; i < NODES; i++)
    c->water[i] =
        (node_water){.level = around->basin.level, .velocity = site_current(around->site)};
}

static dvec3 lane_of(const vec3x4 *v, int lane) { return dvec(v->x[lane], v->y[lane], v->z[lane]); }

void chain_begin_tick(chain *c, const surroundings *around, double time) {
  memcpy(c->last, c->now.places, sizeof c->last);
  c->means[0] = c->means[1] = dvec(0, 0, 0);
  const double reach = sea_reach(around->sea);
  chain_feel_still_water(c, around);
  if (reach == 0) return;
  const dvec3 origin = c->now.places[LINKS / 2];
  vec3x4 offsets[NODE_GROUPS] = {0};
  for (int i = 0; i < NODES; i++) {
    const dvec3 at = dsub(dadd(c->now.places[i], dscale(c->velocities[i], TICK)), origin);
    vec3x4 *group = &offsets[i / LANES];
    group->x[i % LANES] = (float)at.x, group->y[i % LANES] = (float)at.y;
    group->z[i % LANES] = (float)at.z;
  }
  const wake_view none = {0};
  for (int g = 0; g < NODE_GROUPS; g++) {
    const sea_points points = {time + TICK, origin, &offsets[g], 1, (float)(1e-2 * reach), &none};
    sea_motion motion;
    sea_water water = {.level = splat((float)around->basin.level)};
    sea_motion_at(around->sea, &points, (float)TICK, &c->guesses[g], &motion);
    sea_guess again = c->guesses[g];
    if (!all4(offsets[g].y + (float)origin.y < (float)(-2 * reach)))
      sea_water_at(around->sea, &points, 0, &again, &water);
    for (int lane = 0; lane < LANES && g * LANES + lane < NODES; lane++) {
      c->water[g * LANES + lane] = (node_water){water.level[lane], lane_of(&motion.velocity, lane),
                                                lane_of(&motion.acceleration, lane)};
    }
  }
}

/* A node that is already beyond a bound is only held there, but climbs a bed that it slides on. */
static void bound(node *n, const chain *c, const chain_step *step, int index) {
  n->low = dvec(-INFINITY, -INFINITY, -INFINITY);
  n->high = dscale(n->low, -1);
  if (index == 0 || index == LINKS) return;
  const dvec3 at = c->now.places[index];
  const double slid = fabs(c->velocities[index].x) * step->h;
  n->low.y = lesser(-plimsoll_sea_depth(step->around->sea, at.x, at.z), at.y + slid);
  n->high.x = greater(step->around->site->wall, at.x);
  const sea_basin *basin = &step->around->basin;
  for (int axis = 0; axis < 3 && in_tank(step->around); axis += 2) {
    const double table = axis == 0 && at.y >= basin->rim ? basin->table : 0;
    n->low.raw[axis] = lesser(-basin->half[axis / 2] - table, at.raw[axis]);
    n->high.raw[axis] = greater(basin->half[axis / 2], at.raw[axis]);
  }
  if (basin->table > 0 && at.x < -basin->half[0]) n->low.y = lesser(basin->rim, at.y);
}

/* Where it touches down, only some of a link hangs. The node above bears all of that, which is the
 * length of a catenary of its height and tension, in place of half the link. */
static void touch_down(node *n, const chain *c, int index, double rest) {
  const chain_shape *now = &c->now;
  if (index == 0 || index == LINKS || n->force.y >= 0) return;
  const bool lies[2] = {now->pressed[index - 1].y > 0, now->pressed[index + 1].y > 0};
  if (lies[0] == lies[1]) return;
  const double weight = -n->force.y / rest, tension = now->tensions[index - lies[0]];
  const dvec3 link = dsub(now->places[index], now->places[lies[0] ? index - 1 : index + 1]);
  const double height = greater(0, now->places[index].y - n->low.y);
  const double sine = clamp(link.y / rest, -1, 1), a = tension * sqrt(1 - sine * sine) / weight;
  const double hanging = sqrt(height * (height + 2 * a));
  n->force.y += weight * rest / 2 - greater(0, weight * lesser(rest, hanging) - tension * sine);
  if (hanging < rest) n->bobbing += weight * (height + a) / greater(hanging, rest / 20);
}

node node_of(const chain *c, const chain_step *step, int index) {
  const plimsoll_line_def *def = step->def;
  const surroundings *around = step->around;
  const node_water *water = &c->water[index];
  const dvec3 *places = c->now.places;
  const int before = index - (index > 0), after = index + (index < LINKS);
  const dvec3 chord = dsub(places[after], places[before]);
  const double length = (after - before) * step->lengths[1] / (2 * LINKS);
  const double gravity = around->site->gravity, section = chain_section(def);
  const double diameter = sqrt(4 * section / PI);

  /* It stands for the line halfway to each of its neighbours. */
  const double height = greater(greater(diameter, fabs(chord.y) / 2),
                                gravity * SURFACING_TICKS * SURFACING_TICKS * TICK * TICK / 2);
  const double middle = (places[before].y + places[after].y + 2 * places[index].y) / 4;
  const double wet =
      clamp(0.5 + (water->level - (after - before == 1 ? middle : places[index].y)) / height, 0, 1);
  const double liquid = stratum_at(around, places[index].y).density;
  const double density = wet * liquid, air = (1 - wet) * around->air.density;
  const double displaced = density * section * length, added = def->added_mass * displaced;

  node n = {.tangent = dscale(chord, 1 / greater(1e-30, dnorm(chord)))};
  const dvec3 along = dscale(n.tangent, ddot(n.tangent, water->acceleration));
  n.force = dsub(dscale(water->acceleration, displaced + added), dscale(along, added));
  n.force.y += (displaced - def->mass * length) * gravity;
  n.flow = dscale(dadd(dscale(water->velocity, density), dscale(wind_of(around), air)),
                  1 / greater(1e-30, density + air));
  for (int way = 0; way < 2; way++) {
    n.masses[way] = def->mass * length + (way ? 0 : added);
    n.drags[way] = (density + air) / 2 * def->drag[way] * diameter * length;
  }
  if (wet > 0 && wet < 1) n.bobbing = liquid * section * length * gravity / height;
  bound(&n, c, step, index);
  touch_down(&n, c, index, length);
  return n;
}
