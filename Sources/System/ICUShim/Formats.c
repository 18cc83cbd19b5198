#include "ICUShim.h"
#include "LoaderShim.h"
#include "LocaleID.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ucurr.h>
#include <unicode/udat.h>
#include <unicode/ulistformatter.h>
#include <unicode/unumberformatter.h>
#include <unicode/upluralrules.h>
#include <unicode/ureldatefmt.h>

// Linked in the usual way, ICU's library of formats would add a millisecond to every process.
static void *library;
// ICU's names are macros that add its version.
#define QUOTE(name) #name
#define CALL(name) ((__typeof__(name) *)dlsym(library, QUOTE(name)))

static void load(void) { library = galley_load_library("libicui18n.so." U_ICU_VERSION_SHORT); }

bool galley_has_formats(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return library;
}

// For a language that it has no formats for, ICU would take the process's locale.
static const char *known_or_english(const char *id) {
  UErrorCode status = U_ZERO_ERROR;
  char language[ULOC_LANG_CAPACITY] = "";
  uloc_getLanguage(id, language, sizeof language - 1, &status);
  for (int32_t i = uloc_countAvailable(); i-- > 0;)
    if (strcmp(uloc_getAvailable(i), language) == 0) return id;
  return "en";
}

struct GalleyNumbers {
  UNumberFormatter *formatter;
  UPluralRules *rules;
};

GalleyNumbers *galley_numbers_open(const char *languageTag, const uint16_t *skeleton, int32_t count) {
  if (!galley_has_formats()) return NULL;
  UErrorCode status = U_ZERO_ERROR;
  char id[ULOC_FULLNAME_CAPACITY];
  locale_id(languageTag, id);
  GalleyNumbers *numbers = calloc(1, sizeof *numbers);
  if (!numbers) return NULL;
  numbers->formatter = CALL(unumf_openForSkeletonAndLocale)(skeleton, count, known_or_english(id), &status);
  numbers->rules = CALL(uplrules_open)(id[0] ? id : "en", &status);
  if (U_SUCCESS(status)) return numbers;
  galley_numbers_close(numbers);
  return NULL;
}

void galley_numbers_close(GalleyNumbers *numbers) {
  CALL(unumf_close)(numbers->formatter);
  CALL(uplrules_close)(numbers->rules);
  free(numbers);
}

int32_t galley_numbers_format(const GalleyNumbers *numbers, const char *decimal, bool wantsCategory, uint16_t *text,
                              int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  UFormattedNumber *result = CALL(unumf_openResult)(&status);
  CALL(unumf_formatDecimal)(numbers->formatter, decimal, -1, result, &status);
  int32_t length = wantsCategory ? CALL(uplrules_selectFormatted)(numbers->rules, result, text, capacity, &status)
                                 : CALL(unumf_resultToString)(result, text, capacity, &status);
  CALL(unumf_closeResult)(result);
  return U_SUCCESS(status) ? length : -1;
}

int32_t galley_format_list(const char *languageTag, const uint16_t *items, const int32_t *lengths, int32_t count,
                           uint16_t *text, int32_t capacity) {
  if (!galley_has_formats()) return -1;
  UErrorCode status = U_ZERO_ERROR;
  char id[ULOC_FULLNAME_CAPACITY];
  locale_id(languageTag, id);
  const UChar **starts = calloc(count + 1, sizeof *starts);
  if (!starts) return -1;
  for (int32_t i = 0; i < count; items += lengths[i++]) starts[i] = items;
  UListFormatter *formatter = CALL(ulistfmt_open)(known_or_english(id), &status);
  int32_t length = CALL(ulistfmt_format)(formatter, starts, lengths, count, text, capacity, &status);
  CALL(ulistfmt_close)(formatter);
  free(starts);
  return U_SUCCESS(status) ? length : -1;
}

int32_t galley_format_relative_time(const char *languageTag, double offset, int32_t unit, uint16_t *text,
                                    int32_t capacity) {
  if (!galley_has_formats()) return -1;
  UErrorCode status = U_ZERO_ERROR;
  char id[ULOC_FULLNAME_CAPACITY];
  locale_id(languageTag, id);
  URelativeDateTimeFormatter *formatter =
      CALL(ureldatefmt_open)(known_or_english(id), NULL, UDAT_STYLE_LONG, UDISPCTX_CAPITALIZATION_NONE, &status);
  int32_t length = CALL(ureldatefmt_formatNumeric)(formatter, offset, unit, text, capacity, &status);
  CALL(ureldatefmt_close)(formatter);
  return U_SUCCESS(status) ? length : -1;
}

bool galley_is_currency(const uint16_t *code) {
  UErrorCode status = U_ZERO_ERROR;
  return ucurr_isAvailable(code, U_DATE_MIN, U_DATE_MAX, &status);
}

GalleyDates *galley_dates_open(const char *languageTag, int32_t dayStyle, int32_t timeStyle, const uint16_t *zone) {
  if (!galley_has_formats()) return NULL;
  UErrorCode status = U_ZERO_ERROR;
  char id[ULOC_FULLNAME_CAPACITY];
  locale_id(languageTag, id);
  UDateFormat *formatter = CALL(udat_open)(timeStyle, dayStyle, known_or_english(id), zone, -1, NULL, 0, &status);
  if (U_FAILURE(status)) return NULL;
  // ICU's Gregorian calendar is Julian before 1582. For another calendar this fails, and changes nothing.
  UErrorCode ignored = U_ZERO_ERROR;
  CALL(ucal_setGregorianChange)((UCalendar *)CALL(udat_getCalendar)(formatter), -1e17, &ignored);
  return (GalleyDates *)formatter;
}

void galley_dates_close(GalleyDates *dates) { CALL(udat_close)((UDateFormat *)dates); }

int32_t galley_dates_format(GalleyDates *dates, double seconds, uint16_t *text, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = CALL(udat_format)((UDateFormat *)dates, seconds * 1000, text, capacity, NULL, &status);
  return U_SUCCESS(status) ? length : -1;
}
