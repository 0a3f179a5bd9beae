// Serves dist/ until interrupted: node ci/web/serve.mjs PORT
import { serveDist } from "./server.mjs";

const port = Number(process.argv[2]);
try {
  const { url } = await serveDist({ port });
  console.log(`Stickstage is at ${url}`);
  console.error("Press Ctrl+C to stop.");
} catch (error) {
  console.error(`error: cannot serve on port ${port}: ${error.message}`);
  process.exit(1);
}
