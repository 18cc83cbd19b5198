import Foundation
import GalleyScreens

/// The request of a cell document, whose images are among the fixtures.
func cellRequest(_ json: String) throws -> RenderRequest {
  try CellDocument.all(in: json.utf8)[0].request(images: ImageFolder(path: fixture("")))
}

func cellDrawing(_ json: String) throws -> Drawing { try Renderer.shared.drawing(for: cellRequest(json)) }

/// The frames of the views that have an id, in a cell of these keys and no insets.
func viewFrames(width: Int = 200, _ keys: String) throws -> [String: Rect] {
  try cellDrawing(#"{"width": \#(width), "insets": 0, \#(keys)}"#).hitMap.regions.reduce(into: [:]) { frames, region in
    if let name = region.name { frames[name] = region.frame }
  }
}

extension Bitmap {
  var dataURI: String { "data:image/png;base64," + Data(png()).base64EncodedString() }
}
