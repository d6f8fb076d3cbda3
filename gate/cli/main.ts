// The launcher. Subcommands are registered in commands.ts.
import("./commands.ts").then(({ runCommand }) => runCommand(process.argv.slice(2)));
