// swift-tools-version: 6.2
import PackageDescription

let wholeModule: [String] = ["-whole-module-optimization", "-disable-batch-mode", "-num-threads", "2"]
/// The checkout of a dependency is never edited, so it gains nothing by being compiled file by file, which takes a
/// sixth longer. The compiler remarks, for each target, that it does not compile incrementally.
let isCheckout: Bool = Context.packageDirectory.split(separator: "/").dropLast().last == "checkouts"
let common: [SwiftSetting] =
  [.treatAllWarnings(as: .error)] + (isCheckout ? [.unsafeFlags(wholeModule, .when(configuration: .debug))] : [])

/// For the loops over pixels, which would be most of a user's `swift test` unless they were optimised. Their assertions
/// stay on. As a whole module, the calls of one file are inlined in another.
let optimisedInDebug: [SwiftSetting] = [
  .unsafeFlags(["-O", "-assert-config", "Debug"] + wholeModule, .when(configuration: .debug))
]
/// For the stages, whose inner loops would check each access to a context's buffers. Debug builds check them all.
let exclusiveUnchecked: [SwiftSetting] = [
  .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))
]
/// For code that runs once for a command or a page. Optimising it takes several times as long as compiling it.
let neverOptimised: [SwiftSetting] = [.unsafeFlags(["-Onone"], .when(configuration: .release))]

func swift(
  _ name: String, on dependencies: [Target.Dependency], embedding files: [String] = [], _ settings: [SwiftSetting] = []
) -> Target {
  .target(
    name: name, dependencies: dependencies, resources: files.map { .embedInCode($0) }, swiftSettings: common + settings)
}

func system(_ name: String, pkgConfig: String?, apt: String) -> Target {
  .systemLibrary(name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt])])
}

let package = Package(
  name: "Galley",
  products: [
    .library(name: "GalleyCell", targets: ["GalleyCell"]),
    .library(name: "Galley", targets: ["Galley"]),
    .library(name: "GalleyScreens", targets: ["GalleyScreens"]),
    .library(name: "GalleyVector", targets: ["GalleyVector"]),
    .library(name: "GalleyUIKit", targets: ["GalleyUIKit"]),
    .library(name: "GalleyBook", targets: ["GalleyBook"]),
    .library(name: "GalleyTesting", targets: ["GalleyTesting"]),
    .library(name: "GalleyCommands", targets: ["GalleyCommands"]),
    .library(name: "GalleyC", type: .static, targets: ["GalleyC"]),
    .executable(name: "galley", targets: ["GalleyCLI"]),
    .plugin(name: "GalleyAppFiles", targets: ["GalleyAppFiles"]),
  ],
  traits: [
    .trait(name: "CJK", description: "Embeds Noto Sans CJK (40 MB) for Chinese, Japanese and Korean."),
    .trait(name: "Emoji", description: "Embeds Noto Color Emoji (12 MB)."),
    // SwiftPM passes two traits to the compiler in a random order, and builds everything again when that changes.
    .trait(name: "AllFonts", description: "Embeds both. It is the default."),
    .default(enabledTraits: ["AllFonts"]),
  ],
  targets: [
    system("CFreeType", pkgConfig: "freetype2", apt: "libfreetype-dev"),
    .systemLibrary(name: "CGalley", path: "Sources/System/CGalley"),
    system("CHarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev"),
    system("CICU", pkgConfig: "icu-uc", apt: "libicu-dev"),
    system("CISAL", pkgConfig: "libisal", apt: "libisal-dev"),
    system("CMalloc", pkgConfig: nil, apt: "libc6-dev"),
    system("CMicroHTTPD", pkgConfig: nil, apt: "libmicrohttpd-dev"),
    system("CSPNG", pkgConfig: nil, apt: "libspng-dev"),
    system("CTurboJPEG", pkgConfig: nil, apt: "libturbojpeg0-dev"),
    system("CWebP", pkgConfig: nil, apt: "libwebp-dev"),
    system("CZlib", pkgConfig: "zlib", apt: "zlib1g-dev"),
    .target(name: "BarcodeShim", dependencies: ["LoaderShim"], path: "Sources/System/BarcodeShim"),
    .target(name: "ColorShim", dependencies: ["LoaderShim"], path: "Sources/System/ColorShim"),
    .target(name: "CSVShim", dependencies: ["LoaderShim"], path: "Sources/System/CSVShim"),
    .target(name: "ForkShim", path: "Sources/System/ForkShim"),
    .target(name: "GIFShim", dependencies: ["LoaderShim"], path: "Sources/System/GIFShim"),
    .target(name: "HTTPShim", dependencies: ["CMicroHTTPD", "LoaderShim"], path: "Sources/System/HTTPShim"),
    .target(name: "ICUShim", dependencies: ["CICU", "LoaderShim"], path: "Sources/System/ICUShim"),
    .target(name: "LoaderShim", path: "Sources/System/LoaderShim"),
    .target(name: "MarkupShim", dependencies: ["LoaderShim"], path: "Sources/System/MarkupShim"),
    .target(name: "PixelKernels", path: "Sources/System/PixelKernels", cSettings: [.unsafeFlags(["-O2"])]),
    .target(name: "StackShim", path: "Sources/System/StackShim"),
    .target(name: "VariantShim", path: "Sources/System/VariantShim"),
    .target(
      name: "BundledFonts", path: "Fonts", exclude: ["Files", "Licenses", "README.md"],
      cSettings: [
        .define("GALLEY_CJK", .when(traits: ["CJK", "AllFonts"])),
        .define("GALLEY_EMOJI", .when(traits: ["Emoji", "AllFonts"])),
      ]),

    // The cell.
    swift("GalleyPlatform", on: []),
    swift("GalleyModel", on: ["GalleyPlatform", "ICUShim", "LoaderShim", "StackShim"]),
    swift("GalleyText", on: ["GalleyModel", "BundledFonts", "CFreeType", "CHarfBuzz"], exclusiveUnchecked),
    swift("GalleyDrawing", on: ["GalleyText"]),
    swift("GalleyPixels", on: ["GalleyModel", "PixelKernels"], optimisedInDebug + exclusiveUnchecked),
    swift(
      "GalleyCodecs",
      on: [
        "GalleyPixels", "BundledFonts", "CHarfBuzz", "CISAL", "ColorShim", "CSPNG", "CTurboJPEG", "CWebP", "CZlib",
        "GIFShim",
      ]),
    swift("GalleyRaster", on: ["GalleyCodecs", "GalleyDrawing"], exclusiveUnchecked),
    swift("GalleyCell", on: ["GalleyRaster"]),

    // What feeds it.
    swift("GalleyJSON", on: ["GalleyModel"]),
    swift("GalleyAssets", on: ["GalleyCodecs", "GalleyJSON"]),
    swift("GalleyMarkup", on: ["GalleyAssets", "MarkupShim"]),
    swift("GalleyStrings", on: ["GalleyMarkup"]),
    swift("GalleyDocumentModel", on: ["GalleyStrings", "CSVShim"]),
    swift("GalleyDecorators", on: ["GalleyCell", "GalleyStrings"]),
    swift("GalleyViews", on: ["BarcodeShim", "GalleyCell"]),
    swift("GalleyDocuments", on: ["GalleyDecorators", "GalleyDocumentModel", "GalleyViews"]),
    swift("Galley", on: ["GalleyDocuments"], neverOptimised),

    // What stands on those.
    swift("GalleyScreens", on: ["Galley"]),
    swift("GalleyVectorFiles", on: ["GalleyCell"]),
    swift("GalleyVector", on: ["Galley", "GalleyVectorFiles"]),
    swift("GalleyAudit", on: ["GalleyCell", "GalleyStrings"]),
    swift(
      "GalleyBook", on: ["Galley", "GalleyAudit"],
      embedding: ["base.css", "catalog.css", "catalog.js", "live.js", "report.css", "report.js"].map {
        "Pages/Resources/\($0)"
      },
      neverOptimised),
    swift("GalleyTesting", on: ["GalleyBook"]),
    swift("UIKitEnvironment", on: ["Galley", "VariantShim"]),
    swift("GalleyUIKit", on: ["GalleyBook", "UIKitEnvironment"]),
    swift("GalleyConsole", on: ["GalleyModel"], neverOptimised),
    swift("GalleyBatch", on: ["GalleyAudit", "GalleyConsole", "GalleyDocuments", "GalleyVectorFiles"]),
    swift("GalleyCommands", on: ["CMalloc", "GalleyBatch", "GalleyBook", "HTTPShim"], neverOptimised),
    swift("GalleyC", on: ["CGalley", "ForkShim", "GalleyCommands"]),
    .executableTarget(name: "GalleyCLI", dependencies: ["GalleyCommands"], swiftSettings: common),
    .executableTarget(name: "GalleyAppFileTool", swiftSettings: common),
    .plugin(name: "GalleyAppFiles", capability: .buildTool(), dependencies: ["GalleyAppFileTool"]),

    // This project's own stories, benchmark and tests.
    swift("Showcase", on: ["GalleyBook", "GalleyScreens"], embedding: ["Resources/strings.json"]),
    .executableTarget(name: "ShowcaseBook", dependencies: ["GalleyCommands", "Showcase"], swiftSettings: common),
    .executableTarget(
      name: "GalleyBenchmark", dependencies: ["GalleyBook", "GalleyScreens"], path: "benchmarks/Driver",
      swiftSettings: common),
    .testTarget(name: "GalleyUIKitTests", dependencies: ["GalleyAppFileTool", "GalleyUIKit"], swiftSettings: common),
    .testTarget(
      name: "GalleyTests",
      dependencies: ["CFreeType", "CHarfBuzz", "GalleyCLI", "GalleyTesting", "GalleyVector", "Showcase"],
      exclude: ["Fixtures", "Screens/__Goldens__"],
      swiftSettings: common),
  ],
  cLanguageStandard: .c2x
)

// SwiftPM compiles a target again only when one that it names has changed, though it also has the layouts of types from
// further down. So each target names all that are below it. They are listed from the bottom, and so one pass does.
for target in package.targets where target.type != .system {
  var names: [String] = []
  for case .byNameItem(let name, _) in target.dependencies {
    for case .byNameItem(let lower, _) in package.targets.first(where: { $0.name == name })?.dependencies ?? [] {
      if !names.contains(lower) { names.append(lower) }
    }
    if !names.contains(name) { names.append(name) }
  }
  target.dependencies = names.map { .byName(name: $0) }
}
