// Little CMS under plain names. It is loaded only when a photo has a colour profile.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

/// What the four bytes of a pixel hold. Grey is in the first, and inks are inverted.
typedef enum { GalleyChannelsRGB, GalleyChannelsGray, GalleyChannelsCMYK } GalleyChannels;

/// Whether the library is installed.
bool galley_color_load(void);

typedef struct GalleyColorTransform GalleyColorTransform;
/// From an ICC profile, or from Adobe RGB for NULL, to sRGB. NULL if the profile is broken or is for other channels.
GalleyColorTransform *_Nullable galley_color_open(const uint8_t *_Nullable profile, uint32_t count,
                                                  GalleyChannels channels);
void galley_color_close(GalleyColorTransform *transform);
/// Replaces the first three bytes of each pixel by red, green and blue.
void galley_color_convert(GalleyColorTransform *transform, uint8_t *pixels, uint32_t count);

#pragma clang assume_nonnull end
