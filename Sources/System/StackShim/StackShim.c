#define _GNU_SOURCE
#include "StackShim.h"

#include <pthread.h>
#include <stdint.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

typedef struct {
  uintptr_t low, high;
} Bounds;

static _Thread_local Bounds stack;
static _Thread_local void (*next_function)(void *);
static _Thread_local void *next_context;

static Bounds find_stack(uintptr_t here) {
  // For the first thread, pthread_getattr_np would read /proc. The kernel puts the program's name at that stack's top.
  struct rlimit limit;
  uintptr_t top = getauxval(AT_EXECFN);
  if (gettid() == getpid() && getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < top && top - here < limit.rlim_cur) {
    return (Bounds){top - limit.rlim_cur, top};
  }
  pthread_attr_t attributes;
  void *start = NULL;
  size_t size = 0;
  if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstack(&attributes, &start, &size);
    pthread_attr_destroy(&attributes);
  }
  return (Bounds){(uintptr_t)start, (uintptr_t)start + size + 1};
}

// A coroutine's stack lies outside its thread's, and so is not known to have any room.
bool galley_stack_has_room(size_t count) {
  uintptr_t here = (uintptr_t)__builtin_frame_address(0);
  if (!stack.high) stack = find_stack(here);
  return here < stack.high && here > stack.low + count;
}

// makecontext can pass only ints, so the function and its context come through thread-local variables.
static void call_next(void) { next_function(next_context); }

void galley_call_on_new_stack(size_t count, void (*function)(void *), void *context) {
  char *memory = mmap(NULL, count, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (memory == MAP_FAILED) {
    function(context);
    return;
  }
  // An overflow must fault, and not write over a neighbour.
  mprotect(memory, 1 << 16, PROT_NONE);
  ucontext_t caller, callee;
  getcontext(&callee);
  callee.uc_stack = (stack_t){.ss_sp = memory, .ss_size = count};
  callee.uc_link = &caller;
  makecontext(&callee, call_next, 0);
  Bounds outer = stack;
  stack = (Bounds){(uintptr_t)memory, (uintptr_t)memory + count};
  next_function = function;
  next_context = context;
  swapcontext(&caller, &callee);
  stack = outer;
  munmap(memory, count);
}

bool galley_is_main_thread(void) { return gettid() == getpid(); }
