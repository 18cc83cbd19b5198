#include "BoundedMemory.h"
#include "LoaderShim.h"
#include "MarkupShim.h"

#include <cmark-gfm-core-extensions.h>
#include <pthread.h>
#include <string.h>

// clang-format off
#define MARKDOWN_FUNCTIONS(F)                                                                                          \
  F(cmark_gfm_core_extensions_ensure_registered) F(cmark_find_syntax_extension) F(cmark_parser_new_with_mem)           \
  F(cmark_parser_attach_syntax_extension) F(cmark_parser_feed) F(cmark_parser_finish) F(cmark_node_first_child)        \
  F(cmark_node_next) F(cmark_node_get_type) F(cmark_node_get_type_string) F(cmark_node_get_literal)                    \
  F(cmark_node_get_url) F(cmark_node_get_list_type) F(cmark_node_get_list_start) F(cmark_node_get_list_tight)          \
  F(cmark_node_get_heading_level) F(cmark_node_get_fenced) F(cmark_gfm_extensions_get_tasklist_item_checked)           \
  F(cmark_gfm_extensions_get_table_columns) F(cmark_gfm_extensions_get_table_alignments)
// clang-format on
// Each release has a file name of its own. Loading the library of extensions also loads the parser, which it links.
GALLEY_SHIM_LIBRARY("libcmark-gfm-extensions.so." CMARK_GFM_VERSION_STRING, MARKDOWN_FUNCTIONS)

bool galley_markdown_load(void) { return loaded(); }

// cmark-gfm changes a global table of characters while it parses, so only one thread may use it at a time.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Memory memory;

static void *allocate_zeros(size_t count, size_t size) { return memset(allocate(&memory, count * size), 0, count * size); }
static void deallocate(void *pointer) { release(&memory, pointer); }

static void *reallocate(void *old, size_t size) {
  void *new = allocate(&memory, size);
  if (old) memcpy(new, old, block_of(old)->size < size ? block_of(old)->size : size);
  deallocate(old);
  return new;
}

static void tell_number(const char *name, int number, const GalleyTreeReader *reader) {
  char digits[16];
  snprintf(digits, sizeof digits, "%d", number);
  reader->attribute(reader->context, name, digits);
}

static void tell_attributes(cmark_node *node, const char *name, const GalleyTreeReader *reader) {
  const Library *cmark = loaded();
  cmark_node_type type = cmark->cmark_node_get_type(node);
  int length, offset;
  char character;
  if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) reader->attribute(reader->context, "url", cmark->cmark_node_get_url(node));
  if (type == CMARK_NODE_HEADING) tell_number("level", cmark->cmark_node_get_heading_level(node), reader);
  if (type == CMARK_NODE_CODE_BLOCK) tell_number("fenced", cmark->cmark_node_get_fenced(node, &length, &offset, &character), reader);
  if (type == CMARK_NODE_LIST) tell_number("tight", cmark->cmark_node_get_list_tight(node), reader);
  if (cmark->cmark_node_get_list_type(node) == CMARK_ORDERED_LIST) tell_number("start", cmark->cmark_node_get_list_start(node), reader);
  if (strcmp(name, "tasklist") == 0) tell_number("checked", cmark->cmark_gfm_extensions_get_tasklist_item_checked(node), reader);
  if (strcmp(name, "table") != 0) return;
  size_t count = cmark->cmark_gfm_extensions_get_table_columns(node);
  char *letters = allocate_zeros(count + 1, 1);
  for (size_t index = 0; index < count; index++) letters[index] = cmark->cmark_gfm_extensions_get_table_alignments(node)[index] ?: '-';
  reader->attribute(reader->context, "alignments", letters);
}

static bool tell(cmark_node *node, int depth, const GalleyTreeReader *reader) {
  const Library *cmark = loaded();
  cmark_node_type type = cmark->cmark_node_get_type(node);
  const char *literal = cmark->cmark_node_get_literal(node);
  if (type == CMARK_NODE_TEXT || type == CMARK_NODE_SOFTBREAK) return reader->text(reader->context, literal ?: "\n"), true;
  if (depth == 0) return false;
  // cmark has no names for these two.
  const char *name = type == CMARK_NODE_FOOTNOTE_DEFINITION  ? "footnote_definition"
                     : type == CMARK_NODE_FOOTNOTE_REFERENCE ? "footnote_reference"
                                                             : cmark->cmark_node_get_type_string(node);
  reader->open(reader->context, name, strlen(name));
  tell_attributes(node, name, reader);
  // Later releases of cmark-gfm give a footnote its number as a literal, and its list numbers it already.
  if (literal && type != CMARK_NODE_FOOTNOTE_DEFINITION) reader->text(reader->context, literal);
  for (cmark_node *child = cmark->cmark_node_first_child(node); child; child = cmark->cmark_node_next(child))
    if (!tell(child, depth - 1, reader)) return false;
  reader->close(reader->context);
  return true;
}

static bool parse_and_tell(const char *markdown, size_t count, bool hasBlocks, const GalleyTreeReader *reader) {
  static cmark_mem functions = {allocate_zeros, reallocate, deallocate};
  static const char *const extensions[] = {"strikethrough", "table", "tasklist", "autolink"};
  const Library *cmark = loaded();
  cmark->cmark_gfm_core_extensions_ensure_registered();
  if (setjmp(memory.exhausted)) return false;
  cmark_parser *parser = cmark->cmark_parser_new_with_mem(hasBlocks ? CMARK_OPT_FOOTNOTES : 0, &functions);
  for (size_t index = 0; index < (hasBlocks ? sizeof extensions / sizeof *extensions : 1); index++)
    cmark->cmark_parser_attach_syntax_extension(parser, cmark->cmark_find_syntax_extension(extensions[index]));
  cmark->cmark_parser_feed(parser, markdown, count);
  return tell(cmark->cmark_parser_finish(parser), reader->mostDepth, reader);
}

bool galley_markdown_read(const char *markdown, size_t count, bool hasBlocks, const GalleyTreeReader *reader) {
  static Block ring = {&ring, &ring, 0};
  pthread_mutex_lock(&lock);
  memory.ring = &ring;
  memory.budget = reader->mostBytes;
  bool isWhole = parse_and_tell(markdown, count, hasBlocks, reader);
  release_all(&memory);
  pthread_mutex_unlock(&lock);
  return isWhole;
}
