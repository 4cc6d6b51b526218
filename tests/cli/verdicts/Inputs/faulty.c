// Sets off the sanitizer that it is built with.

#include <stdlib.h>

static int readFreed(void) {
  int *volatile cell = malloc(sizeof(int));
  free(cell);
  return *cell;
}

int main(int count, char **words) {
  if (count == 1)
    return readFreed();
  volatile int sum = 2147483647;
  sum += count;
  return 0;
}
