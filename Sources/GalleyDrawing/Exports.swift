@_exported import GalleyText
