/* The C library's sin and cos call this, whose own version spends 4 kB on angles of up to 1e308.
 * This one is as good up to a million radians, and beyond that errs by the angle's last bit. */

/* Writes x, less a whole number of right angles, as a sum of two, and returns that number. */
int __rem_pio2(double x, double *rest) { /* NOLINT(bugprone-reserved-identifier) */
  /* The first part of pi / 2 has 33 bits, so its product is exact. */
  const double high = 1.57079632673412561417, low = 6.07710050650619224932e-11;
  double whole = __builtin_rint(x / (high + low)), left = x - whole * high;
  rest[0] = left - whole * low;
  rest[1] = (left - rest[0]) - whole * low;
  if (!(__builtin_fabs(rest[0]) < 1)) rest[0] = rest[1] = 0;
  return (int)(whole - 4 * __builtin_floor(whole / 4));
}
