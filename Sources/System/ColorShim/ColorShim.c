#include "ColorShim.h"
#include "LoaderShim.h"

#include <lcms2.h>
#include <pthread.h>

#define COLOR_FUNCTIONS(F) \
  F(cmsOpenProfileFromMem) F(cmsCreate_sRGBProfile) F(cmsCreateRGBProfile) F(cmsCloseProfile) F(cmsBuildGamma) \
  F(cmsFreeToneCurve) F(cmsCreateTransform) F(cmsDoTransform) F(cmsDeleteTransform)
GALLEY_SHIM_LIBRARY("liblcms2.so.2", COLOR_FUNCTIONS)

// Every pixel has four bytes, of which grey uses only the first.
static const cmsUInt32Number layouts[] = {
    [GalleyChannelsRGB] = TYPE_RGBA_8, [GalleyChannelsGray] = TYPE_GRAY_8 | EXTRA_SH(3), [GalleyChannelsCMYK] = TYPE_CMYK_8_REV};

bool galley_color_load(void) { return loaded(); }

static cmsHPROFILE adobe_rgb(void) {
  cmsToneCurve *curve = loaded()->cmsBuildGamma(NULL, 563.0 / 256);
  if (!curve) return NULL;
  const cmsCIExyY white = {0.3127, 0.3290, 1};
  const cmsCIExyYTRIPLE primaries = {{0.64, 0.33, 1}, {0.21, 0.71, 1}, {0.15, 0.06, 1}};
  cmsHPROFILE profile = loaded()->cmsCreateRGBProfile(&white, &primaries, (cmsToneCurve *[]){curve, curve, curve});
  loaded()->cmsFreeToneCurve(curve);
  return profile;
}

GalleyColorTransform *galley_color_open(const uint8_t *profile, uint32_t count, GalleyChannels channels) {
  if (!galley_color_load()) return NULL;
  cmsHPROFILE from = profile ? loaded()->cmsOpenProfileFromMem(profile, count) : adobe_rgb();
  cmsHPROFILE to = loaded()->cmsCreate_sRGBProfile();
  cmsHTRANSFORM transform =
      from && to ? loaded()->cmsCreateTransform(from, layouts[channels], to, TYPE_RGBA_8, INTENT_PERCEPTUAL, 0) : NULL;
  if (from) loaded()->cmsCloseProfile(from);
  if (to) loaded()->cmsCloseProfile(to);
  return transform;
}

void galley_color_close(GalleyColorTransform *transform) { loaded()->cmsDeleteTransform(transform); }

void galley_color_convert(GalleyColorTransform *transform, uint8_t *pixels, uint32_t count) {
  loaded()->cmsDoTransform(transform, pixels, pixels, count);
}
