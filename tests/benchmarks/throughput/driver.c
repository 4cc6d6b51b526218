// Calls any kernel on the data that standard input describes, and prints a hash
// of its outputs for each pair of vector lengths. It is compiled once: for
// QEMU, and as a library for mlir-runner. by_process.py writes the input.

int printf(const char *format, ...);
void *malloc(unsigned long size);

enum { MostArguments = 24, MostFloats = 8, MostRank = 8 };
enum Kind { Scalar, Tensor, Buffer };

/// A memref's descriptor. The sizes are followed by the strides.
typedef struct {
  char *allocated, *aligned;
  long offset, sizes[2 * MostRank];
} View;

typedef struct {
  long bytes, isFloat, rank;
} Type;

/// Integers and floats go in separate registers, and a kernel ignores the
/// arguments that it does not take, so one signature serves for all.
typedef void Kernel(long, long, long, long, long, long, long, long, long, long,
                    long, long, long, long, long, long, long, long, long, long,
                    long, long, long, long, double, double, double, double,
                    double, double, double, double);

#ifdef UNDER_QEMU
static long callLinux(long number, long first, long second, long third) {
  register long x8 __asm__("x8") = number, x0 __asm__("x0") = first,
                   x1 __asm__("x1") = second, x2 __asm__("x2") = third;
  __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2) : "memory");
  return x0;
}

static long read(int file, void *bytes, unsigned long size) {
  return callLinux(63, file, (long)bytes, size);
}

static void setLengths(long svl, long vl) {
  enum { Prctl = 167, SetVl = 50, SetSvl = 63 };
  callLinux(Prctl, SetSvl, svl / 8, 0);
  callLinux(Prctl, SetVl, vl / 8, 0);
}
#else
long read(int file, void *bytes, unsigned long size);
static void setLengths(long svl, long vl) {}
#endif

static long input[1 << 16];
static const long *next = input;

static Type takeType(void) {
  next += 3;
  return (Type){next[-3], next[-2], next[-1]};
}

/// The address of the element that is `index` in row-major order.
static unsigned char *locate(const View *view, Type type, long index) {
  long position = view->offset;
  for (long dim = type.rank - 1; dim >= 0; index /= view->sizes[dim--])
    position += index % view->sizes[dim] * view->sizes[type.rank + dim];
  return (unsigned char *)view->aligned + position * type.bytes;
}

static long countElements(const View *view, Type type) {
  long count = 1;
  for (long dim = 0; dim < type.rank; ++dim)
    count *= view->sizes[dim];
  return count;
}

static void takeArray(View *view, Type type) {
  view->allocated = view->aligned = malloc(*next++ * type.bytes);
  view->offset = *next++;
  for (long field = 0; field < 2 * type.rank; ++field)
    view->sizes[field] = *next++;
  long period = *next++;
  for (long index = countElements(view, type) - 1; index >= 0; --index) {
    unsigned char *element = locate(view, type, index);
    for (long byte = 0; byte < type.bytes; ++byte)
      element[byte] = next[index % period] >> 8 * byte;
  }
  next += period;
}

static void printHash(const View *view, Type type) {
  unsigned long hash = 0;
  for (long index = countElements(view, type) - 1; index >= 0; --index) {
    const unsigned char *element = locate(view, type, index);
    unsigned long bits = 0;
    for (long byte = 0; byte < type.bytes; ++byte)
      bits |= (unsigned long)element[byte] << 8 * byte;
    int isNegativeZero = type.isFloat && bits == 1UL << (8 * type.bytes - 1);
    hash = hash * 1000003 + (isNegativeZero ? 0 : bits);
  }
  printf("%lx ", hash);
}

static void call(Kernel *kernel) {
  static View views[MostArguments], results[MostArguments];
  Type types[MostArguments];
  enum Kind kinds[MostArguments];
  long a[MostArguments] = {(long)results};
  double f[MostFloats] = {0};
  long resultCount = *next++, argumentCount = *next++;
  long integers = resultCount > 0, floats = 0;
  for (long index = 0; index < argumentCount; ++index) {
    kinds[index] = *next++;
    types[index] = takeType();
    if (kinds[index] != Scalar) {
      takeArray(&views[index], types[index]);
      a[integers++] = (long)&views[index];
    } else if (types[index].isFloat) {
      __builtin_memcpy(&f[floats++], next++, sizeof(double));
    } else {
      a[integers++] = *next++;
    }
  }
  kernel(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10],
         a[11], a[12], a[13], a[14], a[15], a[16], a[17], a[18], a[19], a[20],
         a[21], a[22], a[23], f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7]);

  for (const long *result = (long *)results; resultCount > 0; --resultCount) {
    Type type = takeType();
    printHash((const View *)result, type);
    result += 3 + 2 * type.rank;
  }
  for (long index = 0; index < argumentCount; ++index)
    if (kinds[index] == Buffer)
      printHash(&views[index], types[index]);
  printf("\n");
}

void drive(Kernel *kernel) {
  read(0, input, sizeof input);
  long count = *next++;
  const long *lengths = next;
  for (long run = 0; run < count; ++run) {
    setLengths(lengths[2 * run], lengths[2 * run + 1]);
    next = lengths + 2 * count;
    call(kernel);
  }
}

#ifdef UNDER_QEMU
extern Kernel _mlir_ciface_kernel;
int main(void) {
  drive(_mlir_ciface_kernel);
  return 0;
}
#endif
