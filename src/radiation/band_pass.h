/* The filter that gives wave damping its memory. It passes a mode's natural frequency as it is, and
 * nothing of a constant. */
#ifndef PLIMSOLL_RADIATION_BAND_PASS_H
#define PLIMSOLL_RADIATION_BAND_PASS_H

/* Its damping ratio. Wave damping is broad: it falls to half about an octave either side. */
#define BREADTH 0.6f

/* For each of six modes, in a `radiation`'s units. */
typedef struct band_pass {
  float passed[6], held[6];
} band_pass;

/* w' = f (2 z (u - w) - x) and x' = f w, by the midpoint rule, which cannot add energy. `angle` is
 * the frequency times the step. */
static inline void band_pass_step(band_pass *state, int mode, float input, float angle) {
  const float half = angle / 2, w = state->passed[mode];
  const float middle =
      (w + half * (2 * BREADTH * input - state->held[mode])) / (1 + half * (2 * BREADTH + half));
  state->passed[mode] = 2 * middle - w;
  state->held[mode] += 2 * half * middle;
}

/* As if the input had always been so. */
static inline void band_pass_start(band_pass *state, int mode, float input) {
  state->passed[mode] = 0;
  state->held[mode] = 2 * BREADTH * input;
}

#endif
