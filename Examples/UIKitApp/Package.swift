// swift-tools-version: 6.2
import PackageDescription

func galley(_ product: String) -> Target.Dependency { .product(name: product, package: "Galley") }

// The files in App are those that Xcode builds. Sources/Stories/AppFiles.txt brings them into that target.
let package = Package(
  name: "UIKitApp",
  dependencies: [.package(name: "Galley", path: "../..")],
  targets: [
    .target(
      name: "Stories", dependencies: [galley("GalleyUIKit"), galley("GalleyBook")],
      plugins: [.plugin(name: "GalleyAppFiles", package: "Galley")]),
    .executableTarget(name: "book", dependencies: ["Stories", galley("GalleyCommands")]),
    .testTarget(name: "AppTests", dependencies: ["Stories", galley("GalleyTesting")]),
  ]
)
