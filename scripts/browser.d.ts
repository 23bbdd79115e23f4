// What the page's scripts use besides the standard types.

declare var hangtime: Record<string, any>; // static/js/support.js makes it.
declare var Bokeh: any;

// The check is of what Python sends, so the scripts need not cast each element that they find to its own class.
interface Element { [member: string]: any }
interface EventTarget {
  readonly id?: string;
  matches?(selectors: string): boolean;
  closest?(selectors: string): Element | null;
  blur?(): void;
}

// Only Chromium has these.
interface Document { permissionsPolicy?: any; featurePolicy?: any }
interface DataTransferItem { getAsFileSystemHandle?(): Promise<any> }
declare function showSaveFilePicker(options: object): Promise<any>;
declare function showDirectoryPicker(options: object): Promise<any>;

interface WindowEventMap { "hangtime:saved": CustomEvent<string> }
