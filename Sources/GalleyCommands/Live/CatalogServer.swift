import GalleyBatch
import GalleyBook
import GalleyPlatform
import HTTPShim

/// Serves a live catalog on loopback. It reads no file that a request names.
final class CatalogServer: Sendable {
  private struct State {
    var catalog: Catalog
    var count: Int = 0
    var message: String = ""
  }

  private struct Response {
    var status: UInt32 = 200
    var type: String = "text/plain; charset=utf-8"
    var body: [UInt8]
  }

  static let options: [Option] = [
    Option("port", "N", "The port on 127.0.0.1, 8642 by default. With 0, any free one."),
    Option("watch", nil, "Show the result, or the error, in the open page whenever a file is saved."),
  ]

  private let state: Locked<State>
  /// A random number for this run of the server, so that an open page notices a restart.
  private let run: UInt64 = .random(in: 0 ... .max)

  init(_ catalog: Catalog) { state = Locked(State(catalog: catalog)) }

  /// Starts to serve for as long as the process lives, says where, and returns the port.
  func start(_ arguments: Arguments) throws -> Int {
    let wanted = UInt16(try arguments.number("port", in: 0...65_535) ?? 8_642)
    let port: Int32 = galley_http_start(
      wanted,
      { server, request, method, path in
        Unmanaged<CatalogServer>.fromOpaque(server).takeUnretainedValue().answer(
          request, method: String(cString: method), path: String(cString: path))
      }, Unmanaged.passRetained(self).toOpaque())
    guard port != -2 else {
      throw GalleyError(.unavailable, "the live catalog needs libmicrohttpd; on Debian, install libmicrohttpd12")
    }
    guard port >= 0 else {
      throw GalleyError(
        .unavailable, "cannot listen on port \(wanted), which may be in use; choose another with --port")
    }
    try Console.say("The catalog is at http://127.0.0.1:\(port)/")
    return Int(port)
  }

  /// Serves another catalog, and makes open pages reload.
  func replace(_ catalog: Catalog) { state.withLock { $0 = State(catalog: catalog, count: $0.count + 1) } }

  /// Shows a message above every open page, or takes it away if it is empty.
  func show(_ message: String) { state.withLock { $0.message = message } }

  private func answer(_ request: OpaquePointer, method: String, path: String) {
    func value(_ name: String, isHeader: Bool) -> String {
      galley_http_value(request, isHeader, name).map { String(cString: $0) } ?? ""
    }
    let response: Response = response(
      method: method, host: value("Host", isHeader: true), path: path, query: value("state", isHeader: false))
    let headers: [String] = [
      "Content-Type", response.type, "Cache-Control", "no-store", "X-Content-Type-Options", "nosniff",
      "Cross-Origin-Resource-Policy", "same-origin",
      "Content-Security-Policy",
      "default-src 'none'; img-src 'self' data:; connect-src 'self'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'none'",
    ]
    galley_http_respond(
      request, response.status, headers.joined(separator: "\0"), Int32(headers.count / 2), response.body,
      response.body.count)
  }

  private func response(method: String, host: String, path: String, query: String) -> Response {
    // A page elsewhere can point a name of its own at 127.0.0.1, but cannot change the Host that it sends.
    let parts: [Substring] = host.lowercased().split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
    guard ["127.0.0.1", "localhost"].contains(parts[0]), parts.dropFirst().allSatisfy({ UInt16($0) != nil }) else {
      return Response(status: 403, body: Array("The catalog answers only to 127.0.0.1 and localhost.".utf8))
    }
    guard method == "GET" || method == "HEAD" else {
      return Response(status: 405, body: Array("Only GET is served.".utf8))
    }
    let state: State = state.withLock { $0 }
    let generation: String = "\(run)-\(state.count)"
    do {
      switch path {
      case "/":
        return Response(
          type: "text/html; charset=utf-8", body: Array(state.catalog.page(generation: generation).markup.utf8))
      case "/preview": return Response(type: "application/json", body: try state.catalog.preview(state: query))
      case "/status":
        let status: [UInt8] = JSONWriter.line { json in
          json.write("generation", generation)
          json.write("message", state.message)
        }
        return Response(type: "application/json", body: status)
      default:
        return try state.catalog.png(at: String(path.dropFirst())).map { Response(type: "image/png", body: $0) }
          ?? Response(status: 404, body: Array("That is not part of the catalog.".utf8))
      }
    } catch {
      return Response(status: 400, body: Array("\(error)".utf8))
    }
  }
}
