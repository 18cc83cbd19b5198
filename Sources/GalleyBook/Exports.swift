@_exported import Galley
@_exported import GalleyAudit
@_exported import GalleyGoldens
