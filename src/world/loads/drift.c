// build: hot
#include "world/body.h"

/* The mean level follows the waterline at this share of the body's own frequency. */
#define FOLLOWING 0.1f
/* In long waves a pile of radius r takes this times (k r)^3 of what it takes in short ones
 * (Havelock, 1940). */
#define SCATTERING (15 * PI * PI / 32)

static void find(body *b, const instant *at, const wetted *surface) {
  drift_state *own = &b->loads.drift;
  const plimsoll_sea *sea = at->around->sea;
  const float weight = b->loads.radiation.afloat, most = 2 * (float)sea_reach(sea);
  if (!(weight > 0 && most > 0) || b->shelter.within) {
    if (at->elapsed > 0) own->started = false;
    return;
  }
  const solution *afloat = b->solves.held[AFLOAT];
  const float mean = own->started ? own->mean_level : -afloat->pontoon.height * (float)b->length;
  const vec3s up = glms_quat_rotatev(b->rotation, glms_vec3_normalize(b->solves.mean_up));
  const wave_train waves = b->immersion.waves;
  float girth = 0, level = 0, x = 0, z = 0, yaw = 0;
  /* Across the waves: the width of all that faces them, and its bounds. */
  float faced = 0, left = INFINITY, right = -INFINITY;
  for (uint32_t i = surface->waterline; i < surface->vertex_count; i += 2) {
    const f32x4 from = surface->vertices[i].place, to = surface->vertices[i + 1].place;
    const f32x4 along = to - from, middle = 0.5f * (from + to);
    const float square = along[0] * along[0] + along[2] * along[2], length = sqrtf(square);
    const float height = up.x * middle[0] + up.y * middle[1] + up.z * middle[2];
    girth += length;
    level += length * height;
    /* Into the hull, and as long as the piece. */
    const float nx = along[2], nz = -along[0], facing = nx * waves.x + nz * waves.z;
    if (!(facing > 0)) continue;
    const float across = middle[2] * waves.x - middle[0] * waves.z;
    faced += facing;
    left = (float)lesser(left, across - facing / 2);
    right = (float)greater(right, across + facing / 2);
    const float rise = up.x * along[0] + up.y * along[1] + up.z * along[2];
    const float variance =
        (float)lesser((height - mean) * (height - mean) + rise * rise / 12, most * most);
    const float push = variance * facing * facing / square;
    x += push * nx;
    z += push * nz;
    yaw += push * (middle[2] * nx - middle[0] * nz);
  }
  const double draft = afloat->form.draft * b->length;
  const double under = exp(-2 * waves.k * draft);
  const double around = exp(-SCATTERING * waves.k3 * cube(girth / (2 * PI)));
  /* One hull shelters another, and the waves have only so much momentum. */
  const double exposed = faced > 0 ? lesser(1, (right - left) / faced) : 1;
  const double unit =
      weight * exposed * at->around->density * sea_gravity(sea) * (1 - under) * (1 - around);
  load *sum = &b->loads.sum.radiation;
  sum->force.x += unit * x;
  sum->force.z += unit * z;
  sum->torque.y += unit * yaw;
  if (!(at->elapsed > 0 && girth > 0)) return;
  const float rate = FOLLOWING * (float)(at->elapsed * sqrt(sea_gravity(sea) / b->radius));
  *own = (drift_state){mean + rate * (level / girth - mean), true};
}

static void define(body *b, const redefinition *change) {
  if (change->new_hull || !(change->keep & PLIMSOLL_KEEP_POSITION)) b->loads.drift.started = false;
}

const load_kind drift_load = {.find = find, .define = define};
