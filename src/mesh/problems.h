/* What can stop an import, and what to tell people about each. */
#ifndef PLIMSOLL_MESH_PROBLEMS_H
#define PLIMSOLL_MESH_PROBLEMS_H

#include "plimsoll_mesh.h"

#define AGAIN " Export the mesh again."
#define FEWER " Export it with fewer triangles, or decimate it first."

/* A name, a PLIMSOLL_PROBLEM_ code and a message. In a message, $c is the problem's value as a
 * count, $n is the same as a number, and $t is its text. */
#define FAULTS(X)                                                                                 \
  X(NONE, NONE, "")                                                                               \
  X(EMPTY, NOTHING_TO_FLOAT,                                                                      \
    "The file is empty: it has no triangles. Export or download it again.")                       \
  X(NO_GEOMETRY, UNKNOWN_FORMAT,                                                                  \
    "The file has no vertices and no faces, so it is not a mesh. Choose an OBJ, STL, GLB, 3MF "   \
    "or PLY file.")                                                                               \
  X(NO_FACES, NOTHING_TO_FLOAT,                                                                   \
    "The file has $c vertices but no faces, so it encloses nothing. Make a surface from the "     \
    "points and export that; or, if the file was cut short, get it again.")                       \
  X(POINT_CLOUD, NOTHING_TO_FLOAT,                                                                \
    "The file is a point cloud: it has $c vertices but no faces, so it encloses nothing. Make a " \
    "surface from the points, or export the scan as a mesh.")                                     \
  X(NURBS, NOTHING_TO_FLOAT,                                                                      \
    "The file holds NURBS surfaces and no polygons. Export it as a polygon mesh.")                \
  X(FLAT, NOTHING_TO_FLOAT,                                                                       \
    "The mesh is a flat sheet with no thickness, so it has no volume to float. Give it some "     \
    "thickness (extrude or solidify it) and export it again.")                                    \
  X(REMOTE, MALFORMED_MESH,                                                                       \
    "The mesh lies so far from the origin that its shape is lost to rounding. Move it to the "    \
    "origin and export it again.")                                                                \
  X(STL_COUNT, MALFORMED_MESH,                                                                    \
    "The file is truncated, or is not a mesh: as binary STL, its header counts $c triangles, "    \
    "which is more than it holds. Export or download it again.")                                  \
  X(STL_NUMBER, MALFORMED_MESH,                                                                   \
    "Triangle $c has a coordinate that is not a finite number (NaN or infinity)." AGAIN)          \
  X(STL_FACET, MALFORMED_MESH, "A facet does not have 3 vertices." AGAIN)                         \
  X(PLY_WORD, MALFORMED_MESH,                                                                     \
    "The PLY header has \"$t\" in place of a format, a type or a count." AGAIN)                   \
  X(PLY_UNENDED, MALFORMED_MESH,                                                                  \
    "The file is truncated: its PLY header has no end_header. Export or download it again.")      \
  X(PLY_LACKS, MALFORMED_MESH, "The PLY header does not declare $t." AGAIN)                       \
  X(PLY_LINE, MALFORMED_MESH, "The line has fewer numbers than the PLY header declares." AGAIN)   \
  X(PLY_LENGTH, MALFORMED_MESH,                                                                   \
    "The length of a list is not a count, so the data does not match the PLY header." AGAIN)      \
  X(PLY_SURPLUS, MALFORMED_MESH, "The file has more lines than its PLY header counts." AGAIN)     \
  X(CUT_SHORT, MALFORMED_MESH,                                                                    \
    "The file is truncated: it ends part way through. Export or download it again.")              \
  X(NUMBER, MALFORMED_MESH, "\"$t\" is not a finite number." AGAIN)                               \
  X(VERTEX, MALFORMED_MESH, "Vertex $c has a coordinate that is not a finite number." AGAIN)      \
  X(SHORT_VERTEX, MALFORMED_MESH, "A vertex has $c coordinates and needs 3." AGAIN)               \
  X(CORNER, MALFORMED_MESH, "\"$t\" is not a vertex index." AGAIN)                                \
  X(INDEX_ZERO, MALFORMED_MESH,                                                                   \
    "A face uses index 0, but OBJ counts vertices from 1. Add 1 to every index.")                 \
  X(INDEX_RANGE, MALFORMED_MESH, "A face uses index $t, but there are $c vertices." AGAIN)        \
  X(SIZE, INVALID_VALUE,                                                                          \
    "The mesh is $n m across, and must be from 1e-6 to 1e7 m. Set its units or length.")          \
  X(VERTICES, TOO_LARGE, "The file has more than the limit of $c vertices." FEWER)                \
  X(TRIANGLES, TOO_LARGE, "The file has more than the limit of $c triangles." FEWER)              \
  X(CORNERS, TOO_LARGE,                                                                           \
    "One polygon has more than the limit of $c corners. Export the mesh triangulated.")           \
  X(MEMORY, OUT_OF_MEMORY, "There is not enough memory to read this mesh." FEWER)                 \
  X(NO_SIMPLIFIER, INVALID_VALUE,                                                                 \
    "Limiting this hull to $c triangles needs a `simplify` callback.")                            \
  X(ARGUMENT, INVALID_VALUE, "An argument is NULL, or an array has the wrong length.")            \
  X(ORDER, INVALID_VALUE,                                                                         \
    "A mesh must be read, repaired, made into a hull and drawn in that order, and each only "     \
    "once.")

typedef enum fault {
#define NAME(name, code, message) FAULT_##name,
  FAULTS(NAME)
#undef NAME
} fault;

typedef struct problem {
  fault kind;
  uint32_t line; /* 0 for none */
  double value;
  char text[40]; /* from the file */
} problem;

plimsoll_fault problem_parts(const problem *p);
plimsoll_problem problem_describe(const problem *p);

#endif
