/// The objects of a PDF, which go out as they are made. It keeps only where each one is.
final class PDFFile {
  /// An object's number.
  struct Reference: Hashable {
    let number: Int
  }

  /// The fewest bytes of a stream that is deflated. A shorter one, such as a QR code, is slow to deflate for its size,
  /// and saves about what naming the filter takes.
  private static let shortestDeflated: Int = 256

  private let output: ([UInt8]) throws -> Void
  /// The bytes that have not been sent yet. The header's second line tells programs that the file is binary.
  private var pending: Code = "%PDF-1.7\n%âãÏÓ\n"
  private var sentCount: Int = 0
  private var offsets: [Int] = []

  init(output: @escaping ([UInt8]) throws -> Void) { self.output = output }

  /// Reserves a number for an object, which must be written before the file ends.
  func reserve() -> Reference {
    offsets.append(0)
    return Reference(number: offsets.count)
  }

  @discardableResult
  func add(_ body: Code, as reserved: Reference? = nil) -> Reference {
    let reference: Reference = reserved ?? reserve()
    offsets[reference.number - 1] = sentCount + pending.bytes.count
    pending += "\(reference.number) 0 obj\n\(body)\nendobj\n"
    return reference
  }

  /// Adds a stream with `entries` in its dictionary. With a `filter`, the bytes are already encoded.
  func addStream(_ entries: Code = "", _ bytes: [UInt8], filter: Code? = nil) -> Reference {
    if filter == nil && bytes.count >= PDFFile.shortestDeflated {
      return addStream(entries, Deflater.compressed(bytes[...]), filter: "FlateDecode")
    }
    let encoding: Code = filter.map { "/Filter/\($0)" } ?? ""
    return add("<<\(entries)\(encoding)/Length \(bytes.count)>>\nstream\n\(Code(bytes: bytes))\nendstream")
  }

  func flush(ifOver count: Int = 0) throws {
    guard pending.bytes.count > count else { return }
    sentCount += pending.bytes.count
    try output(exchange(&pending, with: Code()).bytes)
  }

  func finish(root: Reference) throws {
    let start: Int = sentCount + pending.bytes.count
    pending += "xref\n0 \(offsets.count + 1)\n0000000000 65535 f \n"
    for offset in offsets {
      let digits: Code = "\(offset)"
      pending +=
        "\(Code(bytes: repeatElement(UInt8(ascii: "0"), count: max(10 - digits.bytes.count, 0))))\(digits) 00000 n \n"
      try flush(ifOver: 1 << 16)
    }
    pending += "trailer\n<</Size \(offsets.count + 1)/Root \(root)>>\nstartxref\n\(start)\n%%EOF\n"
    try flush()
  }
}
