// How things stand after each event of a trace. An event carries only what it changed.

const LEAVING = ["return", "yield", "raise"];

export class Timeline {
  constructor(events) {
    this.events = events;
    this.rewind();
  }

  rewind() {
    Object.assign(this, { place: 0, path: [], marks: [], board: [], stack: [], trie: new Map(), node: null, event: null });
  }

  goTo(place) {
    if (place < this.place) this.rewind();
    while (this.place < Math.min(place, this.events.length)) this.apply(this.events[this.place++]);
  }

  // A call that returns is still on the stack, until the next event.
  apply(event) {
    if (LEAVING.includes(this.event?.kind)) this.stack.pop();
    if (event.called_from) this.stack.at(-1).line = event.called_from;
    if (event.call) this.stack.push({ call: event.call, variables: new Map() });
    const frame = this.stack.at(-1);
    frame.line = event.line;
    for (const [name, text] of Object.entries(event.variables ?? {})) frame.variables.set(name, text);
    for (const [prefix, isWord] of Object.entries(event.trie ?? {})) this.trie.set(prefix, isWord);
    for (const name of ["path", "marks", "board", "node"]) this[name] = event[name] ?? this[name];
    this.event = event;
  }
}
