@_exported import GalleyCodecs
@_exported import GalleyDrawing
