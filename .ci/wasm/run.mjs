// Runs a Rust test program that was built for wasm32-unknown-unknown.
// It has no output: a failed test is a trap, whose stack names the test.
import { readFile } from "node:fs/promises";
import process from "node:process";

Error.stackTraceLimit = 40;
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
process.exitCode = main(0, 0);
