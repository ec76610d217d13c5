// Loading a submission, finding what to call, and describing what it throws.
"use strict";
const fs = require("node:fs");
const { dirname, join } = require("node:path");
const vm = require("node:vm");
const { SourceMap } = require("node:module");

const FILE_NAME = "<submission>";
const { parse, stringify } = JSON;
let sourceMap = null;
let isLoading = false;
let found = {}; // What the top-level code showed, for the report's notes.

class DoesNotCompile extends Error {
  constructor(kind, message, line) {
    super(message);
    Object.assign(this, { kind, line });
  }
}
class Exit extends Error {}

const plain = (name) => name.replaceAll("_", "").toLowerCase();
const copy = (data) => (Array.isArray(data) ? data.map(copy) : data);
const missing = (what) => new DoesNotCompile("signature", `The file has no ${what}.`);

function spelling(owner, name) {
  const names = [owner, Object.getPrototypeOf(owner) ?? {}].flatMap((o) => Object.getOwnPropertyNames(o));
  return [name, ...names].find((each) => plain(each) === plain(name) && typeof owner[each] === "function");
}

// A package is loaded only if the script mentions a name from it. The script's own names hide it.
function offer(offered, mentioned) {
  for (const name of Object.keys(offered).filter((each) => mentioned.has(each))) {
    try {
      const exported = require(offered[name]);
      globalThis[name] = exported[name] ?? exported;
    } catch {
      // If the script needs it, the judge says how to install it.
    }
  }
}

// The script's own modules have been made scripts too, whatever their names end with.
function requireIn(folder, loaded, orElse = null) {
  return Object.assign((name) => {
    const stems = [name, name.replace(/\.ts$/, "")].filter(() => name.startsWith("."));
    const paths = stems.flatMap((stem) => [".js", "", ".cjs", ".mjs", "/index.js"].map((end) => join(folder, stem + end)));
    const path = paths.find((each) => fs.statSync(each, { throwIfNoEntry: false })?.isFile());
    try {
      if (!path) return require(name);
    } catch (error) {
      if (error.code !== "MODULE_NOT_FOUND" || !orElse) throw error;
      return orElse(name, error);
    }
    if (!loaded.has(path)) {
      const module = loaded.set(path, { exports: {} }).get(path);
      const body = vm.compileFunction(fs.readFileSync(path, "utf8"), ["module", "exports", "require"], { filename: name });
      body(module, module.exports, requireIn(dirname(path), loaded));
    }
    return loaded.get(path).exports;
  }, require);
}

// A module that is missing fails only when a test needs it. Until then, calling it does nothing.
function absent(name, error) {
  found.missing_imports = [...(found.missing_imports ?? []), name];
  const fail = () => {
    throw Object.assign(new Error(error.message), { code: error.code });
  };
  const call = () => (isLoading ? standIn : fail());
  const standIn = new Proxy(function () {}, { get: (_, key) => (typeof key === "symbol" ? fail() : standIn), apply: call, construct: call });
  return standIn;
}

function noteFailedCheck(error) {
  const [, line, column] = /<submission>:(\d+):(\d+)/.exec(error.stack) ?? [];
  if (line) found.failed_checks = [...new Set([...(found.failed_checks ?? []), originalLine(Number(line), Number(column))])];
}

// Runs the top-level code, and gives whatever it exports, or defines under these names.
function run(path, variant, name, { names, spaces, strict, offered }) {
  const body = variant ?? fs.readFileSync(path, "utf8");
  offer(offered, new Set(body.match(/\w+/g)));
  if (!variant && fs.existsSync(`${path}.map`)) sourceMap ??= new SourceMap(JSON.parse(fs.readFileSync(`${path}.map`, "utf8")));
  const compile = (text) => vm.compileFunction(text, ["module", "exports", "require"], { filename: FILE_NAME });
  try {
    if (!variant) compile(body);
  } catch (error) {
    const line = Number(/^<submission>:(\d+)/.exec(error.stack)?.[1]);
    throw new DoesNotCompile("syntax", `${error.name}: ${error.message}`, line && originalLine(line, 1));
  }
  const lookUps = names.map((each) => `${each}: typeof ${each} === "undefined" ? null : ${each}`);
  lookUps.push(...spaces.map((space) => `...${space}`));
  const module = { exports: {} };
  const callsIt = (error) => error instanceof RangeError || plain(error.stack).includes(plain(name));
  // Declared last but hoisted, so that it also serves after a demo that exits.
  const opening = `${strict ? '"use strict";' : ""}module.defined = kata$;`;
  const script = compile(`${opening}${body}\n;function kata$() { return {${lookUps}}; }`);
  [found, isLoading] = [{}, true];
  for (const runner of ["describe", "it", "test"]) globalThis[runner] ??= () => {}; // As Jest offers them.
  console.assert = (isTrue) => void (isTrue || noteFailedCheck(new Error()));
  try {
    // A script that catches errors may have a plan of its own for a missing module.
    script(module, module.exports, requireIn(join(dirname(path), "beside"), new Map(), /\bcatch\b/.test(body) ? null : absent));
  } catch (error) {
    // The tests will meet a crash inside a call too, on an input that the report can show.
    const isInsideACall = String(error?.stack).split(`${FILE_NAME}:`).length > 2 && callsIt(error);
    if (error?.code === "ERR_ASSERTION" && !isInsideACall) noteFailedCheck(error);
    else if (error instanceof Exit ? error.status : !isInsideACall && !variant) throw error;
  }
  [console.assert, isLoading] = [() => {}, false];
  const exported = module.exports?.default ?? module.exports;
  const defined = Object.entries(module.defined()).filter(([, value]) => value);
  const anonymous = typeof exported === "function" ? { [name]: exported } : {};
  return { ...anonymous, ...exported, ...module.exports, ...Object.fromEntries(defined) };
}

// The arguments are the script, the signature of docs/architecture.md, and what the script defines.
// A variant is the text of another script, to load in its place.
function load([path, signature, outline], variant) {
  process.exit = (status = 0) => {
    throw Object.assign(new Exit(`It called process.exit(${status}) instead of returning an answer.`), { status });
  };
  const [kind, name, parameters, shapes, answerShape, methods] = parse(signature);
  const { rows, ...declared } = parse(outline);
  const defined = run(path, variant, name, declared);
  const { form, call } = kind === "function" ? findFunction(defined, name) : findClass(defined, name, kind, methods);
  Object.assign(form, found);
  if (kind === "operations") return { form, answer: (input, repeats) => operate(call, input, repeats) };
  const board = shapes.indexOf("char[][]");
  form.rows = rows;
  let settled = board < 0;

  const asTaken = (input) => input.map((v, i) => (i === board && form.rows ? v.map((r) => r.join("")) : copy(v)));
  function attempt(input, repeats) {
    let given, value;
    for (let round = 0; round < repeats; round++) value = call((given = asTaken(input)));
    const before = asTaken(input);
    const changed = parameters.flatMap((key, i) => (stringify(given[i]) === stringify(before[i]) ? [] : [[key, given[i]]]));
    return { value: asData(value, answerShape), changed: Object.fromEntries(changed) };
  }

  // Whether the board is lists or strings is a guess, so a TypeError earns one try with the other.
  function answer(input, repeats) {
    try {
      return attempt(input, repeats);
    } catch (error) {
      if (settled || !/\.(split|charAt|charCodeAt|substring|join|map|forEach) is not a function/.test(error?.message)) throw error;
      [settled, form.rows] = [true, !form.rows];
      return attempt(input, repeats);
    }
  }
  return { form, answer };
}

function findFunction(defined, name) {
  const { Solution } = defined;
  const method = typeof Solution === "function" && spelling(Solution.prototype ?? {}, name);
  if (method) {
    const call = (given) => new Solution()[method](...given);
    return { form: { callee: `new Solution().${method}` }, call };
  }
  const spelled = spelling(defined, name);
  if (!spelled) throw missing(`function or method ${name}`);
  return { form: { callee: spelled }, call: (given) => defined[spelled](...given) };
}

function findClass(defined, name, kind, methods) {
  const spelled = spelling(defined, name);
  if (!spelled) throw missing(`class ${name}`);
  const form = { callee: spelled };

  function construct(given) {
    const instance = new defined[spelled](...given);
    form.methods ??= methods.map(([wanted]) => spelling(instance, wanted));
    const absent = methods.find((_, i) => !form.methods[i]);
    if (absent) throw missing(`method ${absent[0]} in ${name}`);
    return instance;
  }

  // A list is copied at once, since a later call may change it.
  function feed(given) {
    const [instance, fed, [[, , returns]]] = [construct(given.slice(0, -1)), given.at(-1), methods];
    const [method, answers, isList] = [instance[form.methods[0]], new Array(fed.length), returns.endsWith("[]")];
    for (let i = 0; i < fed.length; i++) {
      const answer = method.call(instance, fed[i]);
      answers[i] = isList ? asData(answer, returns) : answer;
    }
    return answers;
  }

  function callEach([names, given]) {
    const instance = construct(given[0]);
    const table = new Map(methods.map(([wanted, , returns], i) => [wanted, [instance[form.methods[i]], returns]]));
    return names.map((called, i) => {
      if (i === 0) return null;
      const [method, returns] = table.get(called);
      const answer = method.apply(instance, given[i]);
      // As on LeetCode, `return node && node.isEnd` will do.
      return returns === "void" ? null : returns === "bool" ? Boolean(answer) : asData(answer, returns);
    });
  }
  return { form, call: kind === "fed" ? feed : callEach };
}

function operate(call, input, repeats) {
  let value;
  for (let round = 0; round < repeats; round++) value = call(repeats > 1 ? copy(input) : input);
  return { value };
}

function asData(value, shape) {
  if (shape.endsWith("[]") && typeof value === "object" && value?.[Symbol.iterator]) {
    const item = shape.slice(0, -2);
    return Array.from(value, (each) => asData(each, item));
  }
  if (typeof value === "boolean" || typeof value === "string") return value;
  if (shape === "bool" && (value === 0 || value === 1)) return value === 1;
  if (Number.isSafeInteger(value)) return value;
  if (value === undefined || value === null) return { object: String(value) };
  return { object: typeof value === "number" ? String(value) : `<${value.constructor?.name ?? "object"}>` };
}

function originalLine(line, column) {
  return sourceMap ? (sourceMap.findEntry(line - 1, column - 1).originalLine ?? line - 1) + 1 : line;
}

function describe(error) {
  if (error instanceof DoesNotCompile) {
    return { error: "compile", kind: error.kind, message: error.message, frames: error.line ? [[error.line, "", 1]] : [] };
  }
  const counts = new Map();
  for (const [, name = "", line, column] of String(error?.stack).matchAll(/at (?:(.*) \()?<submission>:(\d+):(\d+)/g)) {
    const key = stringify([originalLine(Number(line), Number(column)), name.replace(/^Object\./, "")]);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const frames = [...counts].map(([key, times]) => [...JSON.parse(key), times]).reverse();
  const message = (error instanceof Exit ? error.message : String(error)).split("\nRequire stack")[0].slice(0, 400);
  const stage = /call stack size/.test(message) ? "stack overflow" : /allocation failed/.test(message) ? "memory" : "runtime";
  return { error: stage, kind: String(error?.name), message, frames };
}

Error.stackTraceLimit = 100;
module.exports = { load, describe };
