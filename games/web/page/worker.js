
// The worker's whole job: the first message is the module, gzipped and in base64, and each later one a request.

/** @type {Promise<InstanceType<typeof wasm_bindgen.Engine>> | undefined} */
let loading;

/** @param {string} base64 */
async function load(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(stream).arrayBuffer() });
  return new wasm_bindgen.Engine();
}

addEventListener("message", async ({ data }) => {
  try {
    if (!loading) return void (await (loading = load(data)));
    const engine = await loading;
    const reply = JSON.parse(engine.send(data.request, data.file));
    const [pixels, samples] = [engine.pixels(), engine.samples()];
    postMessage({ reply, pixels, samples }, { transfer: [pixels.buffer, samples.buffer] });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
