// For an edited copy of a submission. Node's permissions keep it from files and from processes,
// and this keeps it from the network and from signals, which they do not cover.
"use strict";
const Module = require("node:module");

const HARMLESS = /^(node:)?(assert|buffer|console|events|fs|os|path|perf_hooks|process|readline|stream|string_decoder|timers|url|util|vm)(\/|$)/;

function refuse() {
  throw new Error("an edited copy may not write, start a process or use the network");
}

// Such a module may still be imported, since a file may never use it.
const refusing = new Proxy(refuse, { get: () => refusing });
const load = Module._load;
Module._load = (name, ...rest) => (Module.isBuiltin(name) && !HARMLESS.test(name) ? refusing : load(name, ...rest));

for (const name of ["fetch", "WebSocket", "EventSource"]) Object.defineProperty(globalThis, name, { value: refuse });
Object.assign(process, { kill: refuse, getBuiltinModule: (name) => Module._load(name) });
