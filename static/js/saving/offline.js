export const CACHE_NAME = `hangtime ${new URL("./", document.baseURI).href}`;

// Once the editor is up, fetch the rest of it and have the service worker keep it all. An embed never does this.
// Resolves to whether the next visit will work offline: storage may be full or forbidden, or the page not secure.
export async function prepareForOffline(finishDownloads) {
  try {
    if (!(await finishDownloads(CACHE_NAME))) return false;
    const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    await registration.update().catch(() => {}); // Offline, the build that is kept is this one.
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state === "activated";
  } catch {
    return false;
  }
}
