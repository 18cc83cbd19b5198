@_exported import GalleyAudit
@_exported import GalleyConsole
@_exported import GalleyDocuments
@_exported import GalleyVectorFiles
