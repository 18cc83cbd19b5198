#include "HTMLShim.h"
#include "LoaderShim.h"

#include <gumbo.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdlib.h>

// Gumbo's header does not say which file it belongs to. Releases 0.10 to 0.14 agree on all that is read here.
#define HTML_FUNCTIONS(F) F(gumbo_parse_with_options) F(gumbo_normalized_tagname) F(kGumboDefaultOptions)
GALLEY_SHIM_LIBRARY("libgumbo.so.1 libgumbo.so.2 libgumbo.so.3 libgumbo.so.4", HTML_FUNCTIONS)

bool galley_html_load(void) { return loaded(); }

// Gumbo has no limits of its own, and frees its tree by recursion. So its memory is kept in a ring, and freed from there.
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

static void *allocate(void *owner, size_t size) {
  Memory *memory = owner;
  size += sizeof(Block);
  Block *block = size <= memory->budget ? malloc(size) : NULL;
  if (!block) longjmp(memory->exhausted, 1);
  memory->budget -= size;
  *block = (Block){memory->ring, memory->ring->next, size};
  block->next->previous = block->previous->next = block;
  return block->bytes;
}

static void release(void *owner, void *pointer) {
  if (!pointer) return;
  Block *block = (Block *)((char *)pointer - offsetof(Block, bytes));
  ((Memory *)owner)->budget += block->size;
  block->previous->next = block->next;
  block->next->previous = block->previous;
  free(block);
}

static bool tell(const GumboNode *node, int depth, const GalleyHTMLReader *reader) {
  if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_CDATA || node->type == GUMBO_NODE_WHITESPACE)
    reader->text(reader->context, node->v.text.text);
  if (node->type != GUMBO_NODE_ELEMENT) return true;
  if (depth == 0) return false;
  const GumboElement *element = &node->v.element;
  reader->open(reader->context, loaded()->gumbo_normalized_tagname(element->tag));
  for (unsigned index = 0; index < element->attributes.length; index++) {
    const GumboAttribute *attribute = element->attributes.data[index];
    reader->attribute(reader->context, attribute->name, attribute->value);
  }
  for (unsigned index = 0; index < element->children.length; index++)
    if (!tell(element->children.data[index], depth - 1, reader)) return false;
  reader->close(reader->context);
  return true;
}

static const GumboOutput *parse(const char *html, size_t count, Memory *memory) {
  GumboOptions options = *loaded()->kGumboDefaultOptions;
  options.allocator = allocate;
  options.deallocator = release;
  options.userdata = memory;
  options.max_errors = 0;
  if (setjmp(memory->exhausted)) return NULL;
  return loaded()->gumbo_parse_with_options(&options, html, count);
}

bool galley_html_read(const char *html, size_t count, size_t mostBytes, int mostDepth, const GalleyHTMLReader *reader) {
  Block ring = {&ring, &ring, 0};
  Memory memory = {.ring = &ring, .budget = mostBytes};
  const GumboOutput *output = parse(html, count, &memory);
  bool isWhole = output && tell(output->root, mostDepth, reader);
  while (ring.next != &ring) release(&memory, ring.next->bytes);
  return isWhole;
}
