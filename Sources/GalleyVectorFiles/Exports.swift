@_exported import GalleyCell
