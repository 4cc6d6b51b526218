// A freestanding AArch64 program that repeats one matmul, and exits with 0 if
// the result is right. REPEATS and SVL, in bits, come from the command line.

enum { M = 37, K = 41, N = 19 };

typedef struct {
  float *allocated, *aligned;
  long offset, sizes[2], strides[2];
} Matrix;

void _mlir_ciface_matmul(Matrix *a, Matrix *b, Matrix *c);

static float a[M * K], b[K * N], c[M * N], scratch[2 * M * K];

// The kernel holds one buffer at a time, and nobody else uses ZA.
void *malloc(unsigned long size) { return scratch; }
void free(void *pointer) {}
void __arm_tpidr2_save(void) {}
void __arm_tpidr2_restore(void) {}

static long callLinux(long number, long first, long second) {
  register long x8 __asm__("x8") = number, x0 __asm__("x0") = first,
                   x1 __asm__("x1") = second;
  __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1) : "memory");
  return x0;
}

static int run(void) {
  enum { Prctl = 167, SetVl = 50, SetSvl = 63 };
  if (callLinux(Prctl, SetVl, 16) < 0 || callLinux(Prctl, SetSvl, SVL / 8) < 0)
    return 2;
  for (int i = 0; i < M * K; ++i)
    a[i] = i % 5 - 2;
  for (int i = 0; i < K * N; ++i)
    b[i] = i % 7 - 3;
  Matrix x = {a, a, 0, {M, K}, {K, 1}}, y = {b, b, 0, {K, N}, {N, 1}},
         z = {c, c, 0, {M, N}, {N, 1}};
  for (int i = 0; i < REPEATS; ++i)
    _mlir_ciface_matmul(&x, &y, &z);

  for (int i = 0; i < M * N; ++i) {
    float sum = 0;
    for (int k = 0; k < K; ++k)
      sum += a[i / N * K + k] * b[k * N + i % N];
    if (c[i] != sum * REPEATS)
      return 1;
  }
  return 0;
}

void _start(void) {
  enum { Exit = 93 };
  callLinux(Exit, run(), 0);
}
