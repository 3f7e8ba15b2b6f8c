// biome-ignore lint/style/noRestrictedImports: types only, so that both ends of a message are checked against one declaration.
export type * from "../http/pages/messages.ts";
