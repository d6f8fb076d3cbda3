// CommonJS, because only `require` loads a module on first use and returns it at once. Most calls hold no code.
exports.python = () => require("@lezer/python").parser;
exports.javascript = () => require("@lezer/javascript").parser.configure({ dialect: "ts" });
