// rp2350js's modules, from the folder that the command line names. Its package hides most of them.
const path = require("path");

module.exports = (name) => require(path.join(process.argv[2], name));
