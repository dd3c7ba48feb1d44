// build: warm
/* A wall reflects the waves as if their mirror image lay behind it. The two displace the water
 * along x by opposite amounts there, so none passes through. */
#include "sea/components.h"

static vec3x4 plus_mirrored(vec3x4 sum, vec3x4 v) {
  return (vec3x4){sum.x - v.x, sum.y + v.y, sum.z + v.z};
}

void wall_reflect(const plimsoll_sea *sea, const sea_frame *frame, vec3x4 rest, sea_field *f) {
  double x[LANES];
  for (int lane = 0; lane < LANES; lane++) x[lane] = 2 * sea->site.wall - frame->x[lane];
  sea_frame behind;
  sea_frame_at_each(sea, frame->time, x, frame->z, &behind);
  sea_field image;
  sea_incident(sea, &behind, (vec3x4){-rest.x, rest.y, rest.z}, &image);
  f->displacement = plus_mirrored(f->displacement, image.displacement);
  f->velocity = plus_mirrored(f->velocity, image.velocity);
  f->acceleration = plus_mirrored(f->acceleration, image.acceleration);
  f->by_x = plus_mirrored(f->by_x, scale3x4(image.by_x, splat(-1)));
  f->by_b = plus_mirrored(f->by_b, image.by_b);
  f->by_z = plus_mirrored(f->by_z, image.by_z);
  f->lift_slope = plus_mirrored(f->lift_slope, image.lift_slope);
  f->lift += image.lift;
  f->drift_x -= image.drift_x;
  f->drift_z += image.drift_z;
}
