/// One `.imageset` folder, whose files are read when its image is asked for.
final class ImageSet: Sendable {
  private let files: ImageFolder
  /// The path of the set's folder, relative to the catalog's folder.
  let folder: String
  private let contents: AssetContents
  /// The mirror image of each file that has needed one, by the identifier of its pixels.
  private let mirrors: Locked<[Int: Image]> = Locked([:])

  init(files: ImageFolder, folder: String, contents: AssetContents) {
    self.files = files
    self.folder = folder
    self.contents = contents
  }

  var paths: [String] { contents.images.compactMap(\.filename).map { files.path(of: "\(folder)/\($0)") } }

  func image() throws -> Image {
    let all: [AssetContents.Entry] = contents.images.filter { $0.filename != nil }
    // A file for a scale replaces what Xcode would make of the PDF.
    let filled: [AssetContents.Entry] = all.filter { own in
      !own.isPDF || !all.contains { !$0.isPDF && $0.hasPlace(of: own) }
    }
    let locales: [LanguageTag?] = [nil] + Set(filled.compactMap(\.locale)).sorted { $0.text < $1.text }
    let groups: [RenditionGroup] = try locales.flatMap { locale in
      try self.groups(of: filled.filter { $0.locale == locale }, locale: locale)
    }
    guard !groups.isEmpty else { throw GalleyError(.corruptData, "\(folder) holds no image for an iPhone") }
    let image = Image(groups: groups)
    return contents.isTemplate(named: folder) ? image.template() : image
  }

  /// The files of one locale. As in Xcode, an image for one direction alone is mirrored for the other.
  private func groups(of entries: [AssetContents.Entry], locale: LanguageTag?) throws -> [RenditionGroup] {
    func renditions(_ direction: Direction?) throws -> [[Rendition]]? {
      let own: [AssetContents.Entry] = entries.filter { $0.direction == direction }
      let byLook: [[AssetContents.Entry]] = Look.allCases.map { AssetContents.best(of: own, for: $0) }
      return byLook[0].isEmpty ? nil : try byLook.map { try $0.map(rendition) }
    }
    let (fixed, left, right): ([[Rendition]]?, [[Rendition]]?, [[Rendition]]?) = try (
      renditions(nil), renditions(.leftToRight), renditions(.rightToLeft)
    )
    guard let usual = left ?? fixed ?? right.map(mirrored) else { return [] }
    let other: [[Rendition]]? = right ?? left.map(mirrored)
    return [RenditionGroup(byLook: usual, locale: locale)]
      + (other.map { [RenditionGroup(byLook: $0, locale: locale, direction: .rightToLeft)] } ?? [])
  }

  private func rendition(of entry: AssetContents.Entry) throws -> Rendition {
    let image: Image = try files.image(at: "\(folder)/\(entry.filename ?? "")", readsPDF: entry.isPDF)
    // A PDF has its size in points, whichever slot it was put in.
    return Rendition(image: image, scale: entry.isPDF ? 1 : entry.pixelsToAPoint)
  }

  private func mirrored(_ byLook: [[Rendition]]) -> [[Rendition]] {
    byLook.map { renditions in
      renditions.map { own in
        let image: Image = mirrors.withLock { known in
          let image: Image = known[own.image.pixels.identifier] ?? own.image.mirrored
          known[own.image.pixels.identifier] = image
          return image
        }
        // A vector image has more pixels than points.
        return Rendition(image: image, scale: own.scale * Double(own.image.width) / own.image.size.width)
      }
    }
  }
}
