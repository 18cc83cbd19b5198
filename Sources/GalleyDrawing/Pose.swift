/// Takes the coordinates of a part of a drawing to the drawing's own: by an offset, and then by any rotation.
package struct Pose: Sendable {
  private var offset: Point = .zero
  /// The rotations around the part, with the offsets between them. Most parts have none.
  private var rotation: Drawing.Matrix?

  package init() {}

  package func apply(to point: Point) -> Point {
    rotation?.apply(to: point.moved(by: offset)) ?? point.moved(by: offset)
  }

  /// The box around where `rect` is in the drawing.
  package func apply(to rect: Rect) -> Rect { rotation?.apply(to: rect.moved(by: offset)) ?? rect.moved(by: offset) }

  /// Where a point of the drawing is in the part.
  package func undo(_ point: Point) -> Point {
    (rotation?.inverse?.apply(to: point) ?? point).moved(by: Point(x: -offset.x, y: -offset.y))
  }

  /// The box around where a rectangle of the drawing is in the part.
  package func undo(_ rect: Rect) -> Rect {
    (rotation?.inverse?.apply(to: rect) ?? rect).moved(by: Point(x: -offset.x, y: -offset.y))
  }

  /// The pose of the same part, once its whole drawing has been moved.
  func moved(by move: Point) -> Pose {
    var pose: Pose = self
    if let rotation {
      pose.rotation = Drawing.Matrix(e: move.x, f: move.y) * rotation
    } else {
      pose.offset = offset.moved(by: move)
    }
    return pose
  }

  /// The pose of the same part, once its whole drawing has been rotated.
  func rotated(by matrix: Drawing.Matrix) -> Pose {
    var pose: Pose = self
    pose.rotation = rotation.map { matrix * $0 } ?? matrix
    return pose
  }

  /// The pose of what is moved inside this part.
  func ofContent(movedBy move: Point) -> Pose {
    var pose: Pose = self
    pose.offset = offset.moved(by: move)
    return pose
  }

  /// The pose of what is rotated inside this part.
  func ofContent(rotatedBy matrix: Drawing.Matrix) -> Pose {
    var pose = Pose()
    pose.rotation = (rotation ?? Drawing.Matrix()) * Drawing.Matrix(e: offset.x, f: offset.y) * matrix
    return pose
  }
}
