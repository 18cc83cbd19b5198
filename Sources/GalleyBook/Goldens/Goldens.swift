import Dispatch
import FoundationEssentials

/// Which goldens a check writes. An image whose pixels are unchanged is never written again.
package enum RecordMode: String, CaseIterable, Sendable {
  /// Those that do not exist.
  case missing
  /// Those that do not exist or do not match.
  case failed
  /// Also those that match only within the tolerance.
  case all
  case never

  /// The mode that `GALLEY_RECORD` names, if it is set.
  package static func named(in environment: [String: String] = ProcessInfo.processInfo.environment) throws
    -> RecordMode?
  {
    guard let name = environment["GALLEY_RECORD"], !name.isEmpty else { return nil }
    return try withKey("GALLEY_RECORD") { try named(name) }
  }
}

/// How far an image may be from its golden.
public struct Tolerance: Hashable, Sendable {
  /// A pixel counts as different if a channel is off by more than this, out of 255.
  public var channel: Int
  /// The share of pixels, from 0 to 1, that may be different.
  public var share: Double

  /// Creates a tolerance.
  public init(channel: Int = 0, share: Double = 0) {
    self.channel = channel
    self.share = share
  }

  /// Every pixel must be the same.
  public static let exact = Tolerance()
}

/// One of several parts into which a set of goldens is divided, by a hash of their names.
package struct Shard: Sendable {
  private let index: Int
  private let count: Int

  /// Reads `2/8`.
  package init(_ text: String) throws {
    let parts: [Int?] = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
    guard parts.count == 2, let index = parts[0], let count = parts[1], index >= 1, index <= count else {
      throw GalleyError(.invalidValue, "expected a shard such as 2/8, not \(text.debugDescription)")
    }
    (self.index, self.count) = (index, count)
  }

  package func contains(_ name: String) -> Bool {
    let hash: UInt64 = name.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    return (hash ^ hash >> 32) % UInt64(count) == index - 1
  }
}

/// What a check found for one golden.
package struct GoldenResult: Sendable {
  package enum Outcome: Sendable {
    case matched, recorded, missing
    /// With what changed, in words.
    case changed(String)
  }

  package var name: String
  package var outcome: Outcome

  package var problem: String? {
    switch outcome {
    case .matched, .recorded: nil
    case .missing: "there is no golden"
    case .changed(let description): description
    }
  }
}

/// A folder of golden images. What fails is kept in its `.failures`, to be shown and accepted without rendering.
package struct Goldens: Sendable {
  package let folder: String
  package var mode: RecordMode
  package var tolerance: Tolerance

  package init(folder: String, mode: RecordMode = .never, tolerance: Tolerance = .exact) {
    self.folder = folder
    self.mode = mode
    self.tolerance = tolerance
  }

  package var failuresFolder: String { folder + "/.failures" }

  func path(of name: String) -> String { "\(folder)/\(name).png" }
  func failurePath(of name: String) -> String { "\(failuresFolder)/\(name).png" }

  package func check(_ request: RenderRequest, named name: String, renderer: Renderer) throws -> GoldenResult {
    try tolerance.share.checked(in: 0...1, key: "tolerance.share")
    try Double(tolerance.channel).checked(in: 0...255, key: "tolerance.channel")
    Files.remove(failurePath(of: name))
    let drawing: Drawing = try request.content.drawing(width: request.width, traits: request.traits, renderer: renderer)
    let bitmap: Bitmap = try renderer.render(drawing, scale: request.scale)
    let file: [UInt8]? = FileManager.default.fileExists(atPath: path(of: name)) ? try Files.read(path(of: name)) : nil
    let golden: Result<Image, any Error>? = file.map { file in
      Result { try Image(file: file, name: "the golden", mostPixels: Limits.pixelsOut) }
    }
    var difference: PixelDifference?
    if case .success(let image) = golden {
      if bitmap.hasPixels(of: image) { return GoldenResult(name: name, outcome: .matched) }
      difference = PixelDifference(expected: Bitmap(image), actual: bitmap, threshold: tolerance.channel)
      if mode != .all, difference?.isWithin(tolerance) == true { return GoldenResult(name: name, outcome: .matched) }
    }

    let record = GoldenRecord(drawing, scale: request.scale)
    let png: [UInt8] = try record.png(of: bitmap)
    if mode == .all || mode == .failed || (mode == .missing && file == nil) {
      try Goldens.write(png, to: path(of: name))
      return GoldenResult(name: name, outcome: .recorded)
    }
    // A folder that cannot be written must not hide what the check found.
    try? Goldens.write(png, to: failurePath(of: name))
    try? Files.write(Array("*\n".utf8), to: failuresFolder + "/.gitignore")
    if case .failure(let error) = golden { return GoldenResult(name: name, outcome: .changed("\(error)")) }
    guard let file, let difference else { return GoldenResult(name: name, outcome: .missing) }
    return GoldenResult(
      name: name, outcome: .changed(record.describeChange(from: GoldenRecord(inPNG: file), pixels: difference)))
  }

  /// Checks shots on every core. The results are in their order.
  package func check(_ shots: [Book.Shot], of book: Book, isParallel: Bool = true) -> [Result<GoldenResult, any Error>]
  {
    shots.map(isParallel: isParallel) { shot in
      Result {
        try withKey(shot.name) { try check(book.request(for: shot), named: shot.name, renderer: book.renderer) }
      }
    }
  }

  /// The names of the images that failed their last check.
  package func failures() throws -> [String] { try Goldens.images(in: failuresFolder) }

  /// Makes a failure the golden.
  package func accept(_ name: String) throws {
    try Goldens.write(Files.read(failurePath(of: name)), to: path(of: name))
    Files.remove(failurePath(of: name))
  }

  /// The names of all goldens.
  package func names() throws -> [String] { try Goldens.images(in: folder).filter { !$0.hasPrefix(".failures/") } }

  /// Deletes a golden. An image that Galley did not record is left, and false is returned.
  package func prune(_ name: String) throws -> Bool {
    guard GoldenRecord(inPNG: try Files.read(path(of: name))) != nil else { return false }
    Files.remove(failurePath(of: name))
    guard Files.remove(path(of: name)) else { throw Files.failure("delete", path(of: name)) }
    return true
  }

  private static func images(in folder: String) throws -> [String] {
    try Files.isFolder(folder)
      ? Files.contents(of: folder).filter { $0.hasSuffix(".png") }.map { String($0.dropLast(4)) } : []
  }

  private static func write(_ bytes: [UInt8], to path: String) throws {
    try Files.makeFolder(Files.folder(of: path))
    try Files.write(bytes, to: path)
  }
}

extension Array where Element: Sendable {
  package func map<Output: Sendable>(isParallel: Bool, _ transform: @Sendable (Element) -> Output) -> [Output] {
    guard isParallel else { return map(transform) }
    let outputs: Locked<[Output?]> = Locked([Output?](repeating: nil, count: count))
    DispatchQueue.concurrentPerform(iterations: count) { index in
      let output: Output = transform(self[index])
      outputs.withLock { $0[index] = output }
    }
    return outputs.withLock { $0.compactMap { $0 } }
  }
}
