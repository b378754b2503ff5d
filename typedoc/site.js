// The sidebar starts with every group closed. Show a newcomer the guides; the theme remembers what they do with it.
try {
  localStorage['tsd-accordion-Guides'] ??= 'true'
} catch {
  // Storage is turned off, and the group stays closed.
}
