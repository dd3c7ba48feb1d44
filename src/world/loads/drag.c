// build: hot
/* Form drag and friction, which follow the Reynolds number and how streamlined the hull is, and
 * wave damping where no panel solve gives it. docs/model.md gives the reasons for the constants. */
#include "world/body.h"

#define FORM_FACTOR 1.1
#define WAVE_DAMPING (1.0 / 3)
/* The Reynolds numbers between which a boundary layer turns turbulent. */
#define LAMINAR 2e5
#define TURBULENT 1e6

/* Blasius' laminar layer, and then the ITTC's 1957 line. */
static double plate_friction(double reynolds) {
  const double laminar = 1.328 / sqrt(reynolds);
  if (reynolds <= LAMINAR) return laminar;
  const double decades = log(reynolds) / log(10) - 2;
  const double turned = lesser(1, (reynolds - LAMINAR) / (TURBULENT - LAMINAR));
  return laminar + turned * (0.075 / (decades * decades) - laminar);
}

/* The axis that the hull is longest along, and how it meets a flow along that. */
typedef struct streamlining {
  vec3s axis;
  float bluffness, length;
} streamlining;

static streamlining streamlining_of(const body *b, vec3s slip) {
  const float afloat = b->loads.radiation.afloat;
  const solution *it = b->solves.held[afloat > 0.5f ? AFLOAT : DEEP];
  if (!it) return (streamlining){.bluffness = 1, .length = (float)b->length};
  const vec3s axis = glms_quat_rotatev(b->rotation, it->form.axes.col[0]);
  const float bluffness = it->form.courses[0][glms_vec3_dot(slip, axis) < 0].bluffness;
  /* A hull that is half out of its attitude, or half out of the water, is bluff whatever its shape.
   */
  const float sure = fabsf(2 * afloat - 1) * (afloat > 0.5f ? 1 : b->loads.wet_share);
  return (streamlining){axis, 1 - sure * (1 - bluffness), it->form.length[0] * (float)b->length};
}

static void find(body *b, const instant *at, const wetted *surface) {
  if (!surface) return;
  const double density = at->around->density, viscosity = at->around->viscosity;
  const double gravity = sea_gravity(at->around->sea),
               area = b->outer->solid.area * b->scale * b->scale;
  const float unsolved = 1 - b->loads.radiation.afloat, sharpness = b->outer->sharpness;
  const vec3s slip = to_floats(dsub(at->velocity, b->loads.flow));
  const streamlining shape = streamlining_of(b, slip);
  const double speed = glms_vec3_norm(slip) + glms_vec3_norm(at->spin) * b->length / 2;
  const double per_metre = greater(1e-30, density * speed / viscosity);

  /* A bluff body follows a sphere's standard curve (Clift and Gauvin, 1970): creeping flow, a
   * laminar layer that adds to it, and a wake that grows from a Reynolds number of about 1,000. */
  const double diameter = b->outer->drag_diameter * b->scale, order = log(per_metre * diameter);
  const double creeping = 3 * PI * viscosity * diameter / area;
  const double layer = 24 * 0.152 * exp(-0.323 * order) * PI * diameter * diameter / (4 * area);
  const double wake = 1 / (1 + 5070 * exp(-0.94 * order));
  const double along = glms_vec3_dot(slip, shape.axis);
  const double gliding = (1 - shape.bluffness) * along * along / greater(1e-30, speed * speed);
  /* Only a hull that is small or round has the flow wrap it as it does a sphere. */
  const double plate = FORM_FACTOR * plate_friction(per_metre * shape.length);
  const double wrapped =
      (1 - gliding) * (1 - b->loads.radiation.afloat * clamp(order / log(TURBULENT), 0, 1));
  const double friction = density / 2 * (plate + wrapped * (layer - plate));

  /* Flow leaves a sharp edge at once. It leaves a round hull that travels through the water, but
   * not one that only bobs. */
  const double level = (slip.x * slip.x + slip.z * slip.z) / greater(1e-30, speed * speed);
  const double round = wake * (0.1 + 0.734 * greater(level, unsolved * b->loads.wet_share));
  const double form = sharpness * (0.55 + 0.45 * wake) + (1 - sharpness) * round;
  /* A Stokes layer at the frequency of a body that bobs, until a steady layer resists more. */
  const double bobbing =
      surface->submerged ? 0 : sqrt(density * viscosity * sqrt(gravity / b->radius));
  const drag_query query = {.velocity = to_floats(at->velocity),
                            .spin = at->spin,
                            .radius = (float)b->radius,
                            .axis = shape.axis,
                            .sheltered = 1 - cbrtf(shape.bluffness),
                            .form = (float)(density / 2 * form),
                            .friction = (float)friction,
                            .viscous = (float)greater(creeping, bobbing - friction * speed)};
  wetted_drag(surface, &query, &b->loads.sum.drag);
  if (unsolved > 0 && !surface->submerged)
    wetted_damp_heave(surface, unsolved * density * WAVE_DAMPING * sqrt(gravity),
                      &b->loads.sum.drag);
}

const load_kind drag_load = {.find = find};
