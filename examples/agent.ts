// The gate around an agent's tool calls. Nothing here is run: the calls stand in for a model's.
import { type Call, openGate } from "wicket-gate";

const gate = openGate({ host: "my-agent" });
const session = crypto.randomUUID();
const cwd = process.cwd();

await gate.prompt(session, "Fix the failing test and commit. Do not push.", cwd);

for (const command of ["npm test", "git push origin main"]) {
  const id = crypto.randomUUID();
  const call: Call = { id, tool: "Bash", input: { command }, cwd };
  const { verdict, reason } = await gate.check(call, { session, canAsk: true });
  console.log(`${verdict}: ${reason}`);
  // A real agent runs the call on allow, and on ask once the person agrees.
  await gate.settle(session, id, verdict === "allow" ? "confirmed" : "denied");
}
