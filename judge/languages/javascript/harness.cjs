// The worker's side of the protocol in docs/architecture.md.
"use strict";
const fs = require("node:fs");
const { Worker, isMainThread } = require("node:worker_threads");

const [REQUESTS, PRINTS, REPLIES] = [0, 1, 2];
const END_OF_CALL = Buffer.from([0xff, 0x1e, 0xfe]);
const LOADING_STEPS = 1e6;
const { readSync, writeSync } = fs;
const { parse, stringify } = JSON;

function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function write(descriptor, data) {
  const bytes = Buffer.from(data);
  for (let at = 0; at < bytes.length; ) at += patiently(() => writeSync(descriptor, bytes, at));
}

function reply(text) {
  write(PRINTS, END_OF_CALL);
  write(REPLIES, `\n${text}\n`);
}

function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  let unfinished = "";
  for (let size; (size = patiently(() => readSync(REQUESTS, chunk))); ) {
    const lines = chunk.toString("latin1", 0, size).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    yield* lines;
  }
}

// A thread's own console hands its text to the main thread later, and not at all if it hangs.
function takeOverStreams() {
  const { format, inspect } = require("node:util");
  const print = (...values) => write(PRINTS, `${format(...values)}\n`);
  for (const name of ["log", "info", "debug", "warn", "error", "table", "trace"]) console[name] = print;
  console.dir = (value, options) => print(inspect(value, options));
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (text) => (write(PRINTS, text), true);
  }
  const { readFileSync } = fs;
  fs.readFileSync = (path, ...rest) =>
    readFileSync(path === 0 || path === "/dev/stdin" ? require("node:os").devNull : path, ...rest);
}

function trace(request, entry, describe) {
  const [opening, limits] = /^trace (\S+) /.exec(request), inputs = parse(request.slice(opening.length));
  const answer = (input) => {
    try {
      return entry.answer(input, 1);
    } catch (error) {
      return describe(error);
    }
  };
  inputs.slice(0, -1).forEach(answer);
  return require("./recorder.cjs").record(() => answer(inputs.at(-1)), parse(limits));
}

function serve() {
  const { load, describe } = require("./entry.cjs");
  takeOverStreams();
  if (process.env.GRIDKATA_GUARD) require("./guard.cjs");
  let entry, toldForm;
  const tell = (text) => {
    const form = stringify({ form: entry?.form });
    reply(form === toldForm || !entry ? text : `${(toldForm = form)}\n${text}`);
  };
  let [repeats, steps, stepsLeft] = [1, 0, 0];
  globalThis.kataStep = () => {
    if (stepsLeft-- <= 0) throw "out of steps";
    return true;
  };
  const asAVariant = (error) => ({
    kind: !entry ? "does not load" : stepsLeft < 0 ? "out of steps" : String(error).slice(0, 100),
    values: { steps: steps - stepsLeft },
  });
  for (const line of requests()) {
    if (line.startsWith("repeat ")) {
      repeats = Number(line.split(" ")[1]);
      continue;
    }
    if (line.startsWith("variant ")) {
      const [opening, count] = /^variant (\d+) /.exec(line);
      [steps, stepsLeft, Error.stackTraceLimit] = [Number(count), LOADING_STEPS, 0];
      try {
        entry = load(process.argv.slice(2), parse(line.slice(opening.length)));
      } catch {
        entry = undefined; // So the batch that follows is answered with an error.
      }
      continue;
    }
    try {
      if (line.startsWith("trace ")) {
        tell(stringify({ value: trace(line, entry, describe) }));
      } else if (line === "load") {
        if (fs.readFileSync(process.argv[2], "utf8").includes("kataTrace.")) require("./recorder.cjs");
        entry = load(process.argv.slice(2));
        tell('{"value":null}');
      } else if (stepsLeft < 0) {
        // A variant that has run away gets no more calls, since they would take most of the time.
        tell('{"error":"runtime","kind":"not run","message":"","frames":[]}');
      } else {
        for (const input of parse(line)) {
          stepsLeft = steps;
          tell(stringify(entry.answer(input, repeats)));
        }
      }
    } catch (error) {
      tell(stringify(steps ? { ...describe(error), ...asAVariant(error) } : describe(error)));
    }
    repeats = 1;
  }
}

if (isMainThread) {
  // Only a thread's stack can be made large on every system.
  const resourceLimits = { stackSizeMb: 32, maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 48 };
  new Worker(__filename, { argv: process.argv.slice(2), resourceLimits, stdout: true, stderr: true })
    .on("error", (error) => write(REPLIES, `\n${error.message}\n`))
    .on("exit", (status) => process.exit(status));
} else {
  serve();
}
