// The public names of tercet/vue. See docs/board.md.
export { default as TercetBoard } from "./TercetBoard.vue";
