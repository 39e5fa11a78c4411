// Where the drafts live: in the browser, or in the folder that `tercet studio` serves.
import { shallowRef } from "vue";

/** The server puts it into the page, and takes no request without it. */
export const folderToken = document.querySelector<HTMLMetaElement>(
  "meta[name=tercet-folder]",
)?.content;

export const folderName = shallowRef<string>();
