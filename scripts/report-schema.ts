// Writes the published JSON schema of a report. A test fails while it is out of date.
import { writeFileSync } from "node:fs";
import { z } from "zod";
import { reportSchema } from "../evals/metrics/schema.ts";

writeFileSync(
  new URL("../docs/report.schema.json", import.meta.url),
  `${JSON.stringify(z.toJSONSchema(reportSchema), undefined, 2)}\n`,
);
