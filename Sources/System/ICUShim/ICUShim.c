#include "ICUShim.h"
#include "LocaleID.h"

#include <string.h>
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/uloc.h>
#include <unicode/ures.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>

GalleyCharacter galley_character(uint32_t scalar) {
  UErrorCode status = U_ZERO_ERROR;
  const char *script = uscript_getShortName(uscript_getScript(scalar, &status));
  uint32_t category = U_GET_GC_MASK(scalar);
  int bracket = u_getIntPropertyValue(scalar, UCHAR_BIDI_PAIRED_BRACKET_TYPE);
  UCharDirection direction = u_charDirection(scalar);
  bool isRightToLeft = direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
  // Without digits, these take the direction of the text around them.
  uint32_t followers = U_MASK(U_DIR_NON_SPACING_MARK) | U_MASK(U_WHITE_SPACE_NEUTRAL) | U_MASK(U_OTHER_NEUTRAL) |
                       U_MASK(U_COMMON_NUMBER_SEPARATOR) | U_MASK(U_EUROPEAN_NUMBER_SEPARATOR) |
                       U_MASK(U_EUROPEAN_NUMBER_TERMINATOR);
  // Unicode sets these aside for the emoji of later versions.
  bool isNewEmoji = category & U_GC_CN_MASK && u_hasBinaryProperty(scalar, UCHAR_EXTENDED_PICTOGRAPHIC);
  return (GalleyCharacter){
      .script = script[0] << 24 | script[1] << 16 | script[2] << 8 | script[3],
      .affectsBidi = isRightToLeft || direction == U_ARABIC_NUMBER || u_hasBinaryProperty(scalar, UCHAR_BIDI_CONTROL),
      .isRightToLeft = isRightToLeft,
      .leavesRightToLeft = !isRightToLeft && !(U_MASK(direction) & followers),
      .isIgnorable = u_hasBinaryProperty(scalar, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) && !(category & U_GC_L_MASK),
      .isControl = category & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK),
      .isBreakingSpace = scalar == '\t' || (category & U_GC_ZS_MASK && u_isWhitespace(scalar)),
      .isMark = category & U_GC_M_MASK,
      .isJoining = u_getIntPropertyValue(scalar, UCHAR_JOINING_TYPE) != U_JT_NON_JOINING,
      .isEmoji = isNewEmoji || u_hasBinaryProperty(scalar, UCHAR_EMOJI),
      .prefersEmoji = isNewEmoji || u_hasBinaryProperty(scalar, UCHAR_EMOJI_PRESENTATION),
      .isLetter = category & U_GC_L_MASK,
      .isNumber = category & U_GC_N_MASK,
      .isMirrored = u_isMirrored(scalar),
      .opensBracket = bracket == U_BPT_OPEN,
      .closesBracket = bracket == U_BPT_CLOSE,
  };
}

static GalleyIndicPart indic_part(uint32_t scalar) {
  switch (u_getIntPropertyValue(scalar, UCHAR_INDIC_SYLLABIC_CATEGORY)) {
    case U_INSC_OTHER: case U_INSC_NUMBER: case U_INSC_CONSONANT_PLACEHOLDER: return GalleyIndicPartNone;
    case U_INSC_CONSONANT: case U_INSC_CONSONANT_DEAD: case U_INSC_VOWEL_INDEPENDENT: return GalleyIndicPartLetter;
    case U_INSC_NUKTA: return GalleyIndicPartNukta;
    case U_INSC_VIRAMA: return GalleyIndicPartVirama;
    case U_INSC_VOWEL_DEPENDENT: return GalleyIndicPartVowelSign;
    case U_INSC_BINDU: case U_INSC_VISARGA: case U_INSC_GEMINATION_MARK: return GalleyIndicPartFinalSign;
    default: return GalleyIndicPartRare;
  }
}

GalleyScriptRole galley_script_role(uint32_t scalar) {
  int joining = u_getIntPropertyValue(scalar, UCHAR_JOINING_TYPE);
  int position = u_getIntPropertyValue(scalar, UCHAR_INDIC_POSITIONAL_CATEGORY);
  bool joinsBoth = joining == U_JT_DUAL_JOINING || joining == U_JT_JOIN_CAUSING;
  return (GalleyScriptRole){
      .joinsPrevious = joinsBoth || joining == U_JT_RIGHT_JOINING,
      .joinsNext = joinsBoth || joining == U_JT_LEFT_JOINING,
      .standsLeft = position == U_INPC_LEFT || position == U_INPC_LEFT_AND_RIGHT || position == U_INPC_TOP_AND_LEFT ||
                    position == U_INPC_TOP_AND_LEFT_AND_RIGHT,
      .indicPart = indic_part(scalar),
  };
}

bool galley_is_upright(uint32_t scalar) { return u_getIntPropertyValue(scalar, UCHAR_VERTICAL_ORIENTATION) != U_VO_ROTATED; }

bool galley_needs_vertical_form(uint32_t scalar) {
  return u_getIntPropertyValue(scalar, UCHAR_VERTICAL_ORIENTATION) == U_VO_TRANSFORMED_ROTATED;
}

GalleyBreaks *galley_breaks_open_lines(const char *localeID) {
  UErrorCode status = U_ZERO_ERROR;
  return (GalleyBreaks *)ubrk_open(UBRK_LINE, localeID, NULL, 0, &status);
}

void galley_breaks_close(GalleyBreaks *breaks) { ubrk_close((UBreakIterator *)breaks); }

int32_t galley_breaks_find(GalleyBreaks *breaks, const uint16_t *text, int32_t count, int32_t *found) {
  UBreakIterator *iterator = (UBreakIterator *)breaks;
  UErrorCode status = U_ZERO_ERROR;
  ubrk_setText(iterator, text, count, &status);
  int32_t total = 0;
  for (int32_t at; total < count && (at = ubrk_next(iterator)) != UBRK_DONE;) found[total++] = at;
  return total;
}

GalleyBidi *galley_bidi_open(void) { return (GalleyBidi *)ubidi_open(); }

void galley_bidi_close(GalleyBidi *bidi) { ubidi_close((UBiDi *)bidi); }

int32_t galley_bidi_resolve(GalleyBidi *bidi, const uint16_t *text, int32_t count, int32_t level, uint8_t *levels) {
  UErrorCode status = U_ZERO_ERROR;
  ubidi_setPara((UBiDi *)bidi, text, count, level < 0 ? UBIDI_DEFAULT_LTR : level, NULL, &status);
  const UBiDiLevel *resolved = ubidi_getLevels((UBiDi *)bidi, &status);
  if (U_FAILURE(status)) return -1;
  memcpy(levels, resolved, count);
  return ubidi_getParaLevel((UBiDi *)bidi);
}

bool galley_locale_is_right_to_left(const char *languageTag) {
  char id[ULOC_FULLNAME_CAPACITY];
  locale_id(languageTag, id);
  return id[0] && uloc_isRightToLeft(id);
}

int32_t galley_decode(const char *charset, const char *bytes, int32_t count, uint16_t *text, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  UConverter *converter = ucnv_open(charset, &status);
  int32_t length = ucnv_toUChars(converter, text, capacity, bytes, count, &status);
  ucnv_close(converter);
  return U_SUCCESS(status) ? length : -1;
}

int32_t galley_change_case(const char *languageTag, bool toUpper, const uint16_t *text, int32_t count, uint16_t *changed,
                           int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  char id[ULOC_FULLNAME_CAPACITY];
  locale_id(languageTag, id);
  int32_t length = (toUpper ? u_strToUpper : u_strToLower)(changed, capacity, text, count, id, &status);
  return U_SUCCESS(status) ? length : -1;
}

int32_t galley_locale_maximize(const char *languageTag, char *maximal, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  char id[ULOC_FULLNAME_CAPACITY];
  locale_id(languageTag, id);
  int32_t length = id[0] ? uloc_addLikelySubtags(id, maximal, capacity, &status) : -1;
  return U_SUCCESS(status) ? length : -1;
}

int32_t galley_locale_parent(const char *localeID, char *parent, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  UResourceBundle *bundle = ures_openDirect(NULL, localeID, &status);
  ures_getUTF8StringByKey(bundle, "%%Parent", parent, &capacity, true, &status);
  ures_close(bundle);
  return U_SUCCESS(status) ? capacity : -1;
}

const char *galley_icu_version(void) { return U_ICU_VERSION; }
