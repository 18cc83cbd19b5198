@_exported import GalleyCodecs
@_exported import GalleyJSON
