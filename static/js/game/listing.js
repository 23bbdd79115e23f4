// Which of a game's files count. The build takes these rules from jumpcore/game/folder.py.
const built = JSON.parse(document.getElementById("built").textContent);
const { skipped, suffixes, mostFiles, mostBytes } = built.game;

export const isSkipped = (name, isFolder) => name.startsWith(".") || (isFolder && skipped.includes(name));
export const isText = (path) => suffixes.some((suffix) => path.toLowerCase().endsWith(suffix));

// Each file of a tree by its path. `children` gives the name, whether it is a folder, and the node of each child.
export async function walk(root, children) {
  const found = new Map();
  async function visit(folder, prefix) {
    const inside = (await children(folder)).filter(([name, isFolder]) => !isSkipped(name, isFolder));
    for (const [name, isFolder, node] of inside) if (!isFolder) found.set(prefix + name, node);
    if (found.size > mostFiles) throw new Error(`it has more files than the limit of ${mostFiles.toLocaleString("en")}`);
    await Promise.all(inside.map(([name, isFolder, node]) => isFolder && visit(node, `${prefix}${name}/`)));
  }
  await visit(root, "");
  return found;
}

// The paths of the text files that Python gets. Past the limit on them all, the largest are left out.
export function textsWithinLimits(listing) {
  const texts = Object.keys(listing).filter((path) => isText(path) && listing[path][0] <= built.maxFileBytes);
  let total = 0;
  return texts.sort((a, b) => listing[a][0] - listing[b][0]).filter((path) => (total += listing[path][0]) <= mostBytes);
}
