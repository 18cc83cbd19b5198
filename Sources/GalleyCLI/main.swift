import GalleyCommands
import GalleyPlatform

exit(CommandLineTool.run(Array(CommandLine.arguments.dropFirst())))
