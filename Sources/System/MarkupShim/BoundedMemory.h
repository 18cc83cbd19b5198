// Neither Gumbo nor cmark-gfm limits its own memory. So each block that they allocate is counted against a budget and
// linked into a ring. A parse that goes over the budget is left by longjmp, and its blocks are freed from the ring.
#pragma once
#include <setjmp.h>
#include <stddef.h>
#include <stdlib.h>

typedef struct Block {
  struct Block *previous, *next;
  size_t size;
  max_align_t bytes[];
} Block;

typedef struct {
  Block *ring;
  size_t budget;
  jmp_buf exhausted;
} Memory;

static inline Block *block_of(void *pointer) { return (Block *)((char *)pointer - offsetof(Block, bytes)); }

static inline void *allocate(void *owner, size_t size) {
  Memory *memory = owner;
  Block *block = size < memory->budget && size + sizeof(Block) <= memory->budget ? malloc(size + sizeof(Block)) : NULL;
  if (!block) longjmp(memory->exhausted, 1);
  memory->budget -= size + sizeof(Block);
  *block = (Block){memory->ring, memory->ring->next, size};
  block->next->previous = block->previous->next = block;
  return block->bytes;
}

static inline void release(void *owner, void *pointer) {
  if (!pointer) return;
  Block *block = block_of(pointer);
  ((Memory *)owner)->budget += block->size + sizeof(Block);
  block->previous->next = block->next;
  block->next->previous = block->previous;
  free(block);
}

static inline void release_all(Memory *memory) {
  while (memory->ring->next != memory->ring) release(memory, memory->ring->next->bytes);
}
