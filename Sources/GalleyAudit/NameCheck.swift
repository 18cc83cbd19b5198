/// Finds the icons and images that a screen reader has no name for.
enum NameCheck {
  static func faults(in layout: TextLayout) -> [Audit.Fault] {
    let unnamed: [AttributedText.Segment] = layout.text.segments.filter {
      $0.attributes.object != nil && $0.attributes.accessibilityName == nil
    }
    return zip(unnamed, layout.rects(forEach: unnamed.map(\.range))).map { segment, frames in
      let what: String =
        if case .icon(let name) = segment.attributes.object { "the icon \(name.debugDescription)" } else { "an image" }
      return fault(what, frame: frames.union)
    }
  }

  /// Finds the unnamed images that stand outside any text. A backdrop is decoration, and needs no name.
  static func faultsOutsideText(in drawing: Drawing) -> [Audit.Fault] {
    drawing.leaves.compactMap { leaf in
      guard case .image(let placed) = leaf.item, placed.role == .alone, placed.accessibilityName == nil else {
        return nil
      }
      return fault("an image", frame: leaf.inkBounds)
    }
  }

  private static func fault(_ what: String, frame: Rect?) -> Audit.Fault {
    Audit.Fault(
      message: "\(what) has no accessible name; give it one, or an empty one if it is decoration", frame: frame)
  }
}
