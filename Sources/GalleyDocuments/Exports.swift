@_exported import GalleyDecorators
@_exported import GalleyDocumentModel
@_exported import GalleyViews
