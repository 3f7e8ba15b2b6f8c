/** As Markdown. */
export function printTable(head: string[], rows: (string | number)[][]): void {
  for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
}
