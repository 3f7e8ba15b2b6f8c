// Node.js 20 cannot load knexfile.ts, so the knex command line, which looks here first, gets the built one.
export { default } from "./dist/knexfile.js";
