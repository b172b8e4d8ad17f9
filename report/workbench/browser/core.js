// Calls the WebAssembly module, whose side of this is exports.cpp.
import { decode, encode } from "@msgpack/msgpack";

/**
 * @param {import("built:glue").Glue} glue
 * @param {WebAssembly.Module} module
 * @param {(line: string) => void} onProgress
 * @returns {Promise<(request: object) => unknown>}
 */
export async function startCore(glue, module, onProgress) {
  const instantiateWasm = /** @type {Parameters<typeof glue>[0]["instantiateWasm"]} */ (
    (imports, receive) => receive(new WebAssembly.Instance(module, imports))
  );
  const core = await glue({ instantiateWasm, print: onProgress });
  // Any call may grow the memory, which replaces `HEAPU8`.
  return (request) => {
    const bytes = encode(request, { ignoreUndefined: true });
    const room = core._request_room(bytes.length);
    core.HEAPU8.set(bytes, room);
    const size = core._answer_request();
    const start = core._answer_bytes();
    return decode(core.HEAPU8.slice(start, start + size));
  };
}
