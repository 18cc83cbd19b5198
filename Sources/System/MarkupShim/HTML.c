#include "BoundedMemory.h"
#include "LoaderShim.h"
#include "MarkupShim.h"

#include <gumbo.h>
#include <pthread.h>
#include <string.h>

// Gumbo's header does not say which version of the library it belongs to, so each is tried. Releases 0.10 to 0.14 agree
// on all that is read here.
#define HTML_FUNCTIONS(F) F(gumbo_parse_with_options) F(gumbo_normalized_tagname) F(kGumboDefaultOptions)
GALLEY_SHIM_LIBRARY("libgumbo.so.1 libgumbo.so.2 libgumbo.so.3 libgumbo.so.4", HTML_FUNCTIONS)

bool galley_html_load(void) { return loaded(); }

static void tell_name(const GumboElement *element, const GalleyTreeReader *reader) {
  const char *name = loaded()->gumbo_normalized_tagname(element->tag);
  size_t count = strlen(name);
  if (count == 0 && element->original_tag.length > 2) {
    name = element->original_tag.data + 1;
    while (count + 2 < element->original_tag.length && (unsigned char)name[count] > ' ' && name[count] != '/') count++;
  }
  reader->open(reader->context, name, count);
}

static bool tell(const GumboNode *node, int depth, const GalleyTreeReader *reader) {
  if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_CDATA || node->type == GUMBO_NODE_WHITESPACE)
    reader->text(reader->context, node->v.text.text);
  if (node->type != GUMBO_NODE_ELEMENT) return true;
  if (depth == 0) return false;
  const GumboElement *element = &node->v.element;
  tell_name(element, reader);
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

bool galley_html_read(const char *html, size_t count, const GalleyTreeReader *reader) {
  Block ring = {&ring, &ring, 0};
  Memory memory = {.ring = &ring, .budget = reader->mostBytes};
  const GumboOutput *output = parse(html, count, &memory);
  bool isWhole = output && tell(output->root, reader->mostDepth, reader);
  release_all(&memory);
  return isWhole;
}
