/* Preloaded into Galley's driver, in a run of its own, to count every allocation of Swift and the C libraries. */
#include <stddef.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t);

static long count;

long allocation_count(void) { return count; }
void *malloc(size_t size) { return count++, __libc_malloc(size); }
void *calloc(size_t items, size_t size) { return count++, __libc_calloc(items, size); }
void *realloc(void *block, size_t size) { return count++, __libc_realloc(block, size); }
int posix_memalign(void **block, size_t alignment, size_t size) {
  return count++, (*block = __libc_memalign(alignment, size)) ? 0 : 12;
}
