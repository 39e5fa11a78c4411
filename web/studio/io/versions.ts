// The versions of links and drafts. Each states the lowest that holds it, so that an older Studio
// opens all that it can. The level or replay inside states a version of its own.

/** The version that each part of a format came with. */
export type Versions = Readonly<Record<string, number>>;

export function lowestVersion(versions: Versions, parts: string[]): number {
  const used = Object.entries(versions).filter(([part]) => parts.includes(part));
  return Math.max(1, ...used.map(([, version]) => version));
}

export function isNewer(versions: Versions, stated: unknown): boolean {
  return typeof stated === "number" && stated > Math.max(...Object.values(versions));
}

/** Whether `stated` is a version that we read, and that has all these parts. */
export function holds(versions: Versions, stated: unknown, parts: string[]): boolean {
  if (!Number.isInteger(stated) || isNewer(versions, stated)) return false;
  return Number(stated) >= lowestVersion(versions, parts);
}
