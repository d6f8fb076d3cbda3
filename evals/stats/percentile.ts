// `wicket audit --stats` needs it too, and the gate never imports the harness.
export { type Histogram, percentile } from "../../gate/stats/percentile.ts";
