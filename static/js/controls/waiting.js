// A click may come before Python has answered what was typed. These let it wait for that answer.
import { useRef } from "preact/hooks";

// Resolves when every command is answered and drawn, and nothing around `element` is still being worked out.
export async function answered(element) {
  do await new Promise((resolve) => setTimeout(resolve, 10));
  while (element.isConnected && (!hangtime.isIdle() || element.closest("[aria-busy=true]")));
}

// The value or, while that is being worked out again, the last one. Its controls then stay where they are.
/** @template T @param {T} value @param {boolean} busy */
export function useLast(value, busy) {
  const last = useRef(value);
  if (!busy) last.current = value;
  return last.current;
}
