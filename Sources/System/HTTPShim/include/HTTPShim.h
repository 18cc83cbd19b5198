// libmicrohttpd's variadic calls under plain names, on loopback only.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct GalleyRequest GalleyRequest;
/// Called on a thread of the server's. It must call `galley_http_respond`.
typedef void GalleyHandler(void *context, GalleyRequest *request, const char *method, const char *path);

/// Returns the port, or -1 with `errno` set, or -2 where libmicrohttpd is not installed. A process starts one server.
int32_t galley_http_start(uint16_t port, GalleyHandler *handler, void *context);
const char *_Nullable galley_http_value(GalleyRequest *request, bool isHeader, const char *name);
/// `headers` holds `count` names, each followed by its value. Every name and value ends with a zero byte.
void galley_http_respond(GalleyRequest *request, uint32_t status, const char *headers, int32_t count,
                         const uint8_t *body, size_t length);

#pragma clang assume_nonnull end
