import CSPNG
import CTurboJPEG
import CWebP

/// The libraries for pictures' files. Writing a PNG needs none of them.
enum Codecs {
  static let png: LoadedLibrary<PNGLibrary> = LoadedLibrary(
    galley_load_PNGLibrary()?.pointee, need: "reading a PNG needs libspng", package: "libspng0")
  static let jpeg: LoadedLibrary<JPEGLibrary> = LoadedLibrary(
    galley_load_JPEGLibrary()?.pointee, need: "a JPEG needs TurboJPEG", package: "libturbojpeg0")
  static let webP: LoadedLibrary<WebPLibrary> = LoadedLibrary(
    galley_load_WebPLibrary()?.pointee, need: "a WebP needs libwebp", package: "libwebp7")
}

extension PNGLibrary {
  func reason(for status: Int32) -> String { spng_strerror(status).map { String(cString: $0) } ?? "" }
}

extension JPEGLibrary {
  func lastFault(of handle: tjhandle?) -> String { tjGetErrorStr2(handle).map { String(cString: $0) } ?? "" }
}

extension WebPLibrary {
  /// Returns what the header of a WebP file says, or nil if it cannot be read.
  func features(of file: [UInt8]) -> WebPBitstreamFeatures? {
    var features = WebPBitstreamFeatures()
    return WebPGetFeaturesInternal(file, file.count, &features, WEBP_DECODER_ABI_VERSION) == VP8_STATUS_OK
      ? features : nil
  }
}
