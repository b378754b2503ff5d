/** Runs in a page of the site, and lists what does not fit at the given width. */
export function layoutFaults({ width, codeMayScroll }: { width: number; codeMayScroll: boolean }): string[] {
  const faults: string[] = []
  const quote = (element: Element) => JSON.stringify(element.textContent?.trim().slice(0, 40))
  if (document.documentElement.scrollWidth > width) faults.push('the page scrolls sideways')

  const content = document.querySelector('.col-content') as Element
  const { right } = content.getBoundingClientRect()
  const visit = (element: Element) => {
    const overflows = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0
    if (element.getBoundingClientRect().right > right + 1) faults.push(`${quote(element)} leaves its column`)
    else if (getComputedStyle(element).overflowX === 'visible') {
      if (overflows && element.matches('pre, pre > code, p')) faults.push(`${quote(element)} spills out of its box`)
      else [...element.children].forEach(visit)
    } else if (overflows && !codeMayScroll && element.matches('code.ts, code.tsx')) {
      faults.push(`${quote(element)} must be scrolled to be read`)
    }
  }
  visit(content)

  for (const image of content.querySelectorAll('img')) {
    if (image.naturalWidth === 0) faults.push(`the image ${image.alt} is missing`)
  }
  for (const entry of document.querySelectorAll('.tsd-page-navigation a[href^="#"]')) {
    const heading = document.getElementById(decodeURIComponent(entry.getAttribute('href')?.slice(1) ?? ''))
    if (heading?.matches('.tsd-typography > *') && quote(heading) !== quote(entry)) {
      faults.push(`the contents give ${quote(heading)} as ${quote(entry)}`)
    }
  }
  return faults
}
