import CFreeType

extension FreeTypeLibrary {
  /// What a round pen covers along an outline. `radius` is in 1/64 pixel, and the caller frees the result.
  func border(of outline: inout FT_Outline, radius: Int) -> FT_Outline? {
    var stroker: FT_Stroker?
    guard FT_Stroker_New(pointer, &stroker) == 0 else { return nil }
    defer { FT_Stroker_Done(stroker) }
    FT_Stroker_Set(stroker, radius, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0)
    var points: FT_UInt = 0
    var contours: FT_UInt = 0
    // Only borders that have been counted are exported.
    func trace(_ path: inout FT_Outline) -> Bool {
      FT_Stroker_ParseOutline(stroker, &path, 0) == 0 && FT_Stroker_GetCounts(stroker, &points, &contours) == 0
    }
    var border = FT_Outline()
    guard trace(&outline), FT_Outline_New(pointer, points, FT_Int(contours), &border) == 0 else { return nil }
    border.n_points = 0
    border.n_contours = 0

    // The inner border of a contour that is smaller than the pen turns inside out, and would cut a hole around it.
    func isSmall(_ contour: inout FT_Outline) -> Bool {
      var box = FT_BBox()
      FT_Outline_Get_CBox(&contour, &box)
      return max(box.xMax - box.xMin, box.yMax - box.yMin) < radius + radius / 4
    }
    var hasSmall: Bool = false
    outline.forEachContour { if isSmall(&$0) { hasSmall = true } }
    guard hasSmall else {
      FT_Stroker_Export(stroker, &border)
      return border
    }
    for side in [FT_STROKER_BORDER_LEFT, FT_STROKER_BORDER_RIGHT] {
      outline.forEachContour { contour in
        guard !isSmall(&contour) || side == FT_Outline_GetOutsideBorder(&contour), trace(&contour) else { return }
        FT_Stroker_ExportBorder(stroker, side, &border)
      }
    }
    return border
  }
}

extension FT_Outline {
  /// Lends each contour as an outline of its own.
  fileprivate func forEachContour(_ body: (inout FT_Outline) -> Void) {
    var start: Int = 0
    for index in 0..<Int(n_contours) {
      var (contour, last) = (self, contours[index])
      last -= numericCast(start)
      contour.points = points + start
      contour.tags = tags + start
      contour.n_points = numericCast(last + 1)
      contour.n_contours = 1
      start += Int(last) + 1
      withUnsafeMutablePointer(to: &last) { last in
        contour.contours = last
        body(&contour)
      }
    }
  }
}
