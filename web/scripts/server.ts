// Serves dist/ on this machine alone.

import { context } from "esbuild";

export interface Server {
  address: string;
  close: () => Promise<void>;
}

/** Port 0 takes any that is free. */
export async function serve(folder: string, wanted: number): Promise<Server> {
  const files = await context({});
  const { port } = await files.serve({ servedir: folder, host: "127.0.0.1", port: wanted });
  return { address: `http://127.0.0.1:${port}/`, close: () => files.dispose() };
}
