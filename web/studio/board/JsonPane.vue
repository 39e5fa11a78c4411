<!-- The level's text. A clear textarea lies over a colored copy of it. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from "vue";
import { current } from "../state/pack.ts";
import { soughtPlace } from "./json-place.ts";

const mostColoredLines = 600;
/** Typing without a longer pause is undone at once. */
const pause = 1000;
const syntax = /(\/\/.*|\/\*.*?\*\/)|("(?:\\.|[^"\\])*")(\s*:)?|[^"/]+|./g;

const editor = useTemplateRef<HTMLTextAreaElement>("editor");
const shownText = computed(() => current.value.text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
const lines = computed(() => shownText.value.split("\n"));

const marks = computed(() => {
  const { errors, warnings } = current.value.inspection;
  return new Map([
    ...warnings.map(({ line }) => [line, "warning"] as const),
    ...errors.map(({ line }) => [line, "error"] as const),
  ]);
});

function partsOf(line: string): { text: string; kind: string }[] {
  if (lines.value.length > mostColoredLines) return [{ text: line, kind: "" }];
  return [...line.matchAll(syntax)].map(([text, comment, string, colon]) => ({
    text,
    kind: comment ? "comment" : colon ? "key" : string ? "string" : "",
  }));
}

let burst = { end: -Infinity };

/** A textarea drops the file's byte-order mark and line ends, so they are put back. */
function onInput(event: Event): void {
  const { text } = current.value;
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const typed = (event.target as HTMLTextAreaElement).value.replaceAll("\n", lineEnd);
  if (event.timeStamp > burst.end) burst = { end: 0 };
  burst.end = event.timeStamp + pause;
  current.value.commit((text.startsWith("\ufeff") ? "\ufeff" : "") + typed, burst);
}

/** Where the part of `after` that differs from `before` ends. */
function endOfChange(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return after.length - tail;
}

// A textarea that is given a new text, as by an undo, would put its caret at the end.
watch(shownText, async (text) => {
  const area = editor.value;
  if (!area || area !== document.activeElement || area.value === text) return;
  const caret = endOfChange(area.value, text);
  await nextTick();
  area.setSelectionRange(caret, caret);
});

watch(soughtPlace, (place) => {
  if (!place) return;
  const start = lines.value
    .slice(0, place.line - 1)
    .reduce((sum, line) => sum + line.length + 1, 0);
  const characters = Array.from(lines.value[place.line - 1] ?? "");
  const offset = start + characters.slice(0, place.column - 1).join("").length;
  editor.value?.setSelectionRange(offset, offset);
  editor.value?.focus({ preventScroll: true });
  editor.value?.previousElementSibling?.children[place.line - 1]?.scrollIntoView({
    block: "center",
  });
});
</script>

<template>
  <div class="pane">
    <div class="sheet">
      <div class="copy" aria-hidden="true">
        <div
          v-for="(line, index) in lines"
          :key="index"
          v-memo="[line, marks.get(index + 1)]"
          :class="marks.get(index + 1)"
        >
          <span
            v-for="(part, place) in partsOf(line)"
            :key="place"
            :class="part.kind"
            v-text="part.text"
          />
        </div>
      </div>
      <textarea
        ref="editor"
        :value="shownText"
        aria-label="The level's JSON"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        @input="onInput"
      />
    </div>
  </div>
</template>

<style scoped>
.pane {
  contain: strict;
  overflow: auto;
  border-left: 1px solid var(--line);
  background: var(--well);
}

.pane:focus-within {
  box-shadow: inset 0 0 0 1px var(--focus);
}

.sheet {
  position: relative;
  width: max-content;
  min-width: 100%;
  min-height: 100%;
  font: 11px/17px var(--code);
  tab-size: 2;
}

.copy {
  padding: 8px 0 24px;
  color: var(--gold);
  white-space: pre;
  counter-reset: line;
}

.copy > div {
  height: 17px;
  padding-right: 24px;
}

.copy > div::before {
  display: inline-block;
  width: 32px;
  padding-right: 8px;
  box-sizing: border-box;
  color: #8378b8;
  text-align: right;
  content: counter(line);
  counter-increment: line;
}

textarea {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  padding: 8px 0 0 32px;
  overflow: hidden;
  border: 0;
  outline: none;
  background: none;
  caret-color: #fff;
  resize: none;
  -webkit-text-fill-color: transparent;
}

textarea::selection {
  background: #9d8bff55;
}

.key {
  color: #b9abff;
}
.string {
  color: #e8e3ff;
}
.comment {
  color: #86c9a4;
}
.error {
  background: #ff546838;
}
.warning {
  background: #ffd16626;
}
</style>
