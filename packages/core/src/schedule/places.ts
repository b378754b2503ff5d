/** The gap between ranks at the end of the list. */
const STRIDE = 2 ** 20

/**
 * A place in a circular list, with a rank that tells at once which of two comes first. The head has rank 0. An insertion
 * renumbers O(log n) places on average, by Dietz and Sleator's method.
 */
export class Place {
  rank = 0
  previous: Place = this
  private next: Place = this

  remove(): void {
    this.previous.next = this.next
    this.next.previous = this.previous
    this.previous = this.next = this
  }

  /** This must be in no list. */
  putAfter(previous: Place): void {
    let [end, count] = [previous.next, 1]
    for (; end.rank > 0 && end.rank - previous.rank <= count * count; end = end.next) count++
    const gap = end.rank > 0 ? Math.floor((end.rank - previous.rank) / (count + 1)) : STRIDE
    this.previous = previous
    this.next = previous.next
    previous.next = this.next.previous = this
    for (let place: Place = this; place !== end; place = place.next) place.rank = place.previous.rank + gap
  }
}
