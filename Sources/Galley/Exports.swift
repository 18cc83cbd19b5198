@_exported import GalleyDocuments
