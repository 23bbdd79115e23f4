// The way from the editor to the manual, which is served beside it.

/** `place` is a page's name, and perhaps a section after "#". */
export const manualAddress = (place = "index") => `manual/${place.replace(/#|$/, ".html$&")}`;

export const openManual = (place) => void open(manualAddress(place), "_blank", "noopener");

// F1 asks about the field that the pointer is on, or else about the one that has the focus.
export function openManualAtField() {
  const field = document.querySelector("[data-manual]:hover") ?? document.activeElement.closest("[data-manual]");
  openManual(field?.dataset.manual);
}
