class Shelf {
  constructor(room, name) { Object.assign(this, { room, name, kept: [], seen: new Set() }); }
  put(key, words) {
    words.sort().forEach((word) => this.seen.add(word));
    return this.kept.length < this.room && this.kept.push(key);
  }
  clear() { this.kept.length = 0; }
  keys() { return this.kept; }
  words() { return this.seen; }
  flip(flags) { return flags.map((flag) => !flag); }
  pick(text, at, wanted, other) { return wanted ? text[at] : other; }
  ragged(rows) { return rows.reverse(); }
  turn([row, column]) { return [column, row]; }
  count(cells) { return cells.length; }
  label() { return this.name; }
}

class Log {
  constructor(...last) { this.last = last; }
  push(number) { this.last.shift(); this.last.push(number); return this.last; }
}
