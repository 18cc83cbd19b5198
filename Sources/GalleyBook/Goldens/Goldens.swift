import GalleyPlatform

/// What a check found for one golden.
package struct GoldenResult: Sendable {
  package enum Outcome: Sendable {
    case matched, recorded, missing
    /// The image differs from its golden, in the way that the string describes.
    case changed(String)
  }

  package var name: String
  package var outcome: Outcome
  package var cause: FailureCause?
  /// A failure's image, with why it could not be kept in the folder.
  package var unkept: (png: [UInt8], reason: String)?

  package var problem: String? {
    switch outcome {
    case .matched, .recorded: nil
    case .missing: FailureCause.missing.description
    case .changed(let description): description
    }
  }
}

/// A folder of golden images. What fails is kept in its `.failures`, to be shown and accepted without rendering.
package struct Goldens: Sendable {
  /// The most pixels of an image whose difference is shown, since that holds several copies of the image.
  package static let mostPixelsCompared: Int = 25_000_000

  package let folder: String
  package var mode: RecordMode
  package var tolerance: Tolerance
  /// Who draws these goldens, in a folder that others may share.
  package var owner: String?

  package init(folder: String, mode: RecordMode = .never, tolerance: Tolerance = .exact) {
    self.folder = folder
    self.mode = mode
    self.tolerance = tolerance
  }

  package var failuresFolder: String { folder + "/.failures" }

  package func path(of name: String) -> String { "\(folder)/\(name).png" }
  package func failurePath(of name: String) -> String { "\(failuresFolder)/\(name).png" }
  private func sourcePath(of name: String) -> String { "\(failuresFolder)/\(name).source" }

  /// Draws a request, compares it with the golden of `name`, and records as `mode` says. `source` says what the image
  /// was drawn from, and is kept with a failure for whoever accepts it.
  package func check(
    _ request: @autoclosure () throws -> RenderRequest, named name: String, renderer: Renderer,
    source: () -> [UInt8]? = { nil }
  ) throws -> GoldenResult {
    try tolerance.share.checked(in: 0...1, key: "tolerance.share")
    try Double(tolerance.channel).checked(in: 0...255, key: "tolerance.channel")
    // The earlier failure is forgotten first, so that a request that throws leaves no old image to accept.
    forgetFailure(name)
    let request: RenderRequest = try request()
    let drawing: Drawing = try renderer.drawing(for: request)
    let bitmap: Bitmap = try renderer.render(drawing, scale: request.scale)
    let file: [UInt8]? =
      FileManager.default.fileExists(atPath: path(of: name)) ? try Files.read(path(of: name), isOutput: true) : nil
    let golden: Result<Image, any Error>? = file.map { file in
      Result { try Image(file: file, name: "the golden", mostPixels: Limits.pixelsOut) }
    }
    // A missing codec is a fault of this machine, and must not be reported as a golden that has changed.
    if case .failure(let error as GalleyError) = golden, error.kind == .unavailable { throw error }
    var difference: PixelDifference?
    if case .success(let image) = golden {
      if bitmap.hasPixels(of: image) {
        // The golden of a cell that has moved to another document gets the new owner, or the old document would prune
        // it.
        let former: String? = mode == .never || owner == nil ? nil : file.flatMap(GoldenRecord.init)?.owner
        if former == nil || former == owner { return GoldenResult(name: name, outcome: .matched) }
        try Files.create(record(of: drawing, scale: request.scale).png(of: bitmap), at: path(of: name))
        return GoldenResult(name: name, outcome: .matched)
      }
      let isComparable: Bool =
        tolerance != .exact
        || image.width * image.height + bitmap.width * bitmap.height <= 2 * Goldens.mostPixelsCompared
      if isComparable {
        difference = PixelDifference(expected: Bitmap(image), actual: bitmap, threshold: tolerance.channel)
      }
      if mode != .all, difference?.isWithin(share: tolerance.share) == true {
        return GoldenResult(name: name, outcome: .matched)
      }
    }

    let record: GoldenRecord = record(of: drawing, scale: request.scale)
    let png: [UInt8] = try record.png(of: bitmap)
    if mode == .all || mode == .failed || (mode == .missing && file == nil) {
      try Files.create(png, at: path(of: name))
      return GoldenResult(name: name, outcome: .recorded)
    }
    var result = GoldenResult(name: name, outcome: .missing, cause: cause(of: name, drawnAs: png))
    if case .failure(let error) = golden {
      result.outcome = .changed("\(error)")
    } else if let file {
      result.outcome = .changed(
        difference.map { record.describeChange(from: GoldenRecord(inPNG: file), pixels: $0) }
          ?? "the pixels differ, in an image too large to say where")
    }
    // A folder that cannot be written must not hide what the check found.
    do {
      if let source = source() { try Files.create(source, at: sourcePath(of: name)) }
      try Files.create(png, at: failurePath(of: name))
      try Files.write(Array("*\n".utf8), to: failuresFolder + "/.gitignore")
    } catch {
      result.unkept = (png, "\(error)")
    }
    return result
  }

  private func record(of drawing: Drawing, scale: Double) -> GoldenRecord {
    var record = GoldenRecord(drawing, scale: scale)
    record.owner = owner
    return record
  }

  /// The names of the images that failed their last check.
  package func failures() throws -> [String] { try Goldens.images(in: failuresFolder) }

  package func failure(_ name: String) throws -> (png: [UInt8], owner: String?, source: [UInt8]?) {
    let png: [UInt8] = try Files.read(failurePath(of: name), isOutput: true)
    return (png, GoldenRecord(inPNG: png)?.owner, try? Files.read(sourcePath(of: name), isOutput: true))
  }

  /// Why the golden of `name` is not the image in `png`, where that may be why others fail too.
  package func cause(of name: String, drawnAs png: [UInt8]) -> FailureCause? {
    guard FileManager.default.fileExists(atPath: path(of: name)) else { return .missing }
    return GoldenRecord(inPNG: png)?.cause(
      since: (try? Files.read(path(of: name), isOutput: true)).flatMap(GoldenRecord.init))
  }

  package func forgetFailure(_ name: String) {
    if Files.remove(failurePath(of: name)) { Files.remove(sourcePath(of: name)) }
  }

  /// Makes a failure the golden.
  package func accept(_ name: String) throws {
    try Files.create(Files.read(failurePath(of: name), isOutput: true), at: path(of: name))
    forgetFailure(name)
  }

  /// The names of all goldens.
  package func names() throws -> [String] { try Goldens.images(in: folder).filter { !$0.hasPrefix(".failures/") } }

  /// Whose a golden is.
  package enum Claim {
    case own, another
    /// The golden names no owner, or a document that is gone.
    case nobody
    /// Galley did not record the golden.
    case foreign
  }

  package func claim(on name: String) -> Claim {
    guard let record = (try? Files.read(path(of: name), isOutput: true)).flatMap(GoldenRecord.init) else {
      return .foreign
    }
    guard let named = record.owner else { return .nobody }
    if named == owner { return .own }
    let isGone: Bool =
      named.hasPrefix("document:") && (try? FileStamp(of: "\(folder)/\(named.dropFirst("document:".count))")) == nil
    return isGone ? .nobody : .another
  }

  /// Deletes a golden.
  package func prune(_ name: String) throws {
    forgetFailure(name)
    guard Files.remove(path(of: name)) else { throw Files.failure("delete", path(of: name)) }
  }

  /// Deletes what killed runs have left beside the goldens of `names`.
  package func removeDrafts(beside names: [String]) {
    for path in Set(names.flatMap { [Files.folder(of: path(of: $0)), Files.folder(of: failurePath(of: $0))] }) {
      FileDraft.removeAbandoned(in: path)
    }
  }

  private static func images(in folder: String) throws -> [String] {
    try Files.isFolder(folder)
      ? Files.contents(of: folder).filter { $0.hasSuffix(".png") }.map { String($0.dropLast(4)) } : []
  }
}
