/// Gives the images that views name by URL. Put one in `Traits.imageLoader`.
public protocol ImageLoader: Sendable {
  /// The image at `url`. Layout blocks its thread meanwhile, so a layout on the main actor cannot use a loader that
  /// needs it.
  ///
  /// - Throws: Whatever stops the image from loading. Layout passes a `GalleyError` on, and turns any other error into
  ///   one.
  func image(at url: String) async throws -> Image
  /// How long a layout waits for one image, 10 seconds by default.
  var timeout: Duration { get }
}

extension ImageLoader {
  /// By default, a layout waits 10 seconds for one image.
  public var timeout: Duration { .seconds(10) }
}

extension Traits {
  /// The loader of the images that views name by URL. Copies of these traits share the images that it has given.
  public var imageLoader: (any ImageLoader)? {
    get { extras[.imageLoader]?.loader }
    set { extras[.imageLoader] = newValue.map(LoadedImages.init) }
  }

  func image(at url: String) throws -> Image {
    guard let images = extras[.imageLoader] else {
      throw GalleyError(.unavailable, key: "imageLoader", "the traits have no loader for \(url)")
    }
    return try images.image(at: url)
  }
}

extension TraitKey<LoadedImages> {
  fileprivate static var imageLoader: Self { Self("imageLoader") }
}

/// Waits for an `ImageLoader` on behalf of layout, and caches the images that it gives.
private final class LoadedImages: HashedByIdentity, Sendable {
  let loader: any ImageLoader
  private let images = ImageCache<String>()

  init(loader: any ImageLoader) { self.loader = loader }

  func image(at url: String) throws -> Image {
    try images.image(named: url) {
      try Waiting.result(within: loader.timeout, failure: "the image at \(url) had not loaded") {
        do { return try await self.loader.image(at: url) } catch let error where !(error is GalleyError) {
          throw GalleyError(.file, key: "url", "cannot load \(url): \(error)")
        }
      }
    }
  }
}
