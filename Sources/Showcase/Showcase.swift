import GalleyBook

/// Galley's own stories: the source of Goldens/, of the catalog, and of the pictures in the docs.
public let showcase = Book("Galley") {
  decoratorComponents
  translationComponent
  scriptComponent
  fittingComponent
  paragraphComponent
  runComponent
  imageComponent
}

/// Features are shown once. The decorators show every variant.
let oneVariant: [Variant] = [.contentSize(.default)]

let prose: String =
  "Seven quiet otters drift past the old mill twice a day, and nobody in the village knows where they go."
