// Everything exported here is a built-in campaign: the library, the command line and the server offer them all.
export { league } from "./league/index.ts";
export { realm } from "./realm/index.ts";
