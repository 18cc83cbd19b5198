// swift-tools-version: 6.2
import PackageDescription

let strict: [SwiftSetting] = [.treatAllWarnings(as: .error)]

func system(_ name: String, pkgConfig: String?, apt: String) -> Target {
  .systemLibrary(name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt])])
}

let package = Package(
  name: "Galley",
  products: [
    .library(name: "Galley", targets: ["Galley", "GalleyRaster", "GalleyText"]),
    .library(name: "GalleyScreens", targets: ["GalleyScreens"]),
    .library(name: "GalleyVector", targets: ["GalleyVector"]),
    .library(name: "GalleyUIKit", targets: ["GalleyUIKit"]),
    .library(name: "GalleyBook", targets: ["GalleyBook"]),
    .library(name: "GalleyTesting", targets: ["GalleyTesting"]),
    .library(name: "GalleyCommands", targets: ["GalleyCommands"]),
    .library(name: "GalleyC", type: .static, targets: ["GalleyC"]),
    .executable(name: "galley", targets: ["GalleyCLI"]),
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
    system("CMD4C", pkgConfig: nil, apt: "libmd4c-html0-dev"),
    system("CMicroHTTPD", pkgConfig: nil, apt: "libmicrohttpd-dev"),
    system("CSPNG", pkgConfig: nil, apt: "libspng-dev"),
    system("CTurboJPEG", pkgConfig: nil, apt: "libturbojpeg0-dev"),
    system("CWebP", pkgConfig: nil, apt: "libwebp-dev"),
    system("CZlib", pkgConfig: "zlib", apt: "zlib1g-dev"),
    .target(name: "ColorShim", dependencies: ["LoaderShim"], path: "Sources/System/ColorShim"),
    .target(name: "CSVShim", dependencies: ["LoaderShim"], path: "Sources/System/CSVShim"),
    .target(name: "ForkShim", path: "Sources/System/ForkShim"),
    .target(name: "GIFShim", dependencies: ["LoaderShim"], path: "Sources/System/GIFShim"),
    .target(name: "HTMLShim", dependencies: ["LoaderShim"], path: "Sources/System/HTMLShim"),
    .target(name: "HTTPShim", dependencies: ["CMicroHTTPD", "LoaderShim"], path: "Sources/System/HTTPShim"),
    .target(name: "ICUShim", dependencies: ["CICU", "LoaderShim"], path: "Sources/System/ICUShim"),
    .target(name: "LoaderShim", path: "Sources/System/LoaderShim"),
    .target(name: "PixelKernels", path: "Sources/System/PixelKernels"),
    .target(name: "StackShim", path: "Sources/System/StackShim"),
    .target(
      name: "BundledFonts", path: "Fonts", exclude: ["Files", "Licenses", "README.md"],
      cSettings: [
        .define("GALLEY_CJK", .when(traits: ["CJK", "AllFonts"])),
        .define("GALLEY_EMOJI", .when(traits: ["Emoji", "AllFonts"])),
      ]),

    .target(name: "GalleyPlatform", swiftSettings: strict),
    .target(
      name: "GalleyText",
      dependencies: ["GalleyPlatform", "BundledFonts", "CFreeType", "CHarfBuzz", "ICUShim", "LoaderShim", "StackShim"],
      swiftSettings: strict),
    .target(
      name: "GalleyRaster",
      dependencies: [
        "GalleyText", "CFreeType", "CISAL", "ColorShim", "CSPNG", "CTurboJPEG", "CWebP", "CZlib", "GIFShim",
        "LoaderShim", "PixelKernels",
      ],
      swiftSettings: strict),
    .target(
      name: "Galley",
      dependencies: ["GalleyRaster", "GalleyText", "CMD4C", "CSVShim", "HTMLShim", "ICUShim", "LoaderShim"],
      resources: [.embedInCode("Decorators/Resources/decorators.json")], swiftSettings: strict),
    .target(name: "GalleyScreens", dependencies: ["Galley"], swiftSettings: strict),
    .target(name: "GalleyVector", dependencies: ["Galley"], swiftSettings: strict),
    .target(
      name: "GalleyBook", dependencies: ["Galley"],
      resources: ["base.css", "catalog.css", "catalog.js", "live.js", "report.css", "report.js"].map {
        .embedInCode("Pages/Resources/\($0)")
      },
      swiftSettings: strict),
    .target(name: "UIKitEnvironment", dependencies: ["Galley"], swiftSettings: strict),
    .target(name: "GalleyUIKit", dependencies: ["GalleyBook", "UIKitEnvironment"], swiftSettings: strict),
    .target(name: "GalleyTesting", dependencies: ["GalleyBook"], swiftSettings: strict),
    .target(
      name: "GalleyCommands", dependencies: ["CMalloc", "GalleyBook", "GalleyVector", "HTTPShim"], swiftSettings: strict
    ),
    .target(name: "GalleyC", dependencies: ["CGalley", "ForkShim", "GalleyCommands"], swiftSettings: strict),
    .executableTarget(name: "GalleyCLI", dependencies: ["GalleyCommands"], swiftSettings: strict),
    .target(
      name: "Showcase", dependencies: ["GalleyBook", "GalleyScreens"],
      resources: [.embedInCode("Resources/strings.json")], swiftSettings: strict),
    .executableTarget(name: "ShowcaseBook", dependencies: ["GalleyCommands", "Showcase"], swiftSettings: strict),
    .executableTarget(
      name: "GalleyBenchmark", dependencies: ["GalleyBook", "GalleyScreens"], path: "benchmarks/Driver",
      swiftSettings: strict),
    .testTarget(name: "GalleyUIKitTests", dependencies: ["GalleyUIKit"], swiftSettings: strict),
    .testTarget(
      name: "GalleyTests",
      dependencies: ["CFreeType", "CHarfBuzz", "GalleyCLI", "GalleyTesting", "GalleyVector", "Showcase"],
      exclude: ["Fixtures", "Screens/__Goldens__"],
      swiftSettings: strict),
  ],
  cLanguageStandard: .c2x
)
