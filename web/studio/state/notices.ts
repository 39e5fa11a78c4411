// Messages at the foot of the page. An error stays until it is dismissed or mended.
import { shallowRef, watch } from "vue";
import { messageOf } from "../ui/words.ts";

interface Options {
  kind?: "error";
  /** Shown in a field, to be copied by hand. */
  link?: string;
  action?: { label: string; run: () => void };
  /** It replaces an older one of the same topic. */
  topic?: string;
  /** It goes as soon as this is false. */
  holds?: () => boolean;
}

export interface Notice extends Options {
  id: number;
  text: string;
}

/** The newest comes first. */
export const notices = shallowRef<Notice[]>([]);

let lastId = 0;

/** It has a way back from something that worked, and so is never crowded out. */
export const isOffer = ({ kind, action }: Notice): boolean => !kind && Boolean(action);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

function replaces(notice: Notice, older: Notice): boolean {
  if (notice.topic && notice.topic === older.topic) return true;
  return older.kind ? older.text === notice.text : !isOffer(older);
}

export function notify(text: string, options: Options = {}): void {
  const notice = { id: ++lastId, text, ...options };
  notices.value = [notice, ...notices.value.filter((older) => !replaces(notice, older))];
  if (!notice.kind) setTimeout(dismiss, notice.action ? 15_000 : 6000, notice);
}

export function reportError(what: string, error: unknown, holds?: () => boolean): void {
  notify(`${what}: ${messageOf(error)}`, { kind: "error", holds });
}

watch(
  () => notices.value.filter(({ holds }) => holds && !holds()),
  (mended) => {
    mended.forEach(dismiss);
  },
  // What a notice rests on may be a prop, which is new only once the page is.
  { flush: "post" },
);
