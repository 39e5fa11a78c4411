// Messages at the foot of the page. Errors stay until they are dismissed.
import { shallowRef } from "vue";
import { messageOf } from "../ui/words.ts";

export interface Notice {
  text: string;
  kind?: "error";
  /** Shown in a field, to be copied by hand. */
  link?: string;
  action?: { label: string; run: () => void };
}

export const notices = shallowRef<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...options };
  const stays = (other: Notice): boolean =>
    other.text !== text && Boolean(other.kind ?? other.action);
  notices.value = [...notices.value.filter(stays), notice];
  if (!notice.kind) setTimeout(dismiss, notice.action ? 15_000 : 6000, notice);
}

export function reportError(what: string, error: unknown): void {
  notify(`${what}: ${messageOf(error)}`, { kind: "error" });
}
