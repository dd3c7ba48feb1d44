/* What the header of a PLY file says of the data that follows it. */
#ifndef PLIMSOLL_MESH_READ_PLY_HEADER_H
#define PLIMSOLL_MESH_READ_PLY_HEADER_H

#include "mesh/model.h"
#include "mesh/read/text.h"

typedef enum ply_encoding { PLY_TEXT, PLY_LITTLE_ENDIAN, PLY_BIG_ENDIAN } ply_encoding;

typedef struct ply_type {
  uint8_t size; /* in bytes; 0 for none */
  bool is_signed, is_float;
} ply_type;

/* What a property is to us. Those before PLY_SCALARS hold one value, and the next two a list. */
typedef enum ply_role {
  PLY_X,
  PLY_Y,
  PLY_Z,
  PLY_RED,
  PLY_GREEN,
  PLY_BLUE,
  PLY_U,
  PLY_V,
  PLY_TEXTURE,
  PLY_UNUSED,
  PLY_SCALARS,
  PLY_CORNERS,
  PLY_CORNER_UVS
} ply_role;

typedef struct ply_property {
  ply_role role;
  ply_type type;
  ply_type length; /* of a list */
} ply_property;

typedef enum ply_kind { PLY_VERTICES, PLY_FACES, PLY_STRIPS, PLY_OTHER } ply_kind;

typedef struct ply_element {
  ply_kind kind;
  uint32_t count;
  uint32_t roles; /* a bit for each that it has */
  LIST(ply_property) properties;
} ply_element;

typedef struct ply_header {
  ply_encoding encoding;
  LIST(ply_element) elements;
  LIST(material_run) textures; /* the names of their files */
  uint32_t vertices;
} ply_header;

static inline bool ply_has(const ply_element *e, ply_role first, ply_role last) {
  uint32_t wanted = (2u << last) - (1u << first);
  return (e->roles & wanted) == wanted;
}

/* Leaves the cursor at the data, and has checked its counts against the limits and the file. */
ply_header read_ply_header(text *t, model *m);

#endif
