/* Reading a mesh file, and repairing it into a hull. docs/meshes.md gives the rules and the limits,
 * and the conventions are plimsoll.h's.
 *
 * Create a mesh, and then call plimsoll_mesh_read or plimsoll_mesh_take, plimsoll_mesh_repair and
 * plimsoll_mesh_make_hull, in that order. Once one fails, the rest return the same status, and
 * plimsoll_mesh_problem says why. All that they hand out lasts as long as the mesh. */
#ifndef PLIMSOLL_MESH_H
#define PLIMSOLL_MESH_H

#include <stddef.h>

#include "plimsoll.h"
#include "plimsoll_draw.h"

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define PLIMSOLL_MAX_TRIANGLES 10000000
#define PLIMSOLL_MAX_VERTICES (3 * PLIMSOLL_MAX_TRIANGLES)

typedef struct plimsoll_mesh plimsoll_mesh;

/* A job for a mesh simplifier, in the terms of meshoptimizer's. */
typedef struct plimsoll_simplification {
  const float *positions; /* [3 * vertex_count] */
  uint32_t *indices;      /* [3 * triangle_count] To be overwritten with those that are kept. */
  uint32_t vertex_count, triangle_count;
  uint32_t target; /* triangles, whatever the error */
  bool prune;      /* small parts may be dropped */
} plimsoll_simplification;

typedef struct plimsoll_mesh_callbacks {
  /* Returns how many triangles it kept. Without it a hull keeps up to 64,000, which is as accurate
   * but slower to float, and `triangles` cannot be met. */
  uint32_t (*simplify)(void *context, const plimsoll_simplification *task);
  void (*progress)(void *context, double fraction); /* of the present call; may be NULL */
  void *context;
} plimsoll_mesh_callbacks;

typedef struct plimsoll_mesh_def {
  plimsoll_axes axes;
  uint32_t triangles; /* a hard limit on the hull's; 0 is 1,000, or more where accuracy needs it */
  bool drawn;         /* keeps the file's own triangles, for plimsoll_mesh_draw */
  size_t memory;      /* the most bytes to hold at once */
  plimsoll_mesh_callbacks callbacks;
} plimsoll_mesh_def;

/* In metres with Y up, not drawn, and with no limit on memory. */
plimsoll_mesh_def plimsoll_default_mesh_def(void);
/* NULL for a bad definition or when memory runs out. */
plimsoll_mesh *plimsoll_mesh_create(const plimsoll_mesh_def *def);
void plimsoll_mesh_destroy(plimsoll_mesh *m);

/* An OBJ, STL or PLY file, known by its content, in UTF-8, UTF-16 or any 8-bit encoding. */
plimsoll_status plimsoll_mesh_read(plimsoll_mesh *m, const void *bytes, size_t size);

/* Triangles from any other source. They need be neither closed nor wound one way. */
typedef struct plimsoll_model {
  plimsoll_surface surface;
  const float *colors; /* [3 * color_count] sRGB, from 0 to 1. The first is negative where a vertex
                          has none. */
  const float *texcoords;               /* [2 * texcoord_count] */
  uint32_t color_count, texcoord_count; /* each is 0, or the number of vertices */
} plimsoll_model;

/* Copies the model. */
plimsoll_status plimsoll_mesh_take(plimsoll_mesh *m, const plimsoll_model *source);

/* What was done, and to how many. */
typedef struct plimsoll_repairs {
  uint32_t welded;      /* vertices that repeated another; an STL file repeats them all */
  uint32_t stitched;    /* points at which a seam was closed */
  uint32_t degenerate;  /* slivers that were dropped */
  uint32_t doubled;     /* triangles that were dropped */
  uint32_t flipped;     /* triangles that were turned */
  uint32_t holes;       /* that were capped */
  uint32_t rims;        /* large openings, such as a missing deck, that were capped */
  uint32_t sheets;      /* sails and flags, which were given no volume */
  uint32_t cavities;    /* that are sealed, and were kept hollow */
  uint32_t enclosed;    /* parts that lie wholly inside another, and were left out */
  uint32_t overlapping; /* parts that were merged */
  uint32_t rebuilt;     /* pieces that were given a new outer surface */
  uint32_t estimated;   /* 1 when the volume rests on a guess or on a grid */
  /* The rest are counted by plimsoll_mesh_make_hull. */
  uint32_t caulked; /* narrow gaps between parts, which keep water out */
  uint32_t dents;   /* spaces too small to count as hollows, where they add up to 1% */
  uint32_t lumped;  /* compartments past PLIMSOLL_MAX_HOLLOWS, which flood as one */
  uint32_t
      untraced; /* hollows that were all left out, as rounding left a gap in the surface of one */
} plimsoll_repairs;

typedef enum plimsoll_format {
  PLIMSOLL_FORMAT_MODEL,
  PLIMSOLL_FORMAT_OBJ,
  PLIMSOLL_FORMAT_STL,
  PLIMSOLL_FORMAT_PLY
} plimsoll_format;

typedef struct plimsoll_mesh_report {
  plimsoll_format format;
  uint32_t triangles; /* the file's */
  plimsoll_repairs repairs;
  bool needs_simplifying; /* plimsoll_mesh_make_hull will call `simplify` */
  /* Once the hull is made: its worst error in displacement at any draft, as a share of the volume.
   */
  double hull_error;
  double scale;  /* m, in one of the file's units */
  double bow[3]; /* the unit vector in the file's axes that became +X */
} plimsoll_mesh_report;

/* Makes a closed solid of the triangles. `report` may be NULL. */
plimsoll_status plimsoll_mesh_repair(plimsoll_mesh *m, plimsoll_mesh_report *report);

/* Simplifies the solid and finds its hollows, for plimsoll_hull_create_from. `report`, unless NULL,
 * receives the whole report. */
plimsoll_status plimsoll_mesh_make_hull(plimsoll_mesh *m, plimsoll_hull_def *hull,
                                        plimsoll_mesh_report *report);

/* From triangle `first` of the skin on, the material is the one of this name in an MTL file. For a
 * PLY file, the name is that of an image. */
typedef struct plimsoll_material_run {
  uint32_t first;
  const uint8_t *name; /* [name_length] */
  uint32_t name_length;
} plimsoll_material_run;

typedef struct plimsoll_mesh_drawing {
  plimsoll_skin skin;                /* empty unless the mesh is `drawn` */
  const plimsoll_material_run *runs; /* [run_count] */
  plimsoll_surface patches;          /* the caps that the repair added */
  uint32_t run_count;
} plimsoll_mesh_drawing;

/* May be called once the hull is made. */
plimsoll_status plimsoll_mesh_draw(plimsoll_mesh *m, plimsoll_mesh_drawing *drawing);

typedef enum plimsoll_problem_code {
  PLIMSOLL_PROBLEM_NONE,
  PLIMSOLL_PROBLEM_INVALID_VALUE,
  PLIMSOLL_PROBLEM_UNKNOWN_FORMAT,
  PLIMSOLL_PROBLEM_MALFORMED_MESH,
  PLIMSOLL_PROBLEM_NOTHING_TO_FLOAT,
  PLIMSOLL_PROBLEM_TOO_LARGE,
  PLIMSOLL_PROBLEM_OUT_OF_MEMORY
} plimsoll_problem_code;

typedef struct plimsoll_problem {
  plimsoll_problem_code code;
  uint32_t line;     /* of the file; 0 for none */
  char message[256]; /* for people: what is wrong, and what to do */
} plimsoll_problem;

plimsoll_problem plimsoll_mesh_problem(const plimsoll_mesh *m);

/* The parts of the problem's message, for a host that words it in another language. */
typedef struct plimsoll_fault {
  double value;  /* the count or the size that the message gives */
  char name[16]; /* of the kind of fault, such as "INDEX_RANGE"; "NONE" for none */
  char text[40]; /* what the message quotes from the file */
} plimsoll_fault;

plimsoll_fault plimsoll_mesh_fault(const plimsoll_mesh *m);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
