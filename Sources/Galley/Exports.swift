@_exported import GalleyRaster
@_exported import GalleyText
