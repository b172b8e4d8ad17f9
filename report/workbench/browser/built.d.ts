// The modules that bundle.js supplies.

declare module "built:glue" {
  export interface Core {
    HEAPU8: Uint8Array;
    _request_room(size: number): number;
    _answer_request(): number;
    _answer_bytes(): number;
  }
  export type Glue = (options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
    print(line: string): void;
  }) => Promise<Core>;
  const glue: Glue;
  export default glue;
}

declare module "built:data" {
  export const about: import("./messages.js").About;
  export const examples: { name: string; text: string }[];
  export const workerScript: string;
}
