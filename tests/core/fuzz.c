/* libFuzzer's entry. Whatever the bytes, an import ends in a problem or in a closed solid. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "import.h"

/* Random bytes seldom make a mesh that gets past the reader. So input that starts with a 1 is
 * read as triangles on a small lattice, where they often share points, edges and planes. */
static outcome import_lattice(const uint8_t *bytes, size_t size, size_t budget) {
  enum { MOST = 3 * 200 };
  static uint8_t stl[84 + 50 * MOST / 3];
  uint32_t count = (uint32_t)(size < MOST ? size : MOST) / 3;
  memset(stl, 0, sizeof stl);
  memcpy(&stl[80], &count, sizeof count);
  for (uint32_t i = 0; i < 3 * count; i++) {
    float nudge = (float)(bytes[i] >> 6) * 0.002f;
    const float p[3] = {(bytes[i] & 3) + nudge, bytes[i] >> 2 & 3, (bytes[i] >> 4 & 3) - nudge};
    memcpy(&stl[84 + 50 * (i / 3) + 12 * (1 + i % 3)], p, sizeof p);
  }
  return import_bytes(stl, 84 + 50 * count, budget, size % 2 ? 12 : 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const size_t budget = (size_t)1 << 29;
  outcome o = size > 0 && bytes[0] == 1 ? import_lattice(bytes + 1, size - 1, budget)
                                        : import_bytes(bytes, size, budget, 0);
  if (!o.problem.code && !(o.closed && isfinite(o.solid.volume))) abort();
  return 0;
}
