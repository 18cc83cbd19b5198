import GalleyCommands
import Glibc

exit(CommandLineTool.run(Array(CommandLine.arguments.dropFirst())))
