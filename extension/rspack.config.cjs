// By default a module's id is a hash of its path, and a build in another directory would differ from the committed one.
module.exports = { optimization: { moduleIds: "natural", chunkIds: "natural" } };
