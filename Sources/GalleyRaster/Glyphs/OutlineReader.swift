import CFreeType

/// Spells a FreeType outline out as segments.
final class OutlineReader {
  private var segments: [Drawing.PathSegment] = []

  /// Returns the segments of `outline`, which is in 1/65,536 em with y upwards, in ems with y downwards.
  static func segments(of outline: inout FT_Outline) -> [Drawing.PathSegment] {
    var functions = FT_Outline_Funcs(
      move_to: { to, reader in OutlineReader.add(.move(to: Point(to)), to: reader) },
      line_to: { to, reader in OutlineReader.add(.line(to: Point(to)), to: reader) },
      conic_to: { control, to, reader in
        OutlineReader.add(.quadratic(to: Point(to), control: Point(control)), to: reader)
      },
      cubic_to: { first, second, to, reader in
        OutlineReader.add(.cubic(to: Point(to), control1: Point(first), control2: Point(second)), to: reader)
      }, shift: 0, delta: 0)
    let reader = OutlineReader()
    FT_Outline_Decompose(&outline, &functions, Unmanaged.passUnretained(reader).toOpaque())
    return reader.segments.isEmpty ? [] : reader.segments + [.close]
  }

  private static func add(_ segment: Drawing.PathSegment, to address: UnsafeMutableRawPointer?) -> Int32 {
    guard let reader = address.map({ Unmanaged<OutlineReader>.fromOpaque($0).takeUnretainedValue() }) else { return 1 }
    if case .move = segment, !reader.segments.isEmpty { reader.segments.append(.close) }
    reader.segments.append(segment)
    return 0
  }
}

extension Point {
  fileprivate init(_ vector: UnsafePointer<FT_Vector>?) {
    self.init(x: Length(raw: vector?.pointee.x ?? 0).points, y: Length(raw: -(vector?.pointee.y ?? 0)).points)
  }
}
