import CGalley
import GalleyBatch
import GalleyCommands
import GalleyPlatform
import GalleyText

// The functions that Sources/System/CGalley/galley.h declares. The compiler exports only those that are public.

/// A C array of strings that ends with a null pointer.
public typealias Words = UnsafePointer<UnsafePointer<CChar>?>

/// What a `GalleyRenderer` points to.
private final class Handle: Sendable {
  let service: DocumentService

  init(_ service: DocumentService) { self.service = service }
}

private nonisolated(unsafe) let versionText: UnsafePointer<CChar>? = UnsafePointer(strdup(Versions.galley))

@_cdecl("galley_version")
public func version() -> UnsafePointer<CChar>? {
  var text: UnsafePointer<CChar>?
  holdingOffForks { text = versionText }
  return text
}

@_cdecl("galley_open")
public func openRenderer(_ options: Words?, _ renderer: UnsafeMutablePointer<OpaquePointer?>)
  -> UnsafeMutablePointer<GalleyAnswer>
{
  store(in: renderer) { try DocumentService(options: strings(options)) }
}

@_cdecl("galley_open_template")
public func openTemplate(
  _ renderer: OpaquePointer?, _ json: UnsafePointer<CChar>?, _ length: Int, _ options: Words?,
  _ filler: UnsafeMutablePointer<OpaquePointer?>
) -> UnsafeMutablePointer<GalleyAnswer> {
  store(in: filler) { try service(renderer).filling(template: bytes(json, length), options: strings(options)) }
}

@_cdecl("galley_render")
public func render(_ renderer: OpaquePointer?, _ json: UnsafePointer<CChar>?, _ length: Int, _ options: Words?)
  -> UnsafeMutablePointer<GalleyAnswer>
{
  Answer { try service(renderer).render(bytes(json, length), options: strings(options)) }
}

@_cdecl("galley_layout")
public func layout(_ renderer: OpaquePointer?, _ json: UnsafePointer<CChar>?, _ length: Int, _ options: Words?)
  -> UnsafeMutablePointer<GalleyAnswer>
{
  Answer { try service(renderer).layout(bytes(json, length), options: strings(options)) }
}

@_cdecl("galley_audit")
public func audit(_ renderer: OpaquePointer?, _ json: UnsafePointer<CChar>?, _ length: Int, _ options: Words?)
  -> UnsafeMutablePointer<GalleyAnswer>
{
  Answer { try service(renderer).audit(bytes(json, length), options: strings(options)) }
}

@_cdecl("galley_check")
public func check(_ renderer: OpaquePointer?, _ json: UnsafePointer<CChar>?, _ length: Int, _ options: Words?)
  -> UnsafeMutablePointer<GalleyAnswer>
{
  Answer { try service(renderer).check(bytes(json, length), options: strings(options)) }
}

@_cdecl("galley_free_answer")
public func freeAnswer(_ answer: UnsafeMutablePointer<GalleyAnswer>?) { holdingOffForks { answer?.free() } }

@_cdecl("galley_close")
public func closeRenderer(_ renderer: OpaquePointer?) {
  if let renderer { holdingOffForks { Unmanaged<Handle>.fromOpaque(UnsafeRawPointer(renderer)).release() } }
}

@_cdecl("galley_main")
public func runCommand(_ arguments: Words?) -> Int32 { CommandLineTool.runAsProcess(strings(arguments)) }

private func store(in renderer: UnsafeMutablePointer<OpaquePointer?>, _ make: () throws -> DocumentService) -> Answer {
  renderer.pointee = nil
  return Answer {
    let service: DocumentService = try make()
    renderer.pointee = OpaquePointer(Unmanaged.passRetained(Handle(service)).toOpaque())
    return service.files
  }
}

private func service(_ renderer: OpaquePointer?) throws -> DocumentService {
  guard let renderer else { throw GalleyError(.invalidValue, "the renderer is NULL") }
  return Unmanaged<Handle>.fromOpaque(UnsafeRawPointer(renderer)).takeUnretainedValue().service
}

private func bytes(_ start: UnsafePointer<CChar>?, _ length: Int) throws -> [UInt8] {
  guard length == 0 || (start != nil && length > 0) else { throw GalleyError(.invalidValue, "the JSON is NULL") }
  return Array(UnsafeRawBufferPointer(start: start, count: length))
}

private func strings(_ words: Words?) -> [String] {
  var strings: [String] = []
  while let word = words?[strings.count] { strings.append(String(cString: word)) }
  return strings
}
