#include "ICUShim.h"

#include <stdlib.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

struct GalleyTranscoder {
  UConverter *from, *to;
  // ICU converts by way of UTF-16, and keeps here what it has not written yet.
  UChar pivot[1024], *pivotSource, *pivotTarget;
};

static void mark_fault(const void *context, UConverterToUnicodeArgs *arguments, const char *bytes, int32_t count,
                       UConverterCallbackReason reason, UErrorCode *status) {
  if (reason > UCNV_IRREGULAR) return;
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(arguments, u"\uFDD0", 1, 0, status);
}

GalleyTranscoder *galley_transcoder_open(const char *charset) {
  // ICU takes an empty name for the machine's own charset.
  GalleyTranscoder *transcoder = *charset ? calloc(1, sizeof *transcoder) : NULL;
  if (!transcoder) return NULL;
  UErrorCode status = U_ZERO_ERROR;
  transcoder->from = ucnv_open(charset, &status);
  transcoder->to = ucnv_open("UTF-8", &status);
  transcoder->pivotSource = transcoder->pivotTarget = transcoder->pivot;
  ucnv_setToUCallBack(transcoder->from, mark_fault, NULL, NULL, NULL, &status);
  if (U_SUCCESS(status)) return transcoder;
  galley_transcoder_close(transcoder);
  return NULL;
}

void galley_transcoder_close(GalleyTranscoder *transcoder) {
  ucnv_close(transcoder->from);
  ucnv_close(transcoder->to);
  free(transcoder);
}

int32_t galley_transcode(GalleyTranscoder *transcoder, const uint8_t *bytes, int32_t count, bool isLast, uint8_t *text,
                         int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  const char *source = (const char *)bytes;
  char *target = (char *)text;
  ucnv_convertEx(transcoder->to, transcoder->from, &target, target + capacity, &source, source + count,
                 transcoder->pivot, &transcoder->pivotSource, &transcoder->pivotTarget, transcoder->pivot + 1024, false,
                 isLast, &status);
  return U_SUCCESS(status) ? target - (char *)text : -1;
}
