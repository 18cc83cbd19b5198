/// What the pages of one PDF share. It remembers a bounded number of things, and writes one that it has forgotten
/// again.
final class PDFResources {
  enum FormKey: Hashable {
    case symbol(Mark.Symbol)
    /// A vector image, by the identifier of its pixels.
    case vector(Int)
  }

  let file: PDFFile
  let fonts: PDFFonts
  let images: PDFImages
  private var objects = BoundedCache<Code, PDFFile.Reference>(budget: 1 << 20)
  private var forms = BoundedCache<FormKey, PDFFile.Reference>(budget: 4_096)

  init(file: PDFFile, renderer: Renderer) {
    self.file = file
    fonts = PDFFonts(file: file, renderer: renderer)
    images = PDFImages(file: file, renderer: renderer)
  }

  func object(_ body: Code) -> PDFFile.Reference { remembered(body) { file.add(body) } }

  func stream(_ entries: Code, _ content: Code) -> PDFFile.Reference {
    remembered("\(entries)\(content)") { file.addStream(entries, content.bytes) }
  }

  func form(for key: FormKey, make: () throws -> PDFFile.Reference) rethrows -> PDFFile.Reference {
    if let known = forms[key] { return known }
    let form: PDFFile.Reference = try make()
    forms.insert(form, cost: 1, for: key)
    return form
  }

  private func remembered(_ key: Code, make: () -> PDFFile.Reference) -> PDFFile.Reference {
    if let known = objects[key] { return known }
    let reference: PDFFile.Reference = make()
    if key.bytes.count < 1 << 16 { objects.insert(reference, cost: key.bytes.count + 100, for: key) }
    return reference
  }
}
