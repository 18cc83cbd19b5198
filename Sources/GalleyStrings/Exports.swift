@_exported import GalleyMarkup
