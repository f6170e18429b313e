#!/usr/bin/env node
// Runs the bundled program from the bytecode that the build left beside it. V8 cannot tell bytecode
// from another kind of machine, so its name says where it is good; elsewhere the program is compiled as usual.
const { existsSync, readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/program.js`;
const cache = `${__dirname}/${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(require, __dirname);
