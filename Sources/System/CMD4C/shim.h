#include <md4c-html.h>
#include <md4c.h>

#include "../LoaderShim/include/LoaderShim.h"

#define MARKDOWN_FUNCTIONS(F) F(md_parse) F(md_html)
GALLEY_LIBRARY(MarkdownLibrary, "libmd4c-html.so.0", MARKDOWN_FUNCTIONS)
