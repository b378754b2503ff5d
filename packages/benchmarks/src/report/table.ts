/** A Markdown table, padded so that it also reads well in a terminal. Missing cells are left blank. */
export function table(headers: string[], rows: string[][]): string {
  const [head, ...body] = [headers, ...rows].map((row) =>
    headers.map((_, column) => (row[column] ?? '').replaceAll('|', '\\|')),
  )
  const widths = head.map((header, column) => Math.max(3, header.length, ...body.map((row) => row[column].length)))
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n')
}
