@_exported import GalleyRaster
