"""Hosts a bot that is a WebAssembly program for WASI. Its modules need wasmtime."""
