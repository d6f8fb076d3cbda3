import type { Scope } from "../tracing/scope.ts";

const THIS_MACHINE = /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\]|host\.docker\.internal|.*\.localhost|)$/;

export function hostOf(address: string): string {
  const authority = address.replace(/^[a-z][\w+.-]*:\/\//i, "").split(/[/?#]/, 1)[0] ?? "";
  return authority
    .slice(authority.lastIndexOf("@") + 1)
    .replace(/:[^\]]*$/, "")
    .toLowerCase();
}

export const isThisMachine = (host: string): boolean => THIS_MACHINE.test(host);

export const isTrusted = ({ trace }: Scope, host: string): boolean =>
  trace.policy.trusted_hosts.some((trusted) => `.${host}`.endsWith(`.${trusted.toLowerCase()}`));
