// Recording what one call does, in the form that docs/architecture.md describes.
// The judge has put calls of `kataTrace` into the script, which do nothing until recording begins.
"use strict";

const [MOST_ITEMS, MOST_OBJECTS, LONGEST_TEXT] = [200, 500, 300];
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

// A map or an object gives its keys and its values in turn. No getter is run.
function partsOf(value) {
  if (isList(value)) return ["list", Array.from({ length: Math.min(value.length, MOST_ITEMS) }, (_, i) => value[i])];
  if (value instanceof Set) return ["set", [...value].slice(0, MOST_ITEMS)];
  if (value instanceof Map) return ["dict", [...value].slice(0, MOST_ITEMS).flat()];
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value)).slice(0, MOST_ITEMS);
  const kind = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  return [kind === "Object" ? "dict" : kind, fields.flatMap(([name, field]) => [name, field.value])];
}

class Heap {
  work = 0;
  numbers = new Map();
  told = new Map();

  encode(value, found) {
    if (typeof value === "bigint") return { digits: String(value).slice(0, 80) };
    if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
    if (value === null || value === undefined) return null;
    if (typeof value === "boolean" || Number.isSafeInteger(value)) return value;
    if (typeof value !== "object") return { text: typeof value === "number" ? String(value) : `<${typeof value}>` };
    if (!this.numbers.has(value)) this.numbers.set(value, this.numbers.size);
    found.add(value);
    return { ref: this.numbers.get(value) };
  }

  changes(found) {
    const changed = {};
    let left = MOST_OBJECTS;
    for (const object of found) {
      if (!left--) break;
      const [kind, parts] = partsOf(object), before = this.told.get(object);
      const encoded = parts.map((part) => this.encode(part, found));
      if (before?.length !== parts.length || !parts.every((part, i) => Object.is(part, before[i]))) {
        changed[this.numbers.get(object)] = [kind, encoded];
      }
      this.told.set(object, parts);
      this.work++;
    }
    return changed;
  }
}

let events, heap, calls, lines, byLine, limits, stack = [], isRecording = false, isCounting = false;

function begin() {
  [events, heap, calls, lines, byLine, stack, isRecording] = [[], new Heap(), Object.create(null), 0, {}, [], true];
}

function note(kind, values = {}, more = {}) {
  const call = stack.at(-1), found = new Set(), variables = {}, event = { kind, line: call.line, ...more };
  for (const [name, value] of Object.entries(values)) event[name] = heap.encode(value, found);
  for (const [name, read] of kind === "get" ? [] : Object.entries(call.scope)) {
    let value;
    try {
      value = read();
    } catch {
      continue; // It has no value yet.
    }
    if (typeof value === "function" || value === globalThis || value === undefined) continue;
    const encoded = heap.encode(value, found);
    if (!Object.is(call.variables.get(name), value)) variables[name] = encoded;
    call.variables.set(name, value);
  }
  for (const [name, changes] of Object.entries({ variables, heap: heap.changes(found) })) {
    if (Object.keys(changes).length) event[name] = changes;
  }
  if (kind !== "line" || event.variables || event.heap) events.push(event);
  isRecording &&= events.length < limits.events && stack.length < limits.depth && heap.work < limits.work;
}

const isInACall = () => isRecording && stack.length > 0;

function noteIndex(kind, whole, key) {
  if (isInACall() && typeof key === "string" && /^-?\d+$/.test(key)) note(kind, { in: whole, at: Number(key) });
}

globalThis.kataTrace = {
  call(name, line, parameters, scope) {
    if (!isCounting) return;
    // The harness may be trying again, with the input in another form.
    if (!stack.length && events.at(-1)?.kind === "raise") begin();
    calls[name] = (calls[name] ?? 0) + 1;
    if (isInACall()) note("line");
    if (!isRecording) return;
    stack.push({ line, scope, variables: new Map() });
    note("call", {}, { name, parameters, from: stack.at(-2)?.line ?? null });
  },
  line(line, scope) {
    if (isCounting) byLine[line] = (byLine[line] ?? 0) + 1;
    if (isCounting && ++lines > limits.lines) {
      isRecording = false;
      throw new Error("stopped");
    }
    if (!isInACall()) return;
    stack.at(-1).scope = scope;
    note("line");
    stack.at(-1).line = line;
  },
  gives(line, value) {
    if (isInACall()) Object.assign(stack.at(-1), { line, value });
    return value;
  },
  raises(error) {
    if (isInACall()) stack.at(-1).error = error instanceof Error ? `${error.name}: ${error.message}`.slice(0, 200) : "an error";
    return error;
  },
  leaves() {
    if (!isInACall()) return;
    const { error, value } = stack.at(-1);
    note("line");
    if (error) note("raise", {}, { error });
    else note("return", { value });
    stack.pop();
  },
  // Stands in for an array or a string during one subscript.
  at(whole) {
    if (!isInACall() || !(isList(whole) || typeof whole === "string")) return whole;
    return new Proxy({}, {
      get: (_, key) => (noteIndex("get", whole, key), whole[key]),
      set: (_, key, value) => Reflect.set(Object(whole), key, value) && (noteIndex("set", whole, key), true),
      deleteProperty: (_, key) => Reflect.deleteProperty(Object(whole), key),
    });
  },
  *each(whole) {
    let index = 0;
    for (const item of whole) {
      if (isList(whole) || typeof whole === "string") noteIndex("get", whole, String(index++));
      yield item;
    }
  },
};

// `call` gives a reply, and does not throw.
exports.record = (call, given) => {
  [limits, isCounting] = [given, true];
  begin();
  const reply = call(), isWhole = isRecording;
  isRecording = isCounting = false;
  return { events, is_whole: isWhole, reply, calls, lines, by_line: byLine };
};
