@_exported import Galley
@_exported import GalleyAudit
