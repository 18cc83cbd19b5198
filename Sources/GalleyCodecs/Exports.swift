@_exported import GalleyPixels
