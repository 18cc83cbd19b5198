import ColorShim

/// The colour space that a photo says it is in.
enum ColorProfile {
  case icc([UInt8])
  case adobeRGB

  /// Returns the transform from this profile to sRGB, or nil for a profile that is broken, does not suit the pixels, or
  /// is itself sRGB.
  func transform(for pixels: [UInt8], areInks: Bool, name: String) throws -> ColorTransform? {
    guard galley_color_load() else {
      throw GalleyError(
        .unavailable, "\(name) has a colour profile, which needs Little CMS; on Debian, install liblcms2-2")
    }
    let opened: OpaquePointer?
    switch self {
    case .adobeRGB:
      opened = areInks ? nil : galley_color_open(nil, 0, GalleyChannelsRGB)
    case .icc(let bytes):
      let isGray: Bool = bytes.dropFirst(16).starts(with: "GRAY".utf8)
      guard !isGray || ColorProfile.isGray(pixels) else { return nil }
      opened = galley_color_open(
        bytes, UInt32(clamping: bytes.count),
        areInks ? GalleyChannelsCMYK : isGray ? GalleyChannelsGray : GalleyChannelsRGB)
    }
    guard let transform = opened.map(ColorTransform.init) else { return nil }
    return areInks || !ColorProfile.changesNothing(transform) ? transform : nil
  }

  private static func isGray(_ pixels: [UInt8]) -> Bool {
    stride(from: 0, to: pixels.count, by: 4).allSatisfy { (start: Int) -> Bool in
      let red: UInt8 = pixels[start]
      return red == pixels[start &+ 1] && red == pixels[start &+ 2]
    }
  }

  /// Whether a transform leaves colours nearly as they are. There are many profiles of sRGB, each a little off, and
  /// converting from them would only add noise.
  private static func changesNothing(_ transform: ColorTransform) -> Bool {
    let levels: [UInt8] = [32, 64, 128, 192, 224]
    let grays: [UInt8] = (0...255).flatMap { [$0, $0, $0, 255] }
    let probe: [UInt8] =
      grays + levels.flatMap { red in levels.flatMap { green in levels.flatMap { [red, green, $0, 255] } } }
    var converted: [UInt8] = probe
    transform.convert(&converted)
    // A grey profile reads only the first byte, and so gives grey for every colour.
    let count: Int = isGray(converted) ? grays.count : probe.count
    return zip(probe, converted).prefix(count).allSatisfy { abs(Int($0) - Int($1)) <= 2 }
  }
}

/// Takes pixels of four bytes to sRGB. Little CMS changes nothing in a transform that it uses, so threads can share
/// one.
final class ColorTransform: @unchecked Sendable {
  private let pointer: OpaquePointer

  fileprivate init(_ pointer: OpaquePointer) { self.pointer = pointer }

  deinit { galley_color_close(pointer) }

  func convert(_ pixels: inout [UInt8]) { galley_color_convert(pointer, &pixels, UInt32(pixels.count / 4)) }
}
