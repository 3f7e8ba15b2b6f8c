import { PGlite } from "@electric-sql/pglite";

/** What PostgreSQL compares with its own build before it opens a folder, and where in it PGlite keeps tables. */
export async function formatOfFolder(path) {
  const pglite = await PGlite.create(path);
  const { rows } = await pglite.query(`
    select current_setting('server_version_num')::integer / 10000 as major, pg_control_version, catalog_version_no,
      max_data_alignment, database_block_size, blocks_per_segment, wal_block_size, max_identifier_length,
      max_index_columns, max_toast_chunk_size, large_object_chunk_size, float8_pass_by_value,
      current_user, datname, datcollate, datctype, datlocprovider
    from pg_control_system(), pg_control_init(), pg_database where datname = current_database()`);
  await pglite.close();
  return rows[0];
}

/** Every column, constraint, index and function of Foregone's own schema, as `{part}`. */
export const SCHEMA_PARTS = `
  select concat_ws(' ', table_name, column_name, udt_name, numeric_precision, numeric_scale, collation_name,
    is_nullable, column_default) as part
  from information_schema.columns where table_schema = 'foregone'
  union select conrelid::regclass || ' ' || pg_get_constraintdef(oid)
  from pg_constraint where connamespace = 'foregone'::regnamespace
  union select indexdef from pg_indexes where schemaname = 'foregone'
  union select pg_get_functiondef(oid) from pg_proc where pronamespace = 'foregone'::regnamespace
  order by 1`;
