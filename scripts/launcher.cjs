#!/usr/bin/env node
// Runs the bundled program from the bytecode that the build left beside it. Another version of Node
// rejects that bytecode, and compiles the program as usual.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/program.js`;
const cachedData = readFileSync(`${__dirname}/program.cache`);
new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(require, __dirname);
