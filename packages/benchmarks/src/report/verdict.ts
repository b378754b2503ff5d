/** A Markdown list item that says whether a target was met. */
export function verdict(met: boolean, text: string): string {
  return `- ${met ? 'Met' : '**Missed**'}: ${text}.`
}
