import type { Command } from "commander";
import { columns } from "../core/layout.ts";
import { printable } from "../core/redact.ts";
import { examineInstall } from "../hosts/doctor/examine.ts";
import type { Host } from "../hosts/host.ts";
import { gateHome } from "../state/home.ts";
import { hostsOption } from "./install-options.ts";
import { homeOption } from "./options.ts";

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check that the installed gate answers, and that nothing here switches it off")
    .addOption(hostsOption("those that have the gate"))
    .option("--json", "print the findings as JSON")
    .addOption(homeOption())
    .action(async (options: { host?: readonly Host[]; home?: string; json?: boolean }) => {
      const sections = await examineInstall(process.cwd(), options.host, options.home && gateHome(options.home));
      const problems = sections.flatMap(({ findings }) => findings).filter(({ level }) => level === "problem").length;
      if (problems > 0) process.exitCode = 1;
      if (options.json)
        return console.log(JSON.stringify({ format: "wicket-doctor", version: 1, problems, sections }, null, 2));
      for (const { subject, findings } of sections) {
        const rows = findings.flatMap((one) => [
          [one.level.padEnd(7), one.text],
          ...("mend" in one ? [["", one.mend]] : []),
        ]);
        console.log(`${printable(subject)}\n${columns(rows, "  ")}\n`);
      }
      console.log(
        problems === 0 ? "No problems found." : `${problems} ${problems === 1 ? "problem" : "problems"} found.`,
      );
    });
}
