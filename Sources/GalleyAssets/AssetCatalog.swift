/// The colour sets and image sets of Xcode's `.xcassets` folders.
///
/// - A set's name is its folder's, after those of the folders that provide a namespace. Among several catalogs the
///   first counts, and a name twice in one is an error.
/// - An iPhone's entry counts, or else the universal one. Entries for a size class count only where there is no other.
/// - A direction takes its own file, or else the mirror image of the other direction's. An image without a direction
///   never mirrors.
/// - A colour may be in sRGB, Display P3, grey or their extended forms, and is clipped to sRGB. A system colour, such
///   as `systemBlueColor`, is the semantic colour of that name.
/// - An image's size is its pixels divided by its scale. It is drawn from the smallest file that has enough pixels.
/// - A template image is drawn in the colour of its run, in its `tint`, or else in `label`.
///
/// `CellDocument.all(in:assets:)` and `ImageFolder(path:assets:)` give a catalog to documents.
public struct AssetCatalog: Sendable {
  package private(set) var colors: [String: Color] = [:]
  /// The image sets by name. Two under one name are a fault of the catalog, which shows only where the name is used.
  private var imageSets: [String: [ImageSet]] = [:]

  /// Reads catalogs. Where several have a name, the first counts. An image's files are read when it is asked for.
  ///
  /// - Throws: A `GalleyError` for a path that is no `.xcassets` folder, a `Contents.json` or a colour that cannot be
  ///   read, or two different colour sets with one name in one catalog.
  public init(paths: [String]) throws { try self.init(paths: paths, decodesOnDemand: false) }

  package init(paths: [String], decodesOnDemand: Bool) throws {
    for path in paths {
      let own = try AssetCatalog(path: path, decodesOnDemand: decodesOnDemand)
      colors.merge(own.colors) { first, _ in first }
      imageSets.merge(own.imageSets) { first, _ in first }
    }
  }

  private init(path: String, decodesOnDemand: Bool) throws {
    let folder: String = try Files.resolved(path)
    guard Files.isFolder(folder), folder.lowercased().hasSuffix(".xcassets") else {
      throw GalleyError(.file, "\(path) is not an .xcassets folder")
    }
    let files = ImageFolder(path: path, allowsOutsidePaths: false, decodesOnDemand: decodesOnDemand)
    var namespaces: Set<[Substring]> = []
    let places: [[Substring]] = Files.visibleFiles(in: path).filter { $0.hasSuffix("/" + AssetContents.fileName) }
      .map { $0.split(separator: "/").dropLast() }
    // A folder comes before what it holds.
    for place in places.sorted(by: { $0.count < $1.count }) {
      let relative: String = place.joined(separator: "/")
      let file: String = "\(path)/\(relative)/\(AssetContents.fileName)"
      let prefix: String = place.indices.filter { namespaces.contains(Array(place[...$0])) }.map { place[$0] + "/" }
        .joined()
      func name(ofKind suffix: String) -> String? {
        place.last.flatMap { $0.hasSuffix(suffix) ? prefix + $0.dropLast(suffix.count) : nil }
      }
      if let name = name(ofKind: ".colorset") {
        guard let color = try AssetContents(file: file).color(file: file) else { continue }
        guard colors.updateValue(color, forKey: name) ?? color == color else {
          throw GalleyError(.corruptData, "\(file): another colour set is also called \(name.debugDescription)")
        }
      } else if let name = name(ofKind: ".imageset") {
        imageSets[name, default: []].append(
          ImageSet(files: files, folder: relative, contents: try AssetContents(file: file)))
      } else if try AssetContents(file: file).providesNamespace {
        namespaces.insert(place)
      }
    }
  }

  /// The names of the colour sets, sorted. A folder that provides a namespace is part of a name, as in `Brand/Accent`.
  package var colorNames: [String] { colors.keys.sorted() }
  /// The names of the image sets, sorted. A folder that provides a namespace is part of a name, as in `Brand/Logo`.
  package var imageNames: [String] { imageSets.keys.sorted() }

  /// A colour set as one colour, which follows the appearance and increased contrast.
  ///
  /// - Throws: A `GalleyError` for a name that no colour set has.
  public func color(named name: String) throws -> Color {
    guard let color = colors[name] else { throw GalleyError.unknown("colour set", name, key: nil, known: colorNames) }
    return color
  }

  /// An image set as one image, which has its size in points and follows the appearance, the locale and the direction.
  ///
  /// - Throws: A `GalleyError` for a name that no image set has or that two have, a set with no image for an iPhone,
  ///   or a file that cannot be read or decoded.
  public func image(named name: String) throws -> Image {
    guard let sets = imageSets[name] else { throw GalleyError.unknown("image set", name, key: nil, known: imageNames) }
    guard sets.count == 1 else {
      throw GalleyError(
        .corruptData, "\(sets[0].folder) and \(sets[1].folder) are both called \(name.debugDescription)")
    }
    return try sets[0].image()
  }

  /// The files of an image set, or nil if there is none of that name.
  func paths(ofImage name: String) -> [String]? { imageSets[name]?.flatMap(\.paths) }
}
