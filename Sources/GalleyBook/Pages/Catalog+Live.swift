import GalleyPlatform

extension Catalog {
  private struct Preview: Encodable {
    var image, alt: String
    var width, height: Double
    /// Each line's x, top, width, height and baseline.
    var lines: [[Double]]
  }

  /// The JSON for a story under the live controls, whose values `state` holds as a JSON object of strings.
  package func preview(state: String) throws -> [UInt8] {
    guard let values = try? JSONDecoder().decode([String: String].self, from: Data(state.utf8)),
      let entry = entries.first(where: { $0.slug == values["story"] })
    else { throw GalleyError(.unknownName, "there is no such story") }
    func value<Value>(_ key: String, _ read: (String) throws -> Value) throws -> Value? {
      try withKey(key) { try values[key].flatMap { $0.isEmpty ? nil : try read($0) } }
    }
    let inputs: [String: String] = Dictionary(
      values.filter { $0.key.hasPrefix("input.") }.map { (String($0.key.dropFirst("input.".count)), $0.value) }
    ) { first, _ in first }
    var request: RenderRequest = try entry.story.request(inputs: StoryInputs(values: inputs), traits: book.traits)
    request.width = try value("width") { Double($0) ?? .nan }
    if let device = entry.devices.first(where: { $0.name == values["device"] }) {
      request = device.applied(to: request)
    }
    request.traits.contentSize = try value("contentSize", ContentSize.named) ?? request.traits.contentSize
    request.traits.appearance = try value("appearance", Appearance.named) ?? request.traits.appearance
    request.traits.direction = try value("direction", Direction.named)
    request.traits.locale = try value("locale") { $0 }

    let drawing: Drawing = try request.unscaledDrawing(renderer: book.renderer)
    let preview = Preview(
      image: HTML.dataURL(png: try book.renderer.render(drawing, scale: request.scale).png()),
      alt: drawing.alternativeText,
      width: drawing.size.width, height: drawing.size.height,
      lines: drawing.texts.flatMap { text in
        text.layout.lines.map { line -> [Double] in
          let box: Rect = text.pose.apply(to: Rect(x: line.x, y: line.top, width: line.width, height: line.height))
          return [box.x, box.y, box.width, box.height, box.y + (line.isVertical ? 0 : line.baseline - line.top)]
        }
      })
    return Array(try JSONEncoder().encode(preview))
  }
}
