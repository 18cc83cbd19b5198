// ICU's calls under plain names. This header names no ICU type: one would clash with Foundation's own ICU.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct {
  uint32_t script;  // the ISO 15924 tag, as HarfBuzz packs it
  bool affectsBidi, isIgnorable, isControl, isBreakingSpace, isMark, isJoining, isEmoji, prefersEmoji, isLetter, isNumber,
      isMirrored, opensBracket, closesBracket;
  bool isRightToLeft;  // bidi classes R and AL
  bool leavesRightToLeft;  // any other but NSM, WS, ON, CS, ES and ET
} GalleyCharacter;

GalleyCharacter galley_character(uint32_t scalar);

/// What a character is in an Indic syllable, by its Indic_Syllabic_Category.
typedef enum __attribute__((enum_extensibility(closed))) {
  GalleyIndicPartNone,  // a number, a placeholder or no category
  GalleyIndicPartLetter,  // a consonant or an independent vowel
  GalleyIndicPartNukta,
  GalleyIndicPartVirama,
  GalleyIndicPartVowelSign,
  GalleyIndicPartFinalSign,  // a bindu, a visarga or a gemination mark
  GalleyIndicPartRare,  // any other category
} GalleyIndicPart;

/// How a character depends on its neighbours in a complex script.
typedef struct {
  bool joinsPrevious, joinsNext;  // by its Joining_Type
  bool standsLeft;  // whether its Indic_Positional_Category has a part to the left of its base
  GalleyIndicPart indicPart;
} GalleyScriptRole;

GalleyScriptRole galley_script_role(uint32_t scalar);

/// The first call says whether a character is of UAX 50's class U, Tu or Tr. The second says whether it is of the class
/// Tr, which is upright only in a form that the font has for vertical text.
bool galley_is_upright(uint32_t scalar);
bool galley_needs_vertical_form(uint32_t scalar);

typedef struct GalleyBreaks GalleyBreaks;
GalleyBreaks *_Nullable galley_breaks_open_lines(const char *localeID);
void galley_breaks_close(GalleyBreaks *breaks);
/// Writes each boundary after the start to `found`, which has room for `count`, and returns how many there are.
int32_t galley_breaks_find(GalleyBreaks *breaks, const uint16_t *text, int32_t count, int32_t *found);

typedef struct GalleyBidi GalleyBidi;
GalleyBidi *_Nullable galley_bidi_open(void);
void galley_bidi_close(GalleyBidi *bidi);
/// Resolves one paragraph at `level` (0, 1, or -1 for its first strong character). Returns its level, or -1.
int32_t galley_bidi_resolve(GalleyBidi *bidi, const uint16_t *text, int32_t count, int32_t level, uint8_t *levels);

bool galley_locale_is_right_to_left(const char *languageTag);

/// Converts from `charset` to UTF-16. Returns the number of units, or -1.
int32_t galley_decode(const char *charset, const char *bytes, int32_t count, uint16_t *text, int32_t capacity);

/// Each call below writes at most `capacity` units or bytes, and returns their number, or -1.
/// Puts text in capitals or in small letters, by the rules of a language.
int32_t galley_change_case(const char *languageTag, bool toUpper, const uint16_t *text, int32_t count, uint16_t *changed,
                           int32_t capacity);

/// Adds the likely script and region to a tag.
int32_t galley_locale_maximize(const char *languageTag, char *maximal, int32_t capacity);

/// The parent that CLDR names for a locale id, where that is not the id without its last part.
int32_t galley_locale_parent(const char *localeID, char *parent, int32_t capacity);

/// Whether libicui18n can be loaded. Every format fails without it.
bool galley_has_formats(void);

/// A number format and the plural rules of a locale. Threads can share one.
typedef struct GalleyNumbers GalleyNumbers;
GalleyNumbers *_Nullable galley_numbers_open(const char *languageTag, const uint16_t *skeleton, int32_t count);
void galley_numbers_close(GalleyNumbers *numbers);
/// Formats a number given in decimal digits, or names its CLDR plural category.
int32_t galley_numbers_format(const GalleyNumbers *numbers, const char *decimal, bool wantsCategory, uint16_t *text,
                              int32_t capacity);

/// Joins `count` items with "and". They lie one after another in `items`, with the given lengths.
int32_t galley_format_list(const char *languageTag, const uint16_t *items, const int32_t *lengths, int32_t count,
                           uint16_t *text, int32_t capacity);
/// `unit` counts from 0 for years through quarters, months, weeks, days, hours and minutes to seconds.
int32_t galley_format_relative_time(const char *languageTag, double offset, int32_t unit, uint16_t *text,
                                    int32_t capacity);

/// Whether ISO 4217 has, or once had, a currency of this code, which is three capital letters.
bool galley_is_currency(const uint16_t *code);

/// A format of dates or of times in a locale. Only one thread may use it at a time.
typedef struct GalleyDates GalleyDates;
/// Each style is from 0 for full to 3 for short, or -1 to leave that part out. `zone` is such as "GMT+01:00".
GalleyDates *_Nullable galley_dates_open(const char *languageTag, int32_t dayStyle, int32_t timeStyle, const uint16_t *zone);
void galley_dates_close(GalleyDates *dates);
/// Formats a moment that is counted in seconds from 1970.
int32_t galley_dates_format(GalleyDates *dates, double seconds, uint16_t *text, int32_t capacity);

/// Converts a stream of text to UTF-8.
typedef struct GalleyTranscoder GalleyTranscoder;
/// Null for a `charset` that ICU does not know.
GalleyTranscoder *_Nullable galley_transcoder_open(const char *charset);
void galley_transcoder_close(GalleyTranscoder *transcoder);
/// Converts the next bytes. Those that are not of the charset become the noncharacter U+FDD0.
int32_t galley_transcode(GalleyTranscoder *transcoder, const uint8_t *bytes, int32_t count, bool isLast, uint8_t *text,
                         int32_t capacity);

const char *galley_icu_version(void);

#pragma clang assume_nonnull end
