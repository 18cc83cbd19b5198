#include "HTTPShim.h"
#include "LoaderShim.h"

#include <dlfcn.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <string.h>

// Linked in the usual way, libmicrohttpd and the TLS libraries under it would be loaded by every `galley render`.
static void *library;
#define CALL(name) ((__typeof__(name) *)dlsym(library, #name))

static GalleyHandler *handler;

static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path, const char *method,
                              const char *, const char *, size_t *, void **) {
  handler(context, (GalleyRequest *)connection, method, path);
  return MHD_YES;
}

int32_t galley_http_start(uint16_t port, GalleyHandler *own, void *context) {
  if (!(library = galley_load_library("libmicrohttpd.so.12"))) return -2;
  handler = own;
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  struct MHD_Daemon *daemon = CALL(MHD_start_daemon)(
      MHD_USE_AUTO | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION, port, NULL, NULL, handle, context,
      MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_CONNECTION_LIMIT, 128u, MHD_OPTION_CONNECTION_TIMEOUT, 30u,
      MHD_OPTION_END);
  return daemon ? CALL(MHD_get_daemon_info)(daemon, MHD_DAEMON_INFO_BIND_PORT)->port : -1;
}

const char *galley_http_value(GalleyRequest *request, bool isHeader, const char *name) {
  enum MHD_ValueKind kind = isHeader ? MHD_HEADER_KIND : MHD_GET_ARGUMENT_KIND;
  return CALL(MHD_lookup_connection_value)((struct MHD_Connection *)request, kind, name);
}

void galley_http_respond(GalleyRequest *request, uint32_t status, const char *headers, int32_t count,
                         const uint8_t *body, size_t length) {
  struct MHD_Response *response = CALL(MHD_create_response_from_buffer)(length, (void *)body, MHD_RESPMEM_MUST_COPY);
  for (; count > 0; count--) {
    const char *value = headers + strlen(headers) + 1;
    CALL(MHD_add_response_header)(response, headers, value);
    headers = value + strlen(value) + 1;
  }
  CALL(MHD_queue_response)((struct MHD_Connection *)request, status, response);
  CALL(MHD_destroy_response)(response);
}
