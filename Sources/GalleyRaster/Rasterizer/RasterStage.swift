/// What the rasteriser is busy with, for `galley bench` to time.
package enum RasterStage: String, CaseIterable, Sendable {
  /// Glyphs, with rules and emoji.
  case text
  /// Boxes, with the background and clips.
  case boxes
  case decoding, images, gradients, shadows
}
