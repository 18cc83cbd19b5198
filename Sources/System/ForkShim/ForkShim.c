#define _GNU_SOURCE
#include "ForkShim.h"

#include <pthread.h>

// Threads that draw without a pause must not keep a fork waiting for ever.
static pthread_rwlock_t gate = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;

void galley_hold_off_forks(void) { pthread_rwlock_rdlock(&gate); }
void galley_allow_forks(void) { pthread_rwlock_unlock(&gate); }

static void before_fork(void) { pthread_rwlock_wrlock(&gate); }

// The child has none of the threads that the lock remembers as waiting.
static void in_child(void) { gate = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP; }

__attribute__((constructor)) static void watch_forks(void) { pthread_atfork(before_fork, galley_allow_forks, in_child); }
