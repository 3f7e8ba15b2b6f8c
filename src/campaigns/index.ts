// Everything exported here is a built-in campaign: the library, the command line and the server offer them all.
export { realm } from "./realm/index.ts";
