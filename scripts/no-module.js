// Stands in a bundle for Node's modules, which libraries name in order to read their own files.
export {};
