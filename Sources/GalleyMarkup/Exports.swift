@_exported import GalleyAssets
