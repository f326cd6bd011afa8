/** @import { Finding, Fix } from './records.js' */

/**
 * The fixes of a group apply as a whole. So each learns of the others, and runs on Vue 2 only if all of them do.
 * @template {Finding} F
 * @param {F[]} findings
 * @returns {F[]}
 */
export function withGroupedFixes(findings) {
  /** @type {Map<string, {together: Fix[], runsOnVue2: boolean}>} */
  const groups = new Map();
  for (const { fix } of findings) {
    if (!fix?.group) continue;
    const group = groups.get(fix.group) ?? { together: [], runsOnVue2: true };
    groups.set(fix.group, group);
    group.together.push(fix);
    group.runsOnVue2 &&= fix.runsOnVue2;
  }
  return findings.map((finding) =>
    finding.fix?.group ? { ...finding, fix: { ...finding.fix, ...groups.get(finding.fix.group) } } : finding,
  );
}
