import { deflateSync, inflateSync } from "node:zlib";

/** JSON, deflated and in base 64: small to keep, and free to load until it is unpacked. */
export const packJson = (value: unknown): string => deflateSync(JSON.stringify(value)).toString("base64");

export const unpackJson = <T>(packed: string): T => JSON.parse(inflateSync(Buffer.from(packed, "base64")).toString());
