import GalleyCommands
import Showcase

showcase.runCommandLine()
