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

@_cdecl("galley_check_columns")
public func checkColumns(_ renderer: OpaquePointer?, _ names: Words?) -> UnsafeMutablePointer<GalleyAnswer> {
  Answer {
    try service(renderer).check(columns: strings(names))
    return []
  }
}

@_cdecl("galley_open_batch")
public func openBatch(
  _ renderer: OpaquePointer?, _ task: UnsafePointer<CChar>?, _ options: Words?,
  _ batch: UnsafeMutablePointer<OpaquePointer?>
) -> UnsafeMutablePointer<GalleyAnswer> {
  batch.pointee = nil
  return Answer {
    let own = try CellBatch(
      of: service(renderer), task: task.map(String.init(cString:)) ?? "", options: strings(options))
    batch.pointee = OpaquePointer(Unmanaged.passRetained(own).toOpaque())
    return []
  }
}

@_cdecl("galley_next")
public func next(_ pointer: OpaquePointer?, _ json: UnsafePointer<CChar>?, _ length: Int)
  -> UnsafeMutablePointer<GalleyAnswer>
{
  var waitingCount: Int = 0
  let answer = Answer {
    let own: CellBatch = try batch(pointer)
    defer { waitingCount = own.waitingCount }
    return try own.next(adding: bytes(json, length))
  }
  answer.pointee.waiting = waitingCount
  return answer
}

@_cdecl("galley_finish")
public func finish(_ pointer: OpaquePointer?) -> UnsafeMutablePointer<GalleyAnswer> {
  Answer { try batch(pointer).finish() }
}

@_cdecl("galley_close_batch")
public func closeBatch(_ batch: OpaquePointer?) {
  if let batch { holdingOffForks { Unmanaged<CellBatch>.fromOpaque(UnsafeRawPointer(batch)).release() } }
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

private func batch(_ batch: OpaquePointer?) throws -> CellBatch {
  guard let batch else { throw GalleyError(.invalidValue, "the batch is NULL") }
  return Unmanaged<CellBatch>.fromOpaque(UnsafeRawPointer(batch)).takeUnretainedValue()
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
