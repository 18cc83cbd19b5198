@_exported import GalleyStrings
