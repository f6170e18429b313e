#!/usr/bin/env node
// Runs the bundled program from the bytecode that the build left beside it. V8 cannot tell bytecode
// from another kind of machine, so its name says where it is good; elsewhere the program is compiled as usual.
const { existsSync, readFileSync } = require('node:fs');
const Module = require('node:module');
const { Script } = require('node:vm');

const filename = require.resolve('./program.js');
const cache = `${__dirname}/${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });

// The parts that are loaded on demand require the program, and must get this copy of it.
const program = Object.assign(new Module(filename), { loaded: true });
require.cache[filename] = program;
script.runInThisContext()(program.exports, require, program, filename, __dirname);
