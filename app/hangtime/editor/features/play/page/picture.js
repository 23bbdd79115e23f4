// What Python has said is to be drawn in play. ../feed.py is the other end.
import { pageTime } from "page/commands.js";

const SLACK = 0.004; // Seconds that a tick is given to arrive.
const MOST_POSES = 24;

/**
 * @typedef {{ framing: Py.FramingData, scene: Py.SceneData, status: Py.PlayStatusData, poses: Py.PoseData[], cut: boolean,
 *   drawing: Py.DrawingData, progress: Py.ProgressData, trail: any[], earlier: any[], compared: any[] }} Picture
 * @type {Picture}
 */
export const picture = { framing: null, scene: null, drawing: null, status: null, progress: null, trail: [], earlier: [], compared: [], poses: [], cut: true };

/** @param {Py.PlayNews} news */
export function takeNews(news) {
  const { framing, scene, drawing, progress, status } = { ...picture, ...news };
  Object.assign(picture, { framing, scene, drawing, progress, status });
  for (const [name, trail] of Object.entries({ trail: news.trail, earlier: news.earlier, compared: news.compared })) {
    if (trail?.fresh) picture[name] = [];
    for (const mark of trail?.marks ?? []) addMark(picture[name], mark);
  }
  if (news.cut) picture.poses = [news.cut];
  if (news.framing) picture.cut = true;
  picture.poses = [...picture.poses, ...(news.poses ?? [])].slice(-MOST_POSES);
}

function addMark(strokes, [kind, time, at, text]) {
  const mark = { time, at, text };
  if (kind === "start" || !strokes.length) strokes.push({ time, points: [mark], cues: [] });
  const stroke = strokes.at(-1);
  if (kind === "point") stroke.points.push(mark);
  else if (kind === "cue") stroke.cues.push(mark);
  else stroke[kind] = mark;
}

// Each tick's move is spread over the time until the next. `moving` says whether there is more of it to show.
export function poseNow() {
  const { poses, status } = picture;
  const now = pageTime(performance.now()) - SLACK;
  const index = Math.max(0, poses.findLastIndex(({ stamp }) => stamp <= now));
  const [from, to] = [poses[Math.max(0, index - 1)], poses[index]];
  const share = Math.min(1, Math.max(0, (now - to.stamp) / status.period));
  const mix = (a, b) => a + (b - a) * share;
  const between = (a, b) => (a && b ? a.map((value, axis) => mix(value, b[axis])) : b);
  const moving = share < 1 || index < poses.length - 1;
  const moved = to.moved.map((offset, index) => between(from.moved[index], offset));
  return { at: between(from.at, to.at), compared: between(from.compared, to.compared), moved, time: mix(from.time, to.time), moving };
}
