#include <unicode/uloc.h>

// A tag that ICU cannot read stands for the root locale, never for the process's.
static inline void locale_id(const char *tag, char id[static ULOC_FULLNAME_CAPACITY]) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = uloc_forLanguageTag(tag, id, ULOC_FULLNAME_CAPACITY - 1, NULL, &status);
  id[U_SUCCESS(status) ? length : 0] = 0;
}
