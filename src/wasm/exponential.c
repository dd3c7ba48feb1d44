/* The C library's exp and log bring 6 kB of tables that do not compress. These take their place,
 * and are good to 1e-14. */
#include <stdint.h>
#include <string.h>

#define LN2 0.6931471805599453

double exp(double x) {
  if (!(x > -708)) return x < 0 ? 0 : x;
  if (x > 709) return __builtin_inf();
  double whole = __builtin_rint(x / LN2), r = x - whole * LN2, sum = 1, term = 1, power;
  for (int n = 1; n <= 12; n++) sum += term *= r * (1.0 / n);
  uint64_t bits = (uint64_t)(whole + 1023) << 52;
  memcpy(&power, &bits, sizeof power);
  return sum * power;
}

double log(double x) {
  if (!(x > 0)) return x == 0 ? -__builtin_inf() : __builtin_nan("");
  if (x == __builtin_inf()) return x;
  /* x is 2^whole times a number between root 1/2 and root 2. */
  int64_t bits;
  memcpy(&bits, &x, sizeof bits);
  int64_t whole = (bits - 0x3fe6a09e667f3bcd) >> 52;
  bits -= whole * ((int64_t)1 << 52);
  memcpy(&x, &bits, sizeof x);
  double s = (x - 1) / (x + 1), sum = 0;
  for (int n = 17; n > 0; n -= 2) sum = sum * (s * s) + 1.0 / n;
  return (double)whole * LN2 + 2 * s * sum;
}

double expm1(double x) {
  if (!(__builtin_fabs(x) < LN2 / 2)) return exp(x) - 1;
  double sum = 0;
  for (int n = 13; n > 0; n--) sum = (1 + sum) * x * (1.0 / n);
  return sum;
}
