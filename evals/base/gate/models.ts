// The gate's model clients, and what they are shown.
export { askClient } from "../../../gate/hosts/clients/launch.ts";
export { type Connections, openConnections } from "../../../gate/hosts/live/transport.ts";
export { type Consulted, cascade, shownDetail } from "../../../gate/providers/cascade.ts";
export { classifyAnswer, classifyRequest, classifyResults } from "../../../gate/providers/clients/classifier.ts";
export {
  type ClientQuestion,
  generalModel,
  type JsonAnswer,
  type JsonQuestion,
  jsonIn,
} from "../../../gate/providers/clients/general.ts";
export { type Answer, costOf, usageOf } from "../../../gate/providers/clients/model.ts";
export { modelOf, timeoutOf } from "../../../gate/providers/connect.ts";
export { excerpt, stemsOf } from "../../../gate/providers/excerpt.ts";
export { type Inquiry, stateText } from "../../../gate/providers/inquiry.ts";
export { isClient, type Route, routeOf } from "../../../gate/providers/routes.ts";
export { TURN_FIELDS } from "../../../gate/providers/view.ts";
export { nonsense, ProviderFailure } from "../../../gate/providers/wire/failure.ts";
export { type Send, sendWithin, type WireRequest } from "../../../gate/providers/wire/http.ts";
export { asAmount, byteLength, dig } from "../../../gate/providers/wire/json.ts";
export { gateHome } from "../../../gate/state/home.ts";
export { keysOf } from "../../../gate/state/keys.ts";
