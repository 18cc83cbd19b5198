@_exported import GalleyCell
@_exported import GalleyStrings
