/* float_obj FILE MASS reads an OBJ, STL or PLY file, in metres with Y up, repairs it, and prints
 * its draft in still seawater when it weighs that many kilograms. */
#include <math.h>
#include <plimsoll.h>
#include <plimsoll_mesh.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef HAVE_MESHOPTIMIZER
#include <meshoptimizer.h>

/* `prune` is asked for only under a limit on the triangles, which this program does not set. */
static uint32_t simplify(void *context, const plimsoll_simplification *task) {
  (void)context;
  size_t kept = meshopt_simplify(task->indices, task->indices, 3 * (size_t)task->triangle_count,
                                 task->positions, task->vertex_count, 3 * sizeof(float),
                                 3 * (size_t)task->target, 1, 0, NULL);
  return (uint32_t)(kept / 3);
}
#endif

/* NULL on failure, with errno set. */
static void *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  char *bytes = NULL;
  *size = 0;
  for (size_t room = 1 << 16; !feof(file); room *= 2) {
    char *grown = realloc(bytes, room);
    if (grown) *size += fread((bytes = grown) + *size, 1, room - *size, file);
    if (grown && !ferror(file)) continue;
    free(bytes);
    bytes = NULL;
    break;
  }
  fclose(file);
  return bytes;
}

/* Says why when it returns NULL. */
static plimsoll_hull *load_hull(const char *path) {
  size_t size;
  void *bytes = read_file(path, &size);
  if (!bytes) {
    perror(path);
    return NULL;
  }
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
#ifdef HAVE_MESHOPTIMIZER
  def.callbacks.simplify = simplify;
#endif
  plimsoll_mesh *mesh = plimsoll_mesh_create(&def);
  /* A failure carries through to the last stage, so only that one needs checking. */
  plimsoll_mesh_read(mesh, bytes, size);
  free(bytes);
  plimsoll_mesh_repair(mesh, NULL);
  plimsoll_hull_def shape;
  plimsoll_hull *hull = NULL;
  if (plimsoll_mesh_make_hull(mesh, &shape, NULL) != PLIMSOLL_OK)
    fprintf(stderr, "%s: %s\n", path, plimsoll_mesh_problem(mesh).message);
  else if (!(hull = plimsoll_hull_create_from(&shape)))
    fprintf(stderr, "%s: There is not enough memory for its hull.\n", path);
  plimsoll_mesh_destroy(mesh);
  return hull;
}

static plimsoll_status report(plimsoll_world *world, plimsoll_hull *hull, double mass) {
  plimsoll_body_def def = plimsoll_default_body_def(hull);
  def.mass = mass;
  plimsoll_body_id body;
  plimsoll_hydrostatics upright;
  plimsoll_status status = plimsoll_body_create(world, &def, &body);
  if (status == PLIMSOLL_OK) status = plimsoll_body_hydrostatics(world, body, NULL, &upright);
  if (status != PLIMSOLL_OK) return status;

  if (!upright.floats)
    printf("sinks\n");
  else if (upright.gm < 0 || upright.gm_longitudinal < 0)
    printf("draft %.3f m, but it will not stay upright\n", upright.draft);
  else
    printf("draft %.3f m\n", upright.draft);
  return PLIMSOLL_OK;
}

int main(int count, char **arguments) {
  char *rest = "";
  double mass = count == 3 ? strtod(arguments[2], &rest) : 0;
  if (!(mass > 0 && isfinite(mass)) || *rest) {
    fprintf(stderr, "Usage: float_obj FILE MASS, with the mass in kilograms\n");
    return EXIT_FAILURE;
  }
  plimsoll_hull *hull = load_hull(arguments[1]);
  if (!hull) return EXIT_FAILURE;
  plimsoll_sea *sea = plimsoll_sea_create(NULL, 0, 9.81);
  plimsoll_world_def def = plimsoll_default_world_def(sea);
  plimsoll_world *world = plimsoll_world_create(&def);

  plimsoll_status status = report(world, hull, mass);
  if (status != PLIMSOLL_OK) fprintf(stderr, "There is not enough memory to float it.\n");

  plimsoll_world_destroy(world);
  plimsoll_sea_destroy(sea);
  plimsoll_hull_destroy(hull);
  return status == PLIMSOLL_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
