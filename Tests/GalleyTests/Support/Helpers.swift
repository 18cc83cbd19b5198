import CFreeType
import Foundation
import GalleyBook
import Testing

let packageFolder: String = Book.packageFolder(of: #filePath) ?? "."
let prose: String =
  "Seven quiet otters drift past the old mill twice a day, and nobody in the village knows where they go"
let plainRenderer = Renderer(options: Renderer.Options(usesFastPaths: false))

/// A sanitizer or an emulator reserves far more addresses than it uses, so those run without the cap.
let memoryCap: String = ProcessInfo.processInfo.environment["GALLEY_NO_MEMORY_CAP"] == nil ? "ulimit -v 1048576;" : ""

/// Fonts that `make test` installs from Debian's packages.
enum SystemFont {
  static let garamond: String = "/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Regular.otf"
  static let roboto: String = "/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-Regular.ttf"
  static let firaCode: String = "/usr/share/fonts/truetype/firacode/FiraCode-Regular.ttf"
  static let firaCodeWOFF2: String = "/usr/share/fonts-firacode/woff2/FiraCode-Regular.woff2"

  /// Whether FreeType reads the font. Where it does not, as conda-forge's reads no WOFF2, the error must say why.
  static func isRead(_ path: String) -> Bool {
    if galley_freetype_reads_woff2() || path != firaCodeWOFF2 { return true }
    let error: GalleyError? = #expect(throws: GalleyError.self) { try FontLibrary(paths: [path]) }
    #expect(error?.message.contains("Brotli") == true)
    return false
  }
}

func bundled(_ file: String) -> String { "\(packageFolder)/Fonts/Files/\(file)" }
func fixture(_ file: String) -> String { "\(packageFolder)/Tests/GalleyTests/Fixtures/\(file)" }

func layOut(
  _ text: some TextContent, width: Double? = nil, height: Double? = nil, _ fitting: TextFitting = TextFitting(),
  traits: Traits = Traits(), renderer: Renderer = .shared
) throws -> TextLayout {
  try renderer.prepare(text, traits: traits).layout(width: width, height: height, fitting: fitting)
}

func width(of text: some TextContent) throws -> Double { try layOut(text).lines[0].width }

/// On white, at its natural width.
func draw(_ text: some TextContent, inset: Double = 0, background: Color = .white, renderer: Renderer = .shared) throws
  -> Bitmap
{
  try AttributedCell(decorator: PlainDecorator(text, background: background, insets: Insets(inset))).render(
    width: nil, renderer: renderer)
}

func isClose(_ a: Double, _ b: Double, within tolerance: Double = 0.01) -> Bool { abs(a - b) <= tolerance }

/// The error that `body` throws.
func failure(_ body: () throws -> Any) -> GalleyError? {
  do {
    _ = try body()
    return nil
  } catch {
    return error as? GalleyError
  }
}

extension TextLayout {
  var texts: [String] { lines.map(text(of:)) }
  var allGlyphs: [Glyph] { lines.flatMap(glyphs(in:)) }
  var ids: [Int] { allGlyphs.map(\.id) }

  /// The glyphs of the first place where `part` occurs.
  func glyphs(of part: String) -> [Glyph] {
    let bytes: Range<Int> = text.range(of: part).map(text.bytes(of:)) ?? 0..<0
    return allGlyphs.filter { $0.cluster.map(bytes.contains) ?? false }
  }
}

extension Drawing {
  var boxes: [Box] { items.compactMap { if case .box(let box) = $0 { box } else { nil } } }
}

extension Bitmap {
  func places(where test: (RGBA) -> Bool) -> [(x: Int, y: Int)] {
    let bytes: [UInt8] = rgbaBytes
    return (0..<width * height).filter {
      test(RGBA(red: bytes[4 * $0], green: bytes[4 * $0 + 1], blue: bytes[4 * $0 + 2], alpha: bytes[4 * $0 + 3]))
    }.map { ($0 % width, $0 / width) }
  }

  /// The box around the pixels that pass `test`, in points at scale 2.
  func bounds(where test: (RGBA) -> Bool) -> Rect? {
    places(where: test).map { Rect(x: Double($0.x) / 2, y: Double($0.y) / 2, width: 0.5, height: 0.5) }.union
  }

  /// The amount of ink on white, in pixels.
  var darkness: Double {
    let bytes: [UInt8] = rgbaBytes
    return Double(stride(from: 1, to: bytes.count, by: 4).reduce(0) { $0 + 255 - Int(bytes[$1]) }) / 255
  }
}

extension RGBA {
  var isRed: Bool { red > 200 && green < 80 && blue < 80 }
  var isBlue: Bool { blue > 200 && green < 80 && red < 80 }
  var isInk: Bool { min(red, green, blue) < 240 }
  var isColorful: Bool { max(red, green, blue) - min(red, green, blue) > 60 }
}

extension Color {
  static let pureRed = Color("#f00")
  static let pureBlue = Color("#00f")
}

/// A folder that is deleted with its last reference.
final class Scratch: Sendable {
  let path: String = NSTemporaryDirectory() + "galley-" + UUID().uuidString

  init() throws { try Files.makeFolder(path) }
  deinit { try? FileManager.default.removeItem(atPath: path) }

  @discardableResult
  func write(_ name: String, _ bytes: some Sequence<UInt8>) throws -> String {
    try Files.makeFolder(Files.folder(of: "\(path)/\(name)"))
    try Files.write(Array(bytes), to: "\(path)/\(name)")
    return "\(path)/\(name)"
  }

  func has(_ name: String) -> Bool { FileManager.default.fileExists(atPath: "\(path)/\(name)") }

  /// Runs a shell line in the folder, with the `galley` that was built for the tests on the path.
  func shell(_ line: String) throws -> (status: Int32, output: String, errors: String) {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    // A command that a test runs in this process leaves SIGPIPE ignored, which children would inherit.
    process.arguments = ["--default-signal", "/bin/bash", "-o", "pipefail", "-c", "(\(line)) >.out 2>.err"]
    process.currentDirectoryURL = URL(fileURLWithPath: path)
    process.environment = ["PATH": Files.folder(of: try Files.resolved("/proc/self/exe")) + ":/usr/bin:/bin"]
    try process.run()
    process.waitUntilExit()
    let texts: [String] = try [".out", ".err"].map { String(decoding: try Files.read("\(path)/\($0)"), as: UTF8.self) }
    return (process.terminationStatus, texts[0], texts[1])
  }
}

extension AttributedText {
  var translationFaults: [TranslationFault] { annotations.compactMap { $0 as? TranslationFault } }
}
