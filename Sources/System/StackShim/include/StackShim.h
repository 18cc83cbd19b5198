#pragma once

#include <stdbool.h>
#include <stddef.h>

/// Whether the calling thread is known to have `count` bytes of stack left.
bool galley_stack_has_room(size_t count);

/// Whether the calling thread is the one that the process started with.
bool galley_is_main_thread(void);

/// Calls `function` on the same thread, with a new stack of `count` bytes. If no such stack can be allocated, the
/// function runs on the current one.
void galley_call_on_new_stack(size_t count, void (*_Nonnull function)(void *_Nonnull), void *_Nonnull context);
