@_exported import GalleyModel
